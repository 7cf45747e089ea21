"""The DSL's parser of commands that transform a scale, and the front end that picks a parser."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field, when_null
from probes.ga.library.progression_parser import pc_of

_DSL = "MusicTheoryDsl"


class ScaleCommand(Adapter):
    target = f"{_DSL}.parseScaleTransform"
    says_no = when_null("scale")

    def call(self, ga: Ga) -> Any:
        result = ga.invoke(self.target, *self.arguments)
        if not ga.on(result, "IsOk"):
            return {"scale": None}
        parts = ga.on(result, "ResultValue")
        return {"scale": ga.plain(parts.Item1), "steps": list(map(ga.text, ga.items(parts.Item2)))}

    @property
    def pcs(self) -> list[int]:
        """From the tonic up."""
        return [(pc_of(self.reply["scale"]["Root"]) + step) % 12 for step in self.reply["scale"]["Intervals"]]

    @property
    def steps(self) -> list[str]:
        """`transpose 3`."""
        return [" ".join(re.findall(r"[a-z]+|-?\d+", step.lower())) for step in self.reply["steps"]]


class AnyCommand(Adapter):
    target = f"{_DSL}.parse"
    says_no = when_null("kind")
    kind = Field(str, "kind")

    def call(self, ga: Ga) -> Any:
        result = ga.invoke(self.target, *self.arguments)
        name = str(ga.on(result, "ResultValue").GetType().Name) if ga.on(result, "IsOk") else None
        return {"kind": name and name.removesuffix("Command")}
