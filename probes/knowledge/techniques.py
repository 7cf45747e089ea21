"""Tunings and leaps in the files on playing technique."""

from itertools import pairwise
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.judges import judge_notes, ok_if
from probes.common.reading import find, names
from reference.intervals import Interval
from reference.tunings import STANDARD, Tuning


class _Tunings(FileEntries):
    source = "Wikipedia, Guitar tunings"

    def entries(self, ga: Ga) -> dict[str, Any]:
        lists = (entry["CommonTunings"] for entry in mappings_in(ga, self.target, "CommonTunings"))
        return dict(self.name_and_notes(tuning) for tunings in lists for tuning in tunings)

    def name_and_notes(self, tuning: Any) -> tuple[str, list[str]]:
        raise NotImplementedError

    def expected(self, case: str) -> Answer:
        return names(Tuning.parse(case).notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_notes(expected, actual)


class PedalTunings(_Tunings):
    """The tunings of PedalTones.yaml

    Each named tuning has its six open notes, from the lowest string up.
    """

    target = "PedalTones.yaml"

    def name_and_notes(self, tuning: Any) -> tuple[str, list[str]]:
        return tuning["Name"], tuning["Tuning"]


class TechniqueTunings(_Tunings):
    """The tunings of StringInstrumentTechniques.yaml

    Each named tuning has its six open notes, from the lowest string up.
    """

    target = "StringInstrumentTechniques.yaml"

    def name_and_notes(self, tuning: Any) -> tuple[str, list[str]]:
        name, notes = tuning.split(": ")
        return name, notes.split("-")


class Leaps(FileEntries):
    """The leaps of GuitarTechniques.yaml

    The input is a pattern as string:fret, in standard tuning. At least one of its leaps is as many semitones
    wide as the interval that the file names.
    """

    target = "GuitarTechniques.yaml"
    source = "Open Music Theory, Intervals"

    def entries(self, ga: Ga) -> dict[str, Any]:
        found = {}
        for example in mappings_in(ga, self.target, "Strings", "Frets", "Interval"):
            places = zip(example["Strings"], example["Frets"], strict=True)
            name = find(r"^(.+) leaps$", example["Interval"])[1]
            found[" ".join(map(":".join, places))] = Interval.parse(name).semitones
        return found

    def expected(self, case: str) -> Answer:
        places = [tuple(map(int, place.split(":"))) for place in case.split()]
        if len(places) < 2 or not all(1 <= string <= len(STANDARD.midi) for string, _ in places):
            raise ValueError("expected two places or more, on strings 1 to 6")
        pitches = [STANDARD.midi[-string] + fret for string, fret in places]
        return [abs(second - first) for first, second in pairwise(pitches)]

    def right_answer(self, case: str) -> Answer:
        return self.expected(case)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in expected)

    @explains("technique-yaml-skips-are-no-sixths")
    def sixths_promised(self, row: Row) -> bool:
        return (row.expected, row.actual) == ([7, 10, 7], 9)
