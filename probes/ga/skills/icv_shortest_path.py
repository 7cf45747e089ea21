"""The skill that finds a chain of sets from one chord to another."""

from harness import UnreadableError
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import SET, VECTOR
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import LABEL, names_listed_chords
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

    @property
    def statements(self) -> Mentions:
        text = self.with_evidence
        pairs = text.all(rf"path[ (]({LABEL}) ?→ ?({LABEL})")
        rows = text.all(rf"^\| (\d+)(?: \(({LABEL})\))? \| (?:{SET})")
        return {
            "from": [*(pair[1] for pair in pairs), *(row[2] for row in rows[:1] if row[2])],
            "to": [*(pair[2] for pair in pairs), *(row[2] for row in rows[1:] if row[2])],
            "sets": [len(self.path)],
            "numbering": [" ".join(row[1] for row in rows)],
            "steps": [*mentions(text, r"(\d+) steps? total"), *mentions(text, r", (\d+) steps?\)")],
            "moves": mentions(text, r"\b(\d+) (?:intermediate )?moves?\b"),
            "limit": mentions(text, r"(?:max|within) (\d+) steps"),
            "radius": mentions(text, r"radius ≤ (\d+)"),
        }


class PathPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "PathPattern"
