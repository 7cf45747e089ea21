"""ga_progression_completion: a key, and chords for going on in it."""

from typing import Any

from harness import Ga
from probes.ga.base import JsonTool
from probes.ga.fields import Field
from probes.ga.harmony import key_name, numerals_in
from probes.ga.prose import plain


class CompletionTool(JsonTool):
    """The argument is the chords, with spaces between them."""

    target = "GaProgressionCompletionTool.GaProgressionCompletion"
    key = Field(key_name, "key")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split())

    @property
    def offered(self) -> list[tuple[str, str]]:
        """Each suggested chord, after its numeral."""
        return [
            pair
            for each in self.data["completions"]
            for pair in zip(numerals_in(plain(each["function"])), map(plain, each["chords"]), strict=True)
        ]
