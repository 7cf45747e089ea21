"""The worked examples in the descriptions of the set tools."""

from harness import Answer
from probes.common.entries import EveryEntry
from probes.common.hooks import fact
from probes.common.inputs import chord_pair
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import as_compact_notes, yes_or_no
from probes.ga.tools.set_descriptions import EquivalenceExample, PolychordExample
from reference.set_relations import format_set
from reference.sets import same_set_class


class DescribedEquivalence(EveryEntry):
    """The examples in the description of ga_set_class_subs

    Two chords that the description calls equivalent share a set class, and two that it sets apart do not.
    """

    asks = EquivalenceExample
    shown = yes_or_no("one set class", "two set classes")
    source = FORTE_SOURCE
    actual = fact("equivalent")

    def expected(self, case: str) -> Answer:
        return same_set_class(*(chord.pcs for chord in chord_pair(case)))


class DescribedPolychord(EveryEntry):
    """The example in the description of ga_polychord

    The notes given for one triad over another are those of the two triads.
    """

    asks = PolychordExample
    shown = as_compact_notes
    source = FORTE_SOURCE
    actual = fact("pcs", format_set)

    def expected(self, case: str) -> Answer:
        upper, lower = chord_pair(case)
        return format_set(upper.pcs | lower.pcs)
