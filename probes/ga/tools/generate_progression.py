"""ga_generate_progression: the chords of a named template on a root."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.base import JsonTool
from probes.ga.fields import Field, Record, at_least_one
from probes.ga.prose import plain

COMPOSITION_TOOLS = "CompositionTools"
# The roots that the tool's description lists.
_OFFERED = re.compile(r"[A-G]|[CDFGA]#|[DEGAB]b")
_KEPT_CHORDS = 64


class Step(Record):
    symbol = Field(plain, "symbol")
    numeral = Field(plain, "roman")
    # From the tonic up to the root.
    semitones = Field(int, "degree")
    pcs = Field(list, "pitchClasses")
    suffix = Field(plain, "quality")


class GenerateProgression(JsonTool):
    """The arguments are a root, a template and optionally a length."""

    target = f"{COMPOSITION_TOOLS}.GaGenerateProgression"
    root = Field(str, "root")
    template = Field(str, "template")
    length = Field(int, "length")
    steps = Field(at_least_one(Step, "neither chords nor an error"), "chords")

    @property
    def claimed(self) -> bool:
        return bool(_OFFERED.fullmatch(self.arguments[0]))

    @property
    def symbols(self) -> list[str]:
        return [step.symbol for step in self.steps]

    @property
    def field_names(self) -> list[str]:
        return [*self.data, *self.steps[0].reply]


def generated(ga: Ga, *arguments: Any) -> GenerateProgression:
    """For an adapter whose own call goes on from the reply."""
    return GenerateProgression(*arguments).given(ga.call(GenerateProgression.target, *arguments))


class MeasuredProgression(Adapter):
    """The same call, for a length whose reply may be too large to hand over."""

    target = GenerateProgression.target
    refuses_with = GenerateProgression.refuses_with
    seconds_per_case = 0.05
    count = Field(int, "count")
    last_symbols = Field(list, "last")
    characters = Field(int, "characters")

    def call(self, ga: Ga) -> Any:
        whole = generated(ga, *self.arguments)
        if whole.refused:
            return {"refusal": whole.reply}
        symbols, characters = whole.symbols, len(whole.reply.replace("\r\n", "\n"))
        return {"count": len(symbols), "last": symbols[-_KEPT_CHORDS:], "characters": characters}

    @property
    def says_no(self) -> bool:
        return "refusal" in self.reply
