"""The worked examples of KeyModulationTechniques.yaml."""

import re
from collections.abc import Iterator
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find, find_all, names
from reference.chords import Chord
from reference.intervals import Interval, between
from reference.keys import Key
from reference.numerals import Numeral, numeral_of
from reference.scales import Scale

_FILE = "KeyModulationTechniques.yaml"
_STEPS = {"half step": "m2", "whole step": "M2"}


def _examples(ga: Ga, field: str) -> Iterator[tuple[str, Any]]:
    for example in mappings_in(ga, _FILE, "FromKey", "ToKey", field):
        yield f"{example['FromKey']} to {example['ToKey']}", example[field]


def _keys(case: str) -> tuple[Key, Key]:
    start, goal = case.split(" to ")
    return Key.parse(start), Key.parse(goal)


class _Modulation(FileEntries):
    source = "Open Music Theory, Extended Tonicization and Modulation to Closely Related Keys"


class Pivots(_Modulation):
    """The pivot chords of KeyModulationTechniques.yaml

    In each of its two keys, a pivot chord has the numeral that the file gives it.
    """

    target = _FILE

    def entries(self, ga: Ga) -> dict[str, Any]:
        stated = [
            (example["PivotChord"], f"{example['OriginalFunction']}, {example['NewFunction']}")
            for example in mappings_in(ga, _FILE, "PivotChord", "OriginalFunction", "NewFunction")
        ]
        stated += [
            example["Chord"].split(" ", 1) for example in mappings_in(ga, _FILE, "From", "To", "Chord")
        ]
        found: dict[str, set[str]] = {}
        for chord, functions in stated:
            for match in find_all(rf"(\b[ivIV]+°?) in ({NOTE}(?: [Mm](?:aj|in)\w*)?)", functions):
                found.setdefault(f"{chord} in {Key.parse(match[2])}", set()).add(match[1])
        return {case: sorted(numerals) for case, numerals in found.items()}

    def expected(self, case: str) -> Answer:
        chord, key = case.split(" in ")
        return [str(numeral_of(Chord.parse(chord), Key.parse(key), against="key"))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, key = case.split(" in ")
        readings = [Numeral.parse(numeral).readings(Key.parse(key)) for numeral in actual]
        return ok_if(bool(readings) and all(Chord.parse(chord) in chords for chords in readings))


class KeyChanges(_Modulation):
    """The key changes of KeyModulationTechniques.yaml

    The new tonic lies as many semitones above the old one as the interval that the file names.
    """

    target = _FILE

    def entries(self, ga: Ga) -> dict[str, Any]:
        rises = {case: find("^(.+) up$", words.lower())[1] for case, words in _examples(ga, "Interval")}
        return {case: Interval.parse(_STEPS.get(name, name)).semitones for case, name in rises.items()}

    def expected(self, case: str) -> Answer:
        return between(*(key.tonic for key in _keys(case))).semitones


class CommonTones(_Modulation):
    """The common tones of KeyModulationTechniques.yaml

    The note that joins two keys is in both of their tonic triads.
    """

    target = _FILE

    def entries(self, ga: Ga) -> dict[str, Any]:
        return dict(_examples(ga, "CommonTone"))

    def expected(self, case: str) -> Answer:
        start, goal = (key.triads[0].notes for key in _keys(case))
        return names(note for note in start if note in goal)

    def right_answer(self, case: str) -> Answer:
        return self.expected(case)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in expected)


class BorrowedChords(_Modulation):
    """The borrowed chords of KeyModulationTechniques.yaml

    A chord that is borrowed from a scale is one of that scale's triads.
    """

    target = _FILE
    tolerates = ("dropped",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        return {case.partition(" to ")[2]: chords for case, chords in _examples(ga, "BorrowedChords")}

    def expected(self, case: str) -> Answer:
        return names(Scale.parse(case).triads)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(bool(actual) and set(names(map(Chord.parse, actual))) <= set(expected))

    @explains("modulation-yaml-dorian-chord")
    def minor_for_diminished(self, row: Row) -> bool:
        return (row.input, row.actual) == ("A Dorian", ["F#m", "D"])


class GermanSixths(_Modulation):
    """The enharmonic modulation of KeyModulationTechniques.yaml

    A key's German sixth stands on its lowered sixth degree and sounds as a dominant seventh. The answer is
    the tonic that it then leads to, a semitone above the old one, under either name.
    """

    target = _FILE
    source = "Open Music Theory, Reinterpreting Augmented Sixth Chords"
    tolerates = ("respelling",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        pattern = rf"Ger\S* in ({NOTE}) = V7 in ({NOTE})"
        matches = (re.search(pattern, example["Analysis"]) for example in mappings_in(ga, _FILE, "Analysis"))
        return {match[1]: match[2] for match in matches if match}

    def expected(self, case: str) -> Answer:
        return str(Numeral.parse("bII").chord(Key.parse(case)).root)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Key.parse(actual).sounds_like(Key.parse(expected)))

    @explains("modulation-yaml-german-sixth")
    def a_tritone_away(self, row: Row) -> bool:
        return (row.input, row.actual) == ("C", "F#")
