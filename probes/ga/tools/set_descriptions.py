"""The worked examples in the descriptions of the set tools. An example's name is its two chords."""

from typing import Any, ClassVar

from harness import Ga
from probes.common.parsing import pcs_of
from probes.ga.base import Entry
from probes.ga.prose import Prose
from probes.ga.tools.chord_atonal import PolychordCard, SameClass
from reference.sets import PcSet

_TWO_CHORDS = r"([A-G][\w#]*) and ([A-G][\w#]*)"


class _Example(Entry):
    # Each finds two chords, and then what is said of them.
    patterns: ClassVar[tuple[str, ...]]

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return cls.examples_in(ga.description(cls.target))

    @classmethod
    def examples_in(cls, description: str) -> dict[str, str]:
        found = (match for pattern in cls.patterns for match in Prose(description).all(pattern))
        return {f"{match[1]} {match[2]}": match[3] for match in found}


class EquivalenceExample(_Example):
    target = SameClass.target
    patterns = (
        rf"\b{_TWO_CHORDS} are((?:n't| (?i:not))?)(?: \S*equivalent|(?= \(|[.,;]))",
        rf"\bso are {_TWO_CHORDS}()",
    )

    @property
    def equivalent(self) -> bool:
        return not self.entry


class PolychordExample(_Example):
    target = PolychordCard.target
    patterns = (r"\b([A-G]\S*) triad over ([A-G]\S*) triad[^{]*\{(.*?)\}",)

    @property
    def pcs(self) -> PcSet:
        return pcs_of(self.entry)
