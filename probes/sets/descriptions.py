"""The worked examples in the descriptions of the set tools."""

from harness import Answer, Probe
from probes.common.inputs import chord_pair
from probes.ga.tools.set_descriptions import EquivalenceExample, PolychordExample
from probes.sets.inputs import FORTE_SOURCE
from reference.set_relations import format_set
from reference.sets import same_set_class


class _Described(Probe):
    source = FORTE_SOURCE
    discovers = True

    def family(self, case: str) -> str:
        return "example"


class DescribedEquivalence(_Described):
    """The examples in the description of ga_set_class_subs

    Two chords that the description calls equivalent share a set class, and two that it sets apart do not.
    """

    asks = EquivalenceExample

    def actual(self, reply: EquivalenceExample, case: str) -> Answer:
        return reply.equivalent

    def expected(self, case: str) -> Answer:
        return same_set_class(*(chord.pcs for chord in chord_pair(case)))


class DescribedPolychord(_Described):
    """The example in the description of ga_polychord

    The notes given for one triad over another are those of the two triads.
    """

    asks = PolychordExample

    def actual(self, reply: PolychordExample, case: str) -> Answer:
        return format_set(reply.pcs)

    def expected(self, case: str) -> Answer:
        upper, lower = chord_pair(case)
        return format_set(upper.pcs | lower.pcs)
