"""The worked examples in the descriptions of the set tools. An example's name is its two chords."""

from probes.common.parsing import pcs_of
from probes.ga.base import Described
from probes.ga.fields import Field
from probes.ga.tools.chord_atonal import PolychordCard, SameClass

_TWO_CHORDS = r"([A-G][\w#]*) and ([A-G][\w#]*)"


class EquivalenceExample(Described):
    target = SameClass.target
    patterns = (
        rf"\b{_TWO_CHORDS} are((?:n't| (?i:not))?)(?: \S*equivalent|(?= \(|[.,;]))",
        rf"\bso are {_TWO_CHORDS}()",
    )

    @property
    def equivalent(self) -> bool:
        return not self.entry


class PolychordExample(Described):
    target = PolychordCard.target
    patterns = (r"\b([A-G]\S*) triad over ([A-G]\S*) triad[^{]*\{(.*?)\}",)
    pcs = Field(pcs_of)
