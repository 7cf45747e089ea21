"""CadenceChordParser: the root and the class that the cadence detector gives a symbol."""

from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.ga.base import BAD_ARGUMENT
from probes.ga.fields import Field

_PARSER = "CadenceChordParser"
# The detector's classes, each with the signs that stand for it.
CLASS_SIGNS = {
    "Major": "",
    "Minor": "m",
    "Dominant": "7",
    "Major7": "maj7",
    "Minor7": "m7|min7",
    "Diminished": "dim|°",
    "Diminished7": "dim7",
    "HalfDiminished": "m7b5|ø",
    "Augmented": r"aug|\+",
    "Suspended": "sus[24]",
}


class CadenceChord(Adapter):
    """A symbol."""

    target = f"{_PARSER}.ParseQuality"
    covers = (f"{_PARSER}.ParseRoot",)
    refuses_with = BAD_ARGUMENT
    root = Field(int, 0)

    def call(self, ga: Ga) -> Any:
        return [ga.call(member, *self.arguments) for member in (*self.covers, self.target)]

    @property
    def says_no(self) -> bool:
        root, name = self.reply
        return root in (None, -1) or name in (None, "Other", "Unknown")

    @property
    def quality(self) -> str:
        if self.reply[1] not in CLASS_SIGNS:
            raise UnreadableError(f"no such class: {self.reply[1]}")
        return str(self.reply[1])
