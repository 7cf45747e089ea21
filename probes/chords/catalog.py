"""GA's tables of chord qualities: the recognizer's patterns, the search vocabulary, ExtendedChords.yaml."""

import re
from functools import cache

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact, one_family
from probes.common.judges import ok_if
from probes.common.symbols import split_root
from probes.ga.files.extended_chords import ExtendedChord
from probes.ga.library.chord_patterns import Pattern, PatternLookup
from probes.ga.library.chord_pitch_classes import AdvertisedQuality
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


@cache
def _chord_of_pattern(name: str) -> Chord:
    return Chord.parse("C " + re.sub("^shell-|-full$", "", name).replace("-", " "))


class PatternIntervals(MusicProbe):
    """The recognizer's patterns

    Each pattern's intervals, as semitones above the root, are those of the chord that it is named after.
    """

    asks = Pattern
    source = 'Wikipedia, "Chord notation", "Quartal and quintal harmony" and "Octatonic scale"'
    discovers = True
    family = one_family
    actual = fact("steps")

    def expected(self, case: str) -> Answer:
        return _COLLECTIONS.get(case) or sorted(_chord_of_pattern(case).pcs)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual == expected if case in _COLLECTIONS else _chord_of_pattern(case).accepts(actual))


class PatternReachable(MusicProbe):
    """Finding each pattern

    Looking up a pattern's own intervals finds that pattern. Otherwise its name can never be given.
    """

    asks = PatternLookup
    source = "The catalog itself"
    discovers = True
    family = one_family
    actual = fact("name")

    def expected(self, case: str) -> Answer:
        return case


class SearchVocabulary(MusicProbe):
    """The qualities that ga_voicing_vocabulary advertises

    Each suffix, asked here on C, is put on every advertised root. The search's reader finds that root and the
    quality's notes each time, so there is one list of semitones above the root.
    """

    asks = AdvertisedQuality
    source = 'Wikipedia, "Chord notation"'
    discovers = True
    actual = fact("readings")
    axes = always(None)

    def expected(self, case: str) -> Answer:
        if Chord.parse(case).root != Note("C"):
            raise ValueError("the suffix goes on C")
        return [sorted(Chord.parse(case).pcs)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == 1 and actual[0][:1] == [0] and Chord.parse(case).accepts(actual[0]))


class ExtendedChords(MusicProbe):
    """ExtendedChords.yaml

    Each entry's formula spells the chord that it gives as its example.
    """

    asks = ExtendedChord
    source = 'Wikipedia, "Extended chord"'
    discovers = True
    actual = fact("formula")

    def family(self, case: str) -> str:
        """An example may move to another root."""
        return split_root(case)[1]

    def expected(self, case: str) -> Answer:
        return Chord.parse(case).quality.formula

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        return ok_if(chord.accepts_spelling(chord.root + degree for degree in degrees(actual)))
