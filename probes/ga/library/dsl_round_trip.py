"""The DSL's generators, each after its own parser."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field, when_null
from probes.ga.library.grothendieck import ExpressionParser
from probes.ga.library.progression_parser import OneChordProgression


class RoundTrip(Adapter):
    """A text is parsed, written by the `target`, and parsed again."""

    parser: str
    says_no = when_null("written")
    claimed = False
    written = Field(str, "written")
    # Whether the second parse gives the first one's tree; None if it fails.
    is_same = Field(lambda value: value, "same")

    def call(self, ga: Ga) -> Any:
        if (tree := ga.invoke(self.parser, *self.arguments)) is None:
            return {"written": None}
        written = ga.invoke(self.target, tree.Value)
        again = ga.invoke(self.parser, written)
        return {"written": written, "same": again and tree.Equals(again)}


class ExpressionRoundTrip(RoundTrip):
    target = "GrothendieckGenerator.generate"
    parser = ExpressionParser.target.replace(".parse", ".tryParse")


class ProgressionRoundTrip(RoundTrip):
    target = "ChordProgressionGenerator.generate"
    parser = OneChordProgression.target.replace(".parse", ".tryParse")
