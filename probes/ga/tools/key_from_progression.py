"""ga_key_from_progression: the likeliest keys of a list of chords."""

from probes.common.reading import list_of, names
from probes.ga.base import Described, ProgressionTool
from probes.ga.fields import Field, Phrases, Record, text_at
from probes.ga.harmony import KEY, key_name


class Guess(Record):
    key = Field(key_name, "key")
    mode = Field(str, "mode")
    matching = Field(names, "matchingChords")
    _confidence = text_at("confidence")
    percentages = Phrases(float, r"([\d.]+) ?%", "_confidence")

    @property
    def score(self) -> tuple[int, int]:
        """So many chords of so many."""
        found = self._confidence.one(r"(\d+) ?(?:/|of) ?(\d+)")
        return int(found[1]), int(found[2])


class KeyFromProgression(ProgressionTool):
    target = "GaKeyFromProgressionTool.GaKeyFromProgression"
    key = Field(key_name, "bestGuess")

    @property
    def guesses(self) -> list[Guess]:
        return list(map(Guess, list_of(dict, self.data["candidates"])))


class DescribedKey(Described):
    """The key that the tool's description promises for the chords of an example."""

    target = KeyFromProgression.target
    patterns = (rf"Example: ([^→]+) → [^→.]*?({KEY})",)
    named = r"\1"
    key = Field(key_name)
