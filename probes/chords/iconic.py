"""IconicChords.yaml, as the service that search uses has loaded it."""

import re
from collections.abc import Iterable
from typing import Any

from harness import AbsentError, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import chord_or_none
from probes.common.reading import whole_numbers
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.named_chords import NAMED_CHORDS, is_transposition
from reference.notes import pitch_classes


class _Iconic(MusicProbe):
    source = 'Wikipedia, "Chord notation"'

    def entries(self, ga: Ga) -> list[dict[str, Any]]:
        return list(ga.call("IconicChordsService.GetAllChords"))

    def entry(self, ga: Ga, name: str) -> dict[str, Any]:
        for entry in self.entries(ga):
            if name in (entry["Name"], entry["TheoreticalName"], *entry["AlternateNames"]):
                return entry
        raise AbsentError(f"no iconic chord is called {name}")

    def ask(self, ga: Ga, case: str) -> Any:
        return self.entry(ga, case)["PitchClasses"]

    def read(self, reply: Any, case: str) -> Answer:
        return sorted(whole_numbers(reply))

    def axes(self, case: str) -> None:
        return None


def _special_pcs(name: str) -> frozenset[int] | None:
    """The notes of a polychord or a rootless chord."""
    if stacked := re.fullmatch(r"(\S+)/(\S+) Polychord", name):
        return Chord.parse(stacked[1]).pcs | Chord.parse(stacked[2]).pcs
    if rootless := re.fullmatch(r"(\S+) \(rootless\)", name):
        chord = Chord.parse(rootless[1])
        return chord.pcs - {chord.root.pc}
    return None


class IconicSymbols(_Iconic):
    """The symbols of the iconic chords

    Wherever an entry names its chord by a symbol, its pitch classes are that chord's.
    """

    target = "IconicChordsService.GetAllChords"

    def discover(self, ga: Ga) -> Iterable[str]:
        names = {
            n for entry in self.entries(ga) for n in (entry["TheoreticalName"], *entry["AlternateNames"])
        }
        return sorted(name for name in names if chord_or_none(name) or _special_pcs(name))

    def expected(self, case: str) -> Answer:
        return sorted(_special_pcs(case) or Chord.parse(case).pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual == expected if _special_pcs(case) else Chord.parse(case).accepts(actual))

    @explains("iconic-symbol-differs")
    def as_in_the_file(self, row: Row) -> bool:
        return (row.input, row.actual) in (
            ("F7#11", [3, 5, 8, 11]),
            ("C6#11", [0, 2, 4, 6, 9, 10]),
            ("Dmaj7add6", [1, 2, 4, 6, 9]),
            ("G7sus4add9", [0, 2, 4, 5, 7]),
            ("Fadd9/G", [0, 2, 4, 5, 7]),
            ("F#m7#9", [1, 4, 6, 8, 9]),
        )


class IconicVoicings(_Iconic):
    """The guitar voicings of the iconic chords

    In standard tuning, an entry's frets sound the pitch classes of its symbol, in any inversion.
    """

    target = "IconicChordsService.GetAllChords"

    def discover(self, ga: Ga) -> Iterable[str]:
        return (entry["TheoreticalName"] for entry in self.entries(ga) if entry["GuitarVoicing"])

    def ask(self, ga: Ga, case: str) -> Any:
        return self.entry(ga, case)["GuitarVoicing"]

    def read(self, reply: Any, case: str) -> Answer:
        return sorted(Diagram.parse("-".join("x" if n < 0 else str(n) for n in whole_numbers(reply))).pcs())

    def expected(self, case: str) -> Answer:
        return sorted(Chord.parse(case).pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(case).accepts(actual))

    @explains("iconic-voicing-differs")
    def as_in_the_file(self, row: Row) -> bool:
        return (row.input, row.actual) in (("Cadd9(no3)", [0, 2, 4, 7]), ("G/B", [1, 2, 4, 7, 9]))


class IconicNames(_Iconic):
    """The chords that have a name in the literature

    The pitch classes of such an entry are those of the chord by that name, in any transposition.
    """

    target = "IconicChordsService.GetAllChords"
    source = "Wikipedia's article on each chord"

    def discover(self, ga: Ga) -> Iterable[str]:
        names = {n for entry in self.entries(ga) for n in (entry["Name"], *entry["AlternateNames"])}
        return sorted(name for name in names if name.lower() in NAMED_CHORDS)

    def expected(self, case: str) -> Answer:
        return sorted(pitch_classes(NAMED_CHORDS[case.lower()]))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(is_transposition(expected, actual))

    @explains("iconic-other-chord")
    def as_in_the_file(self, row: Row) -> bool:
        return (row.input, row.actual) in (
            ("Elektra Chord", [2, 4, 5, 8, 10, 11]),
            ("Farben Chord", [0, 3, 4, 7, 8]),
            ("Mu Chord", [0, 2, 7]),
        )
