"""The parser of the DSL's category-theory expressions, and a delta's own explanation."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.ga.base import TextTool

DELTA = "GrothendieckDelta"
# The first bytes of UTF-8's signs and Greek letters, when they are read as Windows-1252.
_GARBLED = re.compile(r"[ÂÃÎâ][^\x00-\x7f]")


def has_documented_chords(expression: str) -> bool:
    """The grammar writes dom7 and min7; it shows m in an example."""
    return not re.search(r"\b[A-G][#b]?m?7", expression)


class ExpressionParser(Adapter):
    target = "GrothendieckOperationsParser.parse"

    def call(self, ga: Ga) -> Any:
        result = ga.invoke(self.target, *self.arguments)
        if not ga.on(result, "IsOk"):
            return {"operation": None}
        tree = ga.on(result, "ResultValue")
        return {"operation": str(tree.GetType().Name), "tree": ga.text(tree)}

    @property
    def claimed(self) -> bool:
        return has_documented_chords(self.arguments[0])

    @property
    def says_no(self) -> bool:
        return self.operation is None

    @property
    def operation(self) -> Any:
        return self.reply["operation"]


class DeltaExplanation(TextTool):
    """The six changes."""

    target = f"{DELTA}.Explain"

    def call(self, ga: Ga) -> Any:
        return ga.on(ga.new(f"Grothendieck.{DELTA}", *self.arguments), self.target.partition(".")[2])

    @property
    def delta(self) -> list[int]:
        pattern = r"([+-]\d+) ic([1-6])"
        unchanged = pattern not in self.text and r"(?i)\bno change" in self.text
        changes = {} if unchanged else {int(found[2]): int(found[1]) for found in self.text.some(pattern)}
        return [changes.get(interval_class, 0) for interval_class in range(1, 7)]

    @property
    def garbled(self) -> bool:
        return _GARBLED.search(self.reply) is not None
