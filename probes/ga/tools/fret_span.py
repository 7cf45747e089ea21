"""ga_fret_span: the stretch of a diagram. It has the facts of FretSpanSkill, under the same names."""

from probes.ga.base import RecordTool
from probes.ga.diagrams import from_numbers, has_fingered_diagram
from probes.ga.fields import Field
from probes.ga.prose import Prose
from probes.ga.skills.fret_span import difficulty_in, spans_in
from reference.fretboard import Diagram


class FretSpanTool(RecordTool):
    target = "FretSpanMcpTools.ComputeSpan"

    span = Field(int, "Span")
    lowest = Field(int, "MinFret")
    highest = Field(int, "MaxFret")
    score = Field(int, "PlayabilityScore")
    difficulty = Field(difficulty_in, "Difficulty")
    diagram = Field(Diagram.parse, "Diagram")
    # The diagram once more, from the list of numbers.
    frets = Field(from_numbers, "Frets")

    @property
    def claimed(self) -> bool:
        return has_fingered_diagram(self.arguments[0])

    @property
    def spans(self) -> list[int]:
        return [self.span, *spans_in(Prose(self.reply["Difficulty"]))]
