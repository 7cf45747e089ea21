"""The labels that the skill and ga_chord_compare give to two chords."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.substitution import skill
from reference.notes import COMMON_ROOTS, Note
from reference.sets import l1_distance
from reference.substitution import Relation, relations

_SECONDARY = str(Relation.SECONDARY_DOMINANT)
# Pairs of chord types: some that make a dominant and its target, and some that only look so.
_ON_EVERY_ROOT = (("", ""), ("7", ""), ("7", "m"), ("m", ""), ("", "dim"), ("maj7", "maj7"), ("m7", "7"))


@cache
def _labels(case: str, *, fifth_is_enough: bool = False, least_distance: int = 0) -> tuple[str, ...]:
    """The reference's labels; the options give those of a looser reading."""
    first, second = skill.pair_of(case)
    distance = max(l1_distance(first.pcs, second.pcs), least_distance)
    found = set(relations(first, second))
    if fifth_is_enough and (first.root.pc - second.root.pc) % 12 == 7:
        found.add(Relation.SECONDARY_DOMINANT)
    named = (f"{r} {distance}" if r is Relation.VECTOR_NEIGHBOUR else str(r) for r in Relation if r in found)
    return tuple(named) or (f"distance {distance}",)


def _may_be_dominant(case: str) -> bool:
    """An augmented V, and a dominant before a half-diminished chord, which jazz books allow."""
    first, second = skill.pair_of(case)
    acts_as_dominant = first.is_dominant or first.suffix in ("", "aug")
    return acts_as_dominant and (second.triad in ("major", "minor") or second.suffix == "m7b5")


def _right(case: str, actual: Sequence[str], least_distance: int = 0) -> bool:
    readings = {False, _may_be_dominant(case)}
    return any(
        sorted(actual) == sorted(_labels(case, fifth_is_enough=loose, least_distance=least_distance))
        for loose in readings
    )


class _Labels(MusicProbe):
    source = "Open Music Theory, Substitutions and Tonicization; Wikipedia, Chord substitution"
    featured = ("G7 Db7", "G7 C", "D7 G", "Dm G", "F# Bdim", "C C", "C Am", "Bb7 C")

    def expected(self, case: str) -> Answer:
        return _labels(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_right(case, actual))

    def axes(self, case: str) -> tuple[str, str]:
        first, second = skill.pair_of(case)
        return first.suffix or "major", second.suffix or "major"

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        shown = [row for row in rows if row.input in self.featured]
        differing = sum(row.verdict is not Verdict.OK for row in shown)
        yield f"{differing} of the {len(shown)} pairs at the top of the table differ."

    @explains("zero-delta-becomes-one")
    def one_for_zero(self, row: Row) -> bool:
        return _right(row.input, row.actual, least_distance=1)

    @explains("secondary-dominant-by-roots")
    def labelled_for_the_fifth_alone(self, row: Row) -> bool:
        loose = (_labels(row.input, fifth_is_enough=True, least_distance=least) for least in (0, 1))
        return _SECONDARY in row.actual and tuple(row.actual) in loose


class Pairs(_Labels):
    """Two chords: the skill's labels

    The tritone label needs two dominants whose roots lie six semitones apart. A secondary dominant is major
    or dominant, and falls a fifth to a major or minor chord; it is also accepted for an augmented triad, and
    before a half-diminished chord. A backdoor dominant is a dominant seventh a whole step below. Chords of
    one set class have the same prime form, and vector neighbours are at most 2 apart. The number is that
    distance.
    """

    target = skill.EXECUTE

    def cases(self) -> Iterable[str]:
        # From G, these roots make a fifth, a tritone and a whole step: where the labels apply.
        for first, root, second in product(skill.SUFFIXES, ("C", "Db", "A"), skill.SUFFIXES):
            yield f"G{first} {root}{second}"
        for first_root, second_root in product(COMMON_ROOTS, repeat=2):
            yield f"{first_root}7 {second_root}7"
        for note, (first, second) in product(COMMON_ROOTS, _ON_EVERY_ROOT):
            for semitones_up in (5, 2):
                yield f"{note}{first} {Note.from_pc(note.pc + semitones_up, flats=True)}{second}"
        yield from (f"{root}{suffix} C" for root in COMMON_ROOTS for suffix in ("", "m"))

    def ask(self, ga: Ga, case: str) -> Any:
        return skill.ask_about_pair(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        return skill.skill_labels(reply)


class ToolPairs(_Labels):
    """Two chords: the labels of ga_chord_compare

    The web API's tool has its own copy of the skill's tests, and is held to the same rules.
    """

    target = skill.COMPARE_TOOL

    def cases(self) -> Iterable[str]:
        yield from (f"G{first} C{second}" for first, second in product(skill.SUFFIXES, repeat=2))
        yield from (f"{root}7 {second}" for root in COMMON_ROOTS for second in ("E7", "Am", "Bb"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *case.split())

    def read(self, reply: Any, case: str) -> Answer:
        return skill.tool_labels(reply)
