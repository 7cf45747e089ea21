"""ga_key_from_progression: the likeliest keys of a list of chords."""

from typing import Any

from harness import Ga
from probes.ga.base import Described, JsonTool
from probes.ga.fields import Field
from probes.ga.harmony import KEY, key_name


class KeyFromProgression(JsonTool):
    """The argument is the chords, with spaces between them."""

    target = "GaKeyFromProgressionTool.GaKeyFromProgression"
    key = Field(key_name, "bestGuess")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split())


class DescribedKey(Described):
    """The key that the tool's description promises for the chords of an example."""

    target = KeyFromProgression.target
    patterns = (rf"Example: ([^→]+) → [^→.]*?({KEY})",)
    named = r"\1"
    key = Field(key_name)
