"""The small language for moving about the neck: its parser, and the generator that writes it back."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import when_null


def _rewritten(ga: Ga, text: str) -> str | None:
    command = ga.invoke(RewrittenCommand.target, text)
    return None if command is None else str(ga.invoke("FretboardNavigationGenerator.generate", command.Value))


class RewrittenCommand(Adapter):
    """A command. What the generator writes for it is parsed and written once more."""

    target = "FretboardNavigationParser.tryParse"
    says_no = when_null("once")

    def call(self, ga: Ga) -> Any:
        once = _rewritten(ga, self.arguments[0])
        return {"once": once, "twice": once and _rewritten(ga, once)}

    @property
    def facts(self) -> list[list[str]]:
        """Of each text: a place as `fret/string`, a shape's letter, a direction and a number."""
        texts = (re.sub(r"(\d+):(\d+)", r"\2/\1", self.reply[time] or "") for time in ("once", "twice"))
        return [re.findall(r"[\d/]+|\b(?:[CAGED]|up|down|left|right)\b", text) for text in texts]
