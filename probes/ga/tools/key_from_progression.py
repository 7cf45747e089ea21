"""ga_key_from_progression: the likeliest keys of a list of chords."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry, JsonTool
from probes.ga.harmony import KEY, key_name
from probes.ga.prose import Prose


class KeyFromProgression(JsonTool):
    """The argument is the chords, with spaces between them."""

    target = "GaKeyFromProgressionTool.GaKeyFromProgression"

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split())

    @property
    def key(self) -> str:
        return key_name(self.data["bestGuess"])


class DescribedKey(Entry):
    """The key that the tool's description promises for the chords of an example."""

    target = KeyFromProgression.target

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        examples = Prose(ga.description(cls.target)).all(rf"Example: ([^→]+) → [^→.]*?({KEY})")
        return {example[1]: example[2] for example in examples}

    @property
    def key(self) -> str:
        return key_name(self.entry)
