"""GA's tables of chord qualities: the recognizer's patterns, the search vocabulary, ExtendedChords.yaml."""

import re
from functools import cache

from harness import Answer, UnreadableError, Verdict
from probes.chords.templates import alterations
from probes.common.base import MusicProbe
from probes.common.entries import EveryEntry
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, fact, of_chord, of_input
from probes.common.judges import by_input, ok_if, passes_if
from probes.common.parsing import parse_chord
from probes.common.shown import as_degrees, as_notes_above_root, each, fields
from probes.common.symbols import split_root, steps_of
from probes.ga.files.extended_chords import ExtendedChord
from probes.ga.library.chord_patterns import Pattern, PatternLookup
from probes.ga.library.chord_pitch_classes import AdvertisedQuality
from probes.ga.tools.set_class_vocabulary import SearchedChord
from reference.chords import Chord
from reference.intervals import degrees
from reference.notes import Note, spell

# Patterns that are no chord symbols, as semitones above the root.
COLLECTIONS = {
    **{f"quartal-{size}": sorted(5 * step % 12 for step in range(size)) for size in (3, 4, 5)},
    "whole-tone-hexachord": [0, 2, 4, 6, 8, 10],
    "augmented-hexachord": [0, 3, 4, 7, 8, 11],
    "octatonic-half-whole": [0, 1, 3, 4, 6, 7, 9, 10],
    "octatonic-whole-half": [0, 2, 3, 5, 6, 8, 9, 11],
}


@cache
def _chord_of_pattern(name: str) -> Chord:
    return Chord.parse("C " + re.sub("^shell-|-full$", "", name).replace("-", " "))


def _usual_steps(name: str) -> list[int]:
    return COLLECTIONS.get(name) or sorted(_chord_of_pattern(name).pcs)


def _has_its_steps(name: str, steps: list[int]) -> bool:
    return steps == COLLECTIONS[name] if name in COLLECTIONS else _chord_of_pattern(name).accepts(steps)


class PatternIntervals(MusicProbe, EveryEntry):
    """The recognizer's patterns

    Each pattern's intervals are those of the chord that it is named after.
    """

    asks = Pattern
    source = 'Wikipedia, "Chord notation", "Quartal and quintal harmony" and "Octatonic scale"'
    actual = fact("steps")
    shown = as_degrees
    expected = of_input(_usual_steps)
    judge = passes_if(_has_its_steps)


def _label_faults(name: str, labels: Answer) -> list[str]:
    pcs = set(map(int, labels["semitones"].split()))
    conditions = {"notes": labels["notes"] == len(pcs), "semitones": _has_its_steps(name, sorted(pcs))}
    if name in COLLECTIONS:
        return unmet(conditions)
    chord, marks = _chord_of_pattern(name), labels["marks"].split()
    fifths_and_up = set(alterations(str(chord)))
    own = {chord.triad, *(["dominant", "altered-dominant"][: 1 + bool(fifths_and_up)] * chord.is_dominant)}
    naturals = {tone.number for tone in chord.quality.tones if not tone.alteration or tone.number == 7}
    signs = f"{chord.suffix.lower()} {fifths_and_up}".replace("6/9", "add9")
    conditions |= {
        "quality": labels["quality"] in (*own, name.partition("-")[0]),
        "top": "top" not in labels or labels["top"] == (6 if 6 in naturals else max(naturals)),
        "marks": all(mark.lower() in signs for mark in marks),
        "alterations": labels["quality"] != "altered-dominant"
        or "alt" in name
        or fifths_and_up == set(marks),
    }
    return unmet(conditions)


class PatternLabels(MusicProbe, EveryEntry):
    """The labels of the recognizer's patterns

    An analysis passes on a pattern's quality, highest degree, alterations and number of notes. Those of each
    pattern, and of the one that is found for its intervals, fit the chord that it is named after.
    """

    asks = Pattern
    source = PatternIntervals.source
    featured = ("dominant-7-b9",)
    judge = faultless

    def question(self, case: str) -> tuple[Pattern, Pattern]:
        return Pattern(case), PatternLookup(case)

    def actual(self, reply: tuple[Pattern, Pattern], case: str) -> Answer:
        found = [pattern for pattern in reply if not pattern.refused]
        if found[0].name == found[-1].name and found[0].labels != found[-1].labels:
            raise UnreadableError("two patterns of one name")
        return {pattern.name: pattern.labels for pattern in found}

    def expected(self, case: str) -> Answer:
        pcs = _usual_steps(case)
        labels = {"notes": len(pcs), "semitones": spell(pcs)}
        return {case: {"quality": case.partition("-")[0], "marks": "", **labels}}

    def shown(self, case: str, answer: Answer) -> Answer:
        labels = fields(semitones=("degrees", as_degrees), marks="alterations", top="highest degree")
        return {name: labels(self, case, own) for name, own in answer.items()}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [fault for name, labels in actual.items() for fault in _label_faults(name, labels)]


class SetClassVocabulary(MusicProbe):
    """The chords among which ga_set_class_subs searches

    Each suffix of the tool's table, shown here on C, has the notes of its chord.
    """

    asks = SearchedChord
    source = 'Wikipedia, "Chord notation"'
    featured = ("Cm9",)
    discovers = True
    actual = fact("steps")
    expected = of_input(parse_chord, steps_of)
    judge = by_input(lambda symbol, steps: ok_if({step % 12 for step in steps} == Chord.parse(symbol).pcs))
    shown = as_notes_above_root
    axes = always(None)


class PatternReachable(MusicProbe, EveryEntry):
    """Finding each pattern

    Looking up a pattern's own intervals finds that pattern. Otherwise its name can never be given.
    """

    asks = PatternLookup
    source = "The catalog itself"
    actual = fact("name")
    expected = of_input(str)


class SearchVocabulary(MusicProbe):
    """The qualities that ga_voicing_vocabulary advertises

    Each suffix, asked here on C, is put on every advertised root. The search's reader finds that root and the
    quality's notes each time, shown here as they would be on C.
    """

    asks = AdvertisedQuality
    source = 'Wikipedia, "Chord notation"'
    discovers = True
    actual = fact("readings")
    shown = each(as_notes_above_root, ", but also ")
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
    expected = of_chord("quality.formula")

    def family(self, case: str) -> str:
        """An example may move to another root."""
        return split_root(case)[1]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = Chord.parse(case)
        return ok_if(chord.accepts_spelling(chord.root + degree for degree in degrees(actual)))
