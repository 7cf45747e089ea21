"""The labels that the skill and ga_chord_compare give to two chords."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import fact, of_input, shown_by_mistakes, with_arguments
from probes.common.inputs import chord_pair
from probes.ga.skills.chord_substitution import SUFFIXES, ChordSubstitution
from probes.ga.tools.chord_substitution import CompareTool
from reference.notes import COMMON_ROOTS, Note
from reference.sets import l1_distance
from reference.substitution import Relation, relations

_SECONDARY, _NEIGHBOUR = str(Relation.SECONDARY_DOMINANT), str(Relation.VECTOR_NEIGHBOUR)
_ONE_FOR_ZERO = {f"lacks {_NEIGHBOUR} 0", f"says {_NEIGHBOUR} 1"}
# Pairs of chord types: some that make a dominant and its target, and some that only look so.
_ON_EVERY_ROOT = (("", ""), ("7", ""), ("7", "m"), ("m", ""), ("", "dim"), ("maj7", "maj7"), ("m7", "7"))


@cache
def _labels(case: str) -> tuple[str, ...]:
    first, second = chord_pair(case)
    distance = l1_distance(first.pcs, second.pcs)
    named = (f"{r} {distance}" if r == _NEIGHBOUR else str(r) for r in relations(first, second))
    return tuple(named) or (f"distance {distance}",)


def _falls_a_fifth(case: str) -> bool:
    first, second = chord_pair(case)
    return (first.root.pc - second.root.pc) % 12 == 7


def _may_be_dominant(case: str) -> bool:
    """An augmented V, and a dominant before a half-diminished chord, which jazz books allow."""
    first, second = chord_pair(case)
    is_target = second.triad in ("major", "minor") or second.suffix == "m7b5"
    return _falls_a_fifth(case) and is_target and (first.is_dominant or first.suffix in ("", "aug"))


def _mistakes(case: str, actual: Sequence[str]) -> list[str]:
    right, given = Counter(_labels(case)), Counter(actual)
    if _SECONDARY in given and _may_be_dominant(case):
        right[_SECONDARY] = 1
    # The bare distance stands in only where there is no relation to name.
    lacking = (label for label in right - given if not (label.startswith("distance") and given))
    return [*(f"lacks {label}" for label in lacking), *(f"says {label}" for label in given - right)]


class _Labels(MusicProbe):
    source = "Open Music Theory, Substitutions and Tonicization; Wikipedia, Chord substitution"
    featured = ("G7 Db7", "G7 C", "D7 G", "Dm G", "F# Bdim", "C C", "C Am", "Bb7 C")
    actual = fact("labels")
    expected = of_input(_labels)
    judge = faultless
    mistakes = of_input(_mistakes)
    one_for_zero = shown_by_mistakes("zero-delta-becomes-one", *_ONE_FOR_ZERO)

    def shown(self, case: str, answer: Answer) -> Answer:
        return [label.replace(_NEIGHBOUR, f"{_NEIGHBOUR} at distance") for label in answer]

    def axes(self, case: str) -> tuple[str, str]:
        first, second = chord_pair(case)
        return first.suffix or "major", second.suffix or "major"

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        shown = [row for row in rows if row.input in self.featured]
        differing = sum(row.verdict is not Verdict.OK for row in shown)
        yield f"{differing} of the {len(shown)} pairs at the top of the table differ."

    @explains("secondary-dominant-by-roots")
    def labelled_for_the_fifth_alone(self, row: Row) -> bool:
        wrong = set(_mistakes(row.input, row.actual)) if row.answered else set()
        return _falls_a_fifth(row.input) and wrong ^ {f"says {_SECONDARY}"} in (set(), _ONE_FOR_ZERO)


def _pairs() -> Iterator[str]:
    # From G, these roots make a fifth, a tritone and a whole step: where the labels apply.
    for first, root, second in product(SUFFIXES, ("C", "Db", "A"), SUFFIXES):
        yield f"G{first} {root}{second}"
    yield from (f"{first}7 {second}7" for first, second in product(COMMON_ROOTS, repeat=2))
    for note, (first, second), semitones_up in product(COMMON_ROOTS, _ON_EVERY_ROOT, (5, 2)):
        yield f"{note}{first} {Note.from_pc(note.pc + semitones_up, flats=True)}{second}"
    yield from (f"{root}{suffix} C" for root in COMMON_ROOTS for suffix in ("", "m"))


class Pairs(_Labels):
    """Two chords: the skill's labels

    The tritone label needs two dominants whose roots lie six semitones apart. A secondary dominant is major
    or dominant, and falls a fifth to a major or minor chord; it is also accepted for an augmented triad, and
    before a half-diminished chord. A backdoor dominant is a dominant seventh a whole step below. Chords of
    one set class have the same prime form, and vector neighbours are at most 2 apart.
    """

    asks = ChordSubstitution
    inputs = tuple(_pairs())
    seconds_per_case = 0.001

    def question(self, case: str) -> ChordSubstitution:
        return ChordSubstitution.about(*case.split())


class ToolPairs(_Labels):
    """Two chords: the labels of ga_chord_compare

    The web API's tool has its own copy of the skill's tests, and is held to the same rules.
    """

    asks = CompareTool
    inputs = (
        *(f"G{first} C{second}" for first, second in product(SUFFIXES, repeat=2)),
        *(f"{root}7 {second}" for root in COMMON_ROOTS for second in ("E7", "Am", "Bb")),
    )
    question = with_arguments(str.split)
