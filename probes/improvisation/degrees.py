"""GA's tables of a key's degrees, and its named scales."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import names
from probes.improvisation.rules import intervals_of, semitones_of
from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import Key
from reference.notes import Note
from reference.scale_table import DIATONIC_MODES, HARMONIC_MINOR_MODES, MELODIC_MINOR_MODES, ScaleType
from reference.scales import scale_type

_NUMERALS = {
    "major": ("I", "ii", "iii", "IV", "V", "vi", "vii°"),
    "minor": ("i", "ii°", "III", "iv", "v", "VI", "VII"),
}
_MODE_CLASSES = (
    *("MajorScaleMode", "MelodicMinorMode", "HarmonicMinorMode"),
    *("DiminishedScaleMode", "WholeToneScaleMode", "MajorPentatonicMode"),
)


def _place(case: str) -> tuple[str, int]:
    numeral, _, mode = case.partition(" in ")
    if numeral not in _NUMERALS.get(mode, ()):
        raise ValueError("expected a degree of the major or the natural minor scale")
    return mode, _NUMERALS[mode].index(numeral)


class DegreeTable(MusicProbe):
    """The arpeggio and the mode on each degree

    Thirds stacked within a scale give the seventh chord on each degree, and the scale played from that degree
    is its mode. The tool keeps one table for major keys and one for minor keys. Each row must have that
    chord, shown here in C major and A minor, that mode and its intervals.
    """

    target = "GaArpeggioSuggestionsTool.MajorDegreeModes"
    source = 'Wikipedia, "Chord-scale system"'
    featured = tuple(f"{numeral} in {mode}" for mode, numerals in _NUMERALS.items() for numeral in numerals)
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        mode, index = _place(case)
        row = ga.items(ga.invoke(f"GaArpeggioSuggestionsTool.{mode.title()}DegreeModes"))[index]
        return {"row": [ga.on(row, f"Item{number}") for number in (1, 2, 3)]}

    def read(self, reply: Any, case: str) -> Answer:
        suffix, mode, intervals = reply["row"]
        key, index = self._degree(case)
        return {"arpeggio": f"{key.notes[index]}{suffix}", "mode": mode, "notes": intervals.replace(",", "")}

    def expected(self, case: str) -> Answer:
        key, index = self._degree(case)
        mode = key.scale.mode(index + 1)
        return {"arpeggio": str(key.sevenths[index]), "mode": mode.type.name, "notes": intervals_of(mode)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(
            Chord.parse(actual["arpeggio"]).sounds_like(Chord.parse(expected["arpeggio"]))
            and scale_type(actual["mode"]).name == expected["mode"]
            and semitones_of(actual["notes"]) == semitones_of(expected["notes"])
        )

    @staticmethod
    def _degree(case: str) -> tuple[Key, int]:
        mode, index = _place(case)
        return Key.parse("C major" if mode == "major" else "A minor"), index


def _named(name: str) -> ScaleType | None:
    try:
        return scale_type(name)
    except TheoryError:  # GA numbers the rotations that have no name.
        return None


def ask_modes(ga: Ga, classes: Sequence[str] = _MODE_CLASSES) -> dict[str, Any]:
    modes = [mode for name in classes for mode in ga.items(ga.invoke(f"{name}.Items"))]
    return {"modes": {ga.on(mode, "Name"): ga.plain(ga.on(mode, "Notes"), 0) for mode in modes}}


def notes_of_mode(reply: Any, wanted: ScaleType) -> list[Note] | None:
    """The notes of GA's mode of that name, on whichever tonic GA has it."""
    if not reply["modes"]:
        raise UnreadableError("no modes")
    found = (notes for name, notes in reply["modes"].items() if _named(name) == wanted)
    return next(([Note.parse(name) for name in names(notes)] for notes in found), None)


def semitones_above_first(notes: Sequence[Note]) -> list[int]:
    return [(note.pc - notes[0].pc) % 12 for note in notes]


class NamedScales(MusicProbe):
    """The scales that GA names

    The tool and the skills offer scales by name. GA's own mode of that name must have the textbook's
    semitones above its tonic.
    """

    target = "MajorScaleMode.Items"
    covers = tuple(f"{name}.Items" for name in _MODE_CLASSES[1:])
    source = 'Wikipedia, "Jazz scale"'
    seconds_per_case = 0.01
    featured = (
        *(mode.name for mode in DIATONIC_MODES),
        *("Melodic minor", "Lydian augmented", "Lydian dominant", "Mixolydian b6", "Locrian #2", "Altered"),
        *("Phrygian dominant", "Half-whole diminished", "Whole-half diminished", "Whole tone"),
        *("Major pentatonic", "Minor pentatonic"),
    )

    def cases(self) -> Iterable[str]:
        return (mode.name for mode in MELODIC_MINOR_MODES + HARMONIC_MINOR_MODES)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_modes(ga)

    def read(self, reply: Any, case: str) -> Answer:
        notes = notes_of_mode(reply, scale_type(case))
        return semitones_above_first(notes) if notes else DECLINED

    def claims(self, case: str) -> bool:
        return scale_type(case).name in self.declared_cases()

    def expected(self, case: str) -> Answer:
        return list(scale_type(case).semitones)

    @explains("diminished-mode-names-swapped")
    def the_other_diminished_scale(self, row: Row) -> bool:
        both = [self.expected(name) for name in ("Half-whole diminished", "Whole-half diminished")]
        return row.expected in both and row.actual in both
