"""ga_invoke_closure: the MCP tool that runs a closure by name, with its arguments as a JSON object."""

import json
from typing import Any

from harness import Ga
from probes.ga.base import TextTool, unless_caught
from probes.ga.closures import DSL_TOOL


class Invoked(TextTool):
    """A closure's name, and its arguments by name."""

    target = f"{DSL_TOOL}.GaInvokeClosure"

    def call(self, ga: Ga) -> Any:
        return unless_caught(self.invoke(ga, self.arguments[1]))

    def invoke(self, ga: Ga, arguments: dict[str, Any]) -> Any:
        return ga.call(Invoked.target, self.arguments[0], json.dumps(arguments))
