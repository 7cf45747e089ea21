"""The skill that measures the difference between two chords' vectors."""

from harness import UnreadableError
from probes.ga.set_notation import DECIMAL, VECTOR, counts, decimal
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import names_listed_chords

_SKILL = "GrothendieckDeltaSkill"
_IS = r"(?: norm| distance)?(?: \(\w+\))?(?::| =) "


class GrothendieckDelta(Skill):
    target = f"{_SKILL}.ExecuteAsync"

    @property
    def claimed(self) -> bool:
        return names_listed_chords(self.arguments[0]) and "+" not in self.arguments[0]

    @property
    def vectors(self) -> list[str]:
        """Of the first chord and of the second."""
        if len(found := self.text.all(VECTOR)) != 2:
            raise UnreadableError(f"{len(found)} vectors for two chords")
        return [vector[0] for vector in found]

    @property
    def delta(self) -> list[int]:
        return counts(self.text.fact(r"\[([-+]?\d+(?:, ?[-+]?\d+){5})\]"))

    @property
    def l1(self) -> int:
        return int(self.text.fact(rf"L1{_IS}(\d+)"))

    @property
    def l2(self) -> float:
        return decimal(self.text.fact(rf"L2{_IS}({DECIMAL})"))

    @property
    def cost(self) -> float:
        return decimal(self.text.fact(rf"[Cc]ost{_IS}({DECIMAL})"))


class DeltaPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "TwoChordPattern"
