"""GA's tables of chord qualities: the recognizer's patterns, the search vocabulary, ExtendedChords.yaml."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import find, whole_numbers
from probes.ga.files.base import config_file
from reference.chords import Chord
from reference.intervals import degrees
from reference.notes import Note

# Patterns that are no chord symbols, as semitones above the root.
_COLLECTIONS = {
    **{f"quartal-{size}": sorted(5 * step % 12 for step in range(size)) for size in (3, 4, 5)},
    "whole-tone-hexachord": [0, 2, 4, 6, 8, 10],
    "augmented-hexachord": [0, 3, 4, 7, 8, 11],
    "octatonic-half-whole": [0, 1, 3, 4, 6, 7, 9, 10],
    "octatonic-whole-half": [0, 2, 3, 5, 6, 8, 9, 11],
}
# Pairs of pattern names for the same pitch classes: the one that is never found, and the one that is.
_SHADOWED = {
    "dominant-7-sharp-5": "augmented-7",
    "6-9": "major-6-add-9",
    "minor-6-9": "minor-6-add-9",
    "dominant-11": "9-sus4",
}


@cache
def _chord_of_pattern(name: str) -> Chord:
    return Chord.parse("C " + re.sub("^shell-|-full$", "", name).replace("-", " "))


def _intervals_of(ga: Ga, name: str) -> list[int]:
    for pattern in ga.items(ga.invoke("CanonicalChordPatternCatalog.All")):
        if pattern.Name == name:
            return list(pattern.Intervals)
    raise AbsentError(f"this revision has no pattern {name}")


class _Pattern(MusicProbe):
    def discover(self, ga: Ga) -> Iterable[str]:
        return [pattern.Name for pattern in ga.items(ga.invoke("CanonicalChordPatternCatalog.All"))]


class PatternIntervals(_Pattern):
    """The recognizer's patterns

    Each pattern's intervals, as semitones above the root, are those of the chord that it is named after.
    """

    target = "CanonicalChordPatternCatalog.All"
    source = 'Wikipedia, "Chord notation", "Quartal and quintal harmony" and "Octatonic scale"'

    def ask(self, ga: Ga, case: str) -> Any:
        return _intervals_of(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        return whole_numbers(reply)

    def expected(self, case: str) -> Answer:
        return _COLLECTIONS.get(case) or sorted(_chord_of_pattern(case).pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual == expected if case in _COLLECTIONS else _chord_of_pattern(case).accepts(actual))


class PatternReachable(_Pattern):
    """Finding each pattern

    Looking up a pattern's own intervals finds that pattern. Otherwise its name can never be given.
    """

    target = "CanonicalChordPatternCatalog.TryFindExact"
    source = "The catalog itself"

    def ask(self, ga: Ga, case: str) -> Any:
        found = ga.invoke(self.target, _intervals_of(ga, case))
        return None if found is None else found.Name

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply is None else find(r"\A[a-z0-9-]+\Z", reply)[0]

    def expected(self, case: str) -> Answer:
        return case

    @explains("chord-pattern-listed-twice")
    def its_twin(self, row: Row) -> bool:
        return bool(row.actual == _SHADOWED[row.input])


class SearchVocabulary(MusicProbe):
    """The qualities that ga_voicing_vocabulary advertises

    Each suffix, asked here on C, is put on every advertised root. The search's reader finds that root and the
    quality's notes each time, so there is one list of semitones above the root.
    """

    target = "VoicingVocabularyTool.GaVoicingVocabulary"
    source = 'Wikipedia, "Chord notation"'

    def discover(self, ga: Ga) -> Iterable[str]:
        return (f"C{suffix}" for suffix in ["", *json.loads(ga.call(self.target))["chordQualitySuffixes"]])

    def ask(self, ga: Ga, case: str) -> Any:
        roots = json.loads(ga.call(self.target))["roots"]
        return [[root, *ga.call("ChordPitchClasses.TryParse", root + case[1:])] for root in roots]

    def read(self, reply: Any, case: str) -> Answer:
        if not (isinstance(reply, list) and reply):
            raise UnreadableError("no roots")
        readings = set()
        for name, parsed, root, pcs in reply:
            if not parsed:
                return DECLINED
            pc = Note.parse(name).pc
            readings.add(((root - pc) % 12, *sorted((n - pc) % 12 for n in pcs if n != root)))
        return [list(reading) for reading in sorted(readings)]

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).root != Note("C"):
            raise ValueError("the suffix goes on C")
        return [sorted(Chord.parse(case).pcs)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == 1 and actual[0][:1] == [0] and Chord.parse(case).accepts(actual[0]))

    def axes(self, case: str) -> None:
        return None


def _extended_chords(ga: Ga) -> dict[str, str]:
    entries = config_file(ga, "ExtendedChords.yaml")["ExtendedChords"]
    return {entry["Example"]: entry["Formula"] for entry in entries}


class ExtendedChords(MusicProbe):
    """ExtendedChords.yaml

    Each entry's formula spells the chord that it gives as its example.
    """

    target = "ExtendedChords.yaml"
    source = 'Wikipedia, "Extended chord"'

    def discover(self, ga: Ga) -> Iterable[str]:
        return _extended_chords(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if (formula := _extended_chords(ga).get(case)) is None:
            raise AbsentError(f"no entry has the example {case}")
        return formula

    def read(self, reply: Any, case: str) -> Answer:
        return find(r"\A1(?: [b#]*\d+)+\Z", reply)[0]

    def expected(self, case: str) -> Answer:
        return Chord.parse(case).quality.formula

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        return ok_if(chord.accepts_spelling(chord.root + degree for degree in degrees(actual)))
