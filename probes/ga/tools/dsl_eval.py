"""ga_dsl_eval: the chatbot's tool that runs a closure by name, with every argument as text."""

import json
from typing import Any

from harness import AbsentError, Fields, Ga, GaThrewError
from probes.ga.base import ERROR_FIELDS, RecordTool

DSL_EVAL_TOOLS = "DslEvalMcpTools"


class Evaluated(RecordTool):
    """A closure's name, and its arguments by name."""

    target = f"{DSL_EVAL_TOOLS}.EvalClosure"

    def call(self, ga: Ga) -> Any:
        """A missing closure and an exception come in the form of a refusal, and are told apart here."""
        reply = Fields(ga.call(Evaluated.target, *self.arguments))
        if isinstance(error := reply.get(ERROR_FIELDS), dict):
            code, message = Fields(error)["Code"], Fields(error)["Message"]
            if code in ("closure-not-found", "closure-not-exposed"):
                raise AbsentError(message)
            if code in ("closure-exception", "closure-timeout"):
                raise GaThrewError(code, message)
        return {name: value for name, value in reply.items() if not name.startswith("Elapsed")}

    @property
    def result(self) -> Any:
        return json.loads(self.reply["ResultJson"], object_hook=Fields)
