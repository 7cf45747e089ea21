"""ModalInterchange.yaml, as GA's knowledge loader hands it on."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import judge_chord
from probes.common.reading import ascii_names, find
from probes.mixture.knowledge import LOADER, entries_by_file
from reference.chords import Chord
from reference.keys import Key
from reference.numerals import Numeral, numeral_of
from reference.scales import Scale

_C_MAJOR = "C major"


def _chord_of_mode(numeral: str, mode: str, key: Key) -> Chord:
    """The mode's own chord on the numeral's degree; a seventh chord if the numeral is one."""
    scale = Scale.of(key.tonic, mode)
    return (scale.sevenths if "7" in numeral else scale.triads)[Numeral.parse(numeral).degree - 1]


class _Statements(Probe):
    source = "Open Music Theory, Modal Mixture"

    def statements(self, entry: str) -> Iterator[tuple[str, str]]:
        """Each input that an entry's text holds, with what it says."""
        raise NotImplementedError

    def _all(self, ga: Ga) -> dict[str, str]:
        entries = entries_by_file(ga).get("ModalInterchange.yaml", [])
        found = {case: said for entry in entries for case, said in self.statements(ascii_names(entry))}
        if not found:
            raise AbsentError("the loader gives no such statement from ModalInterchange.yaml")
        return found

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(self._all(ga))

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in (statements := self._all(ga)):
            raise AbsentError(f"ModalInterchange.yaml says nothing of {case}")
        return {"says": statements[case]}

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        wrong = sum(row.verdict is not Verdict.OK for row in rows)
        yield f"{wrong} of these {len(rows)} are wrong in the text that the loader makes of the file."


class YamlChords(_Statements):
    """The chords in ModalInterchange.yaml

    The file gives a numeral, the mode that lends it, and the chord in C major or A minor. That chord must be
    the mode's triad on the numeral's degree.
    """

    target = LOADER

    def statements(self, entry: str) -> Iterator[tuple[str, str]]:
        for numeral, key, chord in re.findall(r"RomanNumeral: (\S+)\. InKeyOf(\w+): ([^.;\n]+)", entry):
            yield f"{numeral} from {find(r'^SourceMode: (.+)$', entry)[1]} in {Key.parse(key)}", chord

    def read(self, reply: Any, case: str) -> Answer:
        return str(Chord.parse(reply["says"]))

    def expected(self, case: str) -> Answer:
        numeral, mode, key = re.split(" from | in ", case)
        return str(_chord_of_mode(numeral, mode, Key.parse(key)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual)

    @explains("interchange-yaml-nothing-borrowed")
    def the_keys_own_chord(self, row: Row) -> bool:
        numeral, _, key = re.split(" from | in ", row.input)
        return bool(row.actual == str(Key.parse(key).triads[Numeral.parse(numeral).degree - 1]))

    @explains("interchange-yaml-chord-not-in-mode")
    def diminished_on_the_phrygian_second(self, row: Row) -> bool:
        return " from Phrygian " in row.input and row.actual == f"{row.expected}dim"


class YamlNumerals(_Statements):
    """The chromatic numerals in ModalInterchange.yaml

    For harmonic and melodic minor the file gives numerals alone. Read on C, each must be the chord on that
    degree of the scale.
    """

    target = LOADER

    def statements(self, entry: str) -> Iterator[tuple[str, str]]:
        for mode, numerals in re.findall(r"\bMode: ([\w ]+)\. BorrowedChords: ([^.\n]+)", entry):
            yield from ((f"{numeral} from {mode}", numeral) for numeral in numerals.split("; "))

    def read(self, reply: Any, case: str) -> Answer:
        return [reply["says"], str(Numeral.parse(reply["says"]).chord(Key.parse(_C_MAJOR)))]

    def expected(self, case: str) -> Answer:
        numeral, mode = case.split(" from ")
        chord = _chord_of_mode(numeral, mode, Key.parse(_C_MAJOR))
        return [str(numeral_of(chord, Key.parse(_C_MAJOR))), str(chord)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same_numeral = len(actual) == 2 and Numeral.parse(actual[0]) == Numeral.parse(expected[0])
        return judge_chord(expected[1], actual[1]) if same_numeral else Verdict.WRONG

    @explains("interchange-yaml-chord-not-in-mode")
    def another_quality(self, row: Row) -> bool:
        return row.actual in (["bVI+", "Abaug"], ["iv+", "Faug"], ["vii°7", "Bdim7"])
