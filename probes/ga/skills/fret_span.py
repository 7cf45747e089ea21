"""FretSpanSkill: the stretch of the diagram in a question."""

from probes.ga.diagrams import has_fingered_diagram
from probes.ga.fields import Phrase
from probes.ga.skills.base import Skill, skill_of_example
from reference.fretboard import Diagram

_FRETS = r"\bfrets (\d+)(?: ?- ?| to )(\d+)"


class FretSpan(Skill):
    target = "FretSpanSkill.ExecuteAsync"
    diagram = Phrase(Diagram.parse, r"(?<![\w-])((?:[xX\d]{1,2}-){3,}[xX\d]{1,2})\b")
    span = Phrase(int, r"\bspan(?: is| of|:) (\d+)")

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
    def score(self) -> int:
        return int(self.evidence.fact(r"score:? (\d+)/10"))
