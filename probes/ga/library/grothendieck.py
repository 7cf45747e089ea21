"""The parser of the DSL's category-theory expressions, and a delta's own explanation."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.common.reading import find
from probes.ga.base import TextTool
from probes.ga.fields import Field, or_none, when_null
from probes.ga.prose import Prose

DELTA = "GrothendieckDelta"
# The first bytes of UTF-8's signs and Greek letters, when they are read as Windows-1252.
_GARBLED = re.compile(r"[ÂÃÎâ][^\x00-\x7f]")
_ACCIDENTALS = {"None": "", "Sharp": "#", "Flat": "b", "DoubleSharp": "##", "DoubleFlat": "bb"}
_MOODS = {
    "more chromatic": r"\bmore chromatic",
    "less chromatic": r"\bless chromatic",
    "more consonant": r"\bmore consonant",
    "less consonant": r"\bless consonant",
    "more tension": r"\b(?:increased|more) tension",
    "less tension": r"\b(?:reduced|less) tension",
}


def changes_in(text: Prose) -> list[int]:
    """`+2 ic3, -1 ic5` as six numbers."""
    pattern = r"([+-]\d+) ic([1-6])"
    unchanged = pattern not in text and r"(?i)\bno change" in text
    changes = {} if unchanged else {int(found[2]): int(found[1]) for found in text.some(pattern)}
    return [changes.get(interval_class, 0) for interval_class in range(1, 7)]


def has_documented_chords(expression: str) -> bool:
    """The grammar writes dom7 and min7; it shows m in an example."""
    return not re.search(r"\b[A-G][#b]?m?7", expression)


class ExpressionParser(Adapter):
    target = "GrothendieckOperationsParser.parse"
    says_no = when_null("operation")
    operation = Field(or_none(str), "operation")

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
    def first_operand(self) -> tuple[str, str]:
        """`("chord", "Eb Minor7")`, `("scale", "E 0 2 4 7 9")` or `("set", "0 4 7")`."""
        kind, rest = find(r"(\w+)Object(.*?)(?:\w+Object|$)", " ".join(self.reply["tree"].split())).groups()
        numbers = " ".join(re.findall(r"\d+", "".join(re.findall(r"\[[\d; ]*\]", rest))))
        if kind == "SetClass":
            return "set", numbers
        letter, sign = find(r"Letter = '(\w)' Accidental = (?:Some )?(\w+)", rest).groups()
        what = numbers if kind == "Scale" else find(r'Quality = (?:Custom ")?([\w/]+)', rest)[1]
        return kind.lower(), f"{letter}{_ACCIDENTALS[sign]} {what}"


class DeltaExplanation(TextTool):
    """The six changes."""

    target = f"{DELTA}.Explain"

    def call(self, ga: Ga) -> Any:
        return ga.on(ga.new(f"Grothendieck.{DELTA}", *self.arguments), self.target.partition(".")[2])

    @property
    def delta(self) -> list[int]:
        return changes_in(self.text)

    @property
    def moods(self) -> list[str]:
        """The directions that it reads into the changes."""
        return [mood for mood, words in _MOODS.items() if words in self.text]

    @property
    def garbled(self) -> bool:
        return _GARBLED.search(self.reply) is not None
