"""The private pattern and table by which a skill reads a chord. A whole answer can take seconds of search."""

from typing import Any, ClassVar

from harness import Adapter, Ga
from probes.common.reading import whole_numbers
from probes.ga.fields import Field, when_null


class ChordPattern(Adapter):
    """A prompt, and which of its chords to read: 0 or 1. The `target` builds a chord from a symbol."""

    pattern: ClassVar[str]
    # The pattern's groups for the first chord and the second.
    groups: ClassVar[tuple[str, str]] = ("a", "b")
    says_no = when_null("pcs")
    # The text that the pattern took for the symbol.
    taken = Field(str, "taken")

    def call(self, ga: Ga) -> Any:
        prompt, place = self.arguments
        match = ga.invoke(f"{self.target.rpartition('.')[0]}.{self.pattern}").Match(prompt)
        taken = str(match.Groups[self.groups[place]].Value) if match.Success else None
        return {"taken": taken, "pcs": None if taken is None else self.built(ga, taken)}

    @classmethod
    def built(cls, ga: Ga, symbol: str) -> list[int] | None:
        chord = ga.invoke(cls.target, symbol)
        return None if chord is None else [getattr(pc, "Value", pc) for pc in ga.items(chord)]

    @property
    def pcs(self) -> list[int]:
        return sorted(whole_numbers(self.reply["pcs"]))
