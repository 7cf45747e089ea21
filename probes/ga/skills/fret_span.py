"""FretSpanSkill: the stretch of the diagram in a question."""

import re

from probes.ga.diagrams import has_fingered_diagram
from probes.ga.fields import Phrase
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill, skill_of_example
from reference.fretboard import Diagram

_DIAGRAM = r"(?<![\w-])((?:[xX\d]{1,2}-){3,}[xX\d]{1,2})\b"
_FRETS = r"\bfrets (\d+)(?: ?- ?| to )(\d+)"

# From the easiest, as the guide to ga_fret_span lists them.
DIFFICULTIES = ("very easy", "easy", "moderate", "challenging", "very wide")


def difficulty_in(text: str) -> str:
    return Prose(text.lower()).fact(rf"(?:^|difficulty:? (?:is )?)({'|'.join(DIFFICULTIES)})\b")


def spans_in(text: Prose) -> list[int]:
    return [int(found[1]) for found in text.all(r"(?:\bspan of|=) (\d+) frets?")]


class FretSpan(Skill):
    target = "FretSpanSkill.ExecuteAsync"
    diagram = Phrase(Diagram.parse, _DIAGRAM)
    span = Phrase(int, r"\bspan(?: is| of|:) (\d+)")
    score = Phrase(int, r"score:? (\d+)/10", "evidence")

    @property
    def claimed(self) -> bool:
        return bool(skill_of_example(self.arguments[0])) or has_fingered_diagram(self.arguments[0])

    @property
    def lowest(self) -> int:
        return int(self.text.one(_FRETS)[1])

    @property
    def highest(self) -> int:
        return int(self.text.one(_FRETS)[2])

    @property
    def difficulty(self) -> str:
        return difficulty_in(self.text.text)

    @property
    def spans(self) -> list[int]:
        """Wherever the reply gives the span."""
        return [self.span, *spans_in(self.text), *spans_in(self.evidence)]

    @property
    def restated(self) -> dict[str, object]:
        """What the evidence and the assumptions say of the grip, as far as they do."""
        facts: dict[str, object] = {}
        if diagram := self.evidence.optional(_DIAGRAM):
            facts["diagram"] = str(Diagram.parse(diagram))
        if frets := self.evidence.optional(r"(?i)^fretted[^:]*: (.*)"):
            facts["fingered"] = sorted(map(int, re.findall(r"\d+", frets)))
        for ends in self.evidence.all(r"\bfret (\d+) to fret (\d+)"):
            facts |= {"from": int(ends[1]), "to": int(ends[2])}
        others = {
            "strings": self.assumptions.optional(r"(\d+)-string"),
            "lowest string": self.assumptions.optional(r"\blow[- ]([A-G])\b"),
        }
        return facts | {name: said for name, said in others.items() if said}
