"""ga_key_from_progression: the likeliest keys of a list of chords."""

from typing import Any

from harness import Ga
from probes.common.reading import list_of, names
from probes.ga.base import Described, JsonTool
from probes.ga.fields import Field, Record
from probes.ga.harmony import KEY, key_name
from probes.ga.prose import Prose


class Guess(Record):
    key = Field(key_name, "key")
    mode = Field(str, "mode")
    matching = Field(names, "matchingChords")

    @property
    def score(self) -> tuple[int, int]:
        """So many chords of so many."""
        found = Prose(self.reply["confidence"]).one(r"(\d+) ?(?:/|of) ?(\d+)")
        return int(found[1]), int(found[2])

    @property
    def percentages(self) -> list[float]:
        return [float(found[1]) for found in Prose(self.reply["confidence"]).all(r"([\d.]+) ?%")]


class KeyFromProgression(JsonTool):
    """The argument is the chords, with spaces between them."""

    target = "GaKeyFromProgressionTool.GaKeyFromProgression"
    key = Field(key_name, "bestGuess")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split())

    @property
    def guesses(self) -> list[Guess]:
        return list(map(Guess, list_of(dict, self.data["candidates"])))


class DescribedKey(Described):
    """The key that the tool's description promises for the chords of an example."""

    target = KeyFromProgression.target
    patterns = (rf"Example: ([^→]+) → [^→.]*?({KEY})",)
    named = r"\1"
    key = Field(key_name)
