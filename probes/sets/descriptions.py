"""The worked examples in the descriptions of the set tools."""

import re
from collections.abc import Iterable
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, explains
from reference.chords import Chord, parse_chords
from reference.notes import parse_notes, pitch_classes
from reference.set_relations import format_set
from reference.sets import parse_set, same_set_class


class _Described(Probe):
    """`claim` finds two chords in the tool's description, and then what it says of them."""

    source = "Allen Forte, The Structure of Atonal Music"
    claim = ""

    def said(self, ga: Ga) -> dict[str, str]:
        return {f"{a} {b}": rest for a, b, rest in re.findall(self.claim, ga.description(self.target))}

    def discover(self, ga: Ga) -> Iterable[str]:
        return self.said(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in (said := self.said(ga)):
            raise AbsentError(f"the description has no example on {case}")
        return {"said": said[case]}


class DescribedEquivalence(_Described):
    """The examples in the description of ga_set_class_subs

    Two chords that the description calls equivalent share a set class, and two that it sets apart do not.
    """

    target = "ChordAtonalTool.GaSetClassSubs"
    claim = r"\b([A-G]\w*) and ([A-G]\w*) are (NOT|)"

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return not reply["said"]

    def expected(self, case: str) -> Answer:
        first, second = parse_chords(case)
        return same_set_class(first.pcs, second.pcs)

    @explains("set-class-subs-description")
    def major_against_minor(self, row: Row) -> bool:
        return row.actual is False and {chord.suffix for chord in parse_chords(row.input)} == {"", "m"}


class DescribedPolychord(_Described):
    """The example in the description of ga_polychord

    The notes given for one triad over another are those of the two triads.
    """

    target = "ChordAtonalTool.GaPolychord"
    claim = r"\b([A-G]\S*) triad over ([A-G]\S*) triad[^{]*\{(.*?)\}"

    def read(self, reply: dict[str, str], case: str) -> Answer:
        return format_set(pitch_classes(parse_notes(reply["said"])))

    def expected(self, case: str) -> Answer:
        upper, lower = parse_chords(case)
        return format_set(upper.pcs | lower.pcs)

    @explains("polychord-description")
    def upper_triad_is_minor(self, row: Row) -> bool:
        upper, lower = parse_chords(row.input)
        return parse_set(row.actual) == Chord.of(upper.root, "m").pcs | lower.pcs
