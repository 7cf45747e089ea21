"""The skill that finds a chain of sets from one chord to another."""

from harness import UnreadableError
from probes.ga.set_notation import SET, VECTOR
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import names_listed_chords
from reference.sets import PcSet, parse_set

_SKILL = "IcvShortestPathSkill"
# What the skill announces: the longest move, and how many moves it tries.
RADIUS, MOST_MOVES = 2, 5


class IcvShortestPath(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    time_limit = 600.0

    @property
    def claimed(self) -> bool:
        return names_listed_chords(self.arguments[0])

    @property
    def path(self) -> list[tuple[PcSet, str]]:
        """Each set with its vector; empty where the skill finds no path."""
        rows = self.text.all(rf"\| {VECTOR}")
        if not rows and r"(?i)\bno (?:\w+ )?(?:path|route)\b" in self.text:
            return []
        steps = self.text.some(rf"({SET}) \| ({VECTOR})")
        if len(steps) != len(rows):
            raise UnreadableError("a step of another shape")
        return [(parse_set(step[1]), step[2]) for step in steps]


class PathPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "PathPattern"
