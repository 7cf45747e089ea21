"""The skill that measures the difference between two chords' vectors."""

from harness import UnreadableError
from probes.ga.fields import Phrase
from probes.ga.set_notation import DECIMAL, VECTOR, counts, decimal
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import names_listed_chords

_SKILL = "GrothendieckDeltaSkill"
_IS = r"(?: norm| distance)?(?: \(\w+\))?(?::| =) "


class GrothendieckDelta(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    delta = Phrase(counts, r"\[([-+]?\d+(?:, ?[-+]?\d+){5})\]")
    l1 = Phrase(int, rf"L1{_IS}(\d+)")
    l2 = Phrase(decimal, rf"L2{_IS}({DECIMAL})")
    cost = Phrase(decimal, rf"[Cc]ost{_IS}({DECIMAL})")

    @property
    def claimed(self) -> bool:
        return names_listed_chords(self.arguments[0]) and "+" not in self.arguments[0]

    @property
    def vectors(self) -> list[str]:
        """Of the first chord and of the second."""
        if len(found := self.text.all(VECTOR)) != 2:
            raise UnreadableError(f"{len(found)} vectors for two chords")
        return [vector[0] for vector in found]


class DeltaPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "TwoChordPattern"
