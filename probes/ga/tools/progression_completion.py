"""ga_progression_completion: a key, and chords for going on in it."""

from typing import Any

from harness import Ga
from probes.common.reading import NOTE, names
from probes.ga.base import JsonTool
from probes.ga.fields import Field, Record
from probes.ga.harmony import KEY, key_name, numerals_in
from probes.ga.prose import Prose, plain


class Completion(Record):
    chords = Field(names, "chords")
    numerals = Field(lambda text: numerals_in(plain(text)), "function")

    @property
    def keys_named(self) -> list[str]:
        return [found[1] for found in self._rationale.all(rf"\b(?:in|resolution to) ({KEY})")]

    @property
    def tonics_named(self) -> list[str]:
        return [found[1] for found in self._rationale.all(rf"resolving to ({NOTE})\.")]

    @property
    def cadences_named(self) -> list[str]:
        named = self._rationale.all(r"(?i)^(?:perfect )?(authentic|plagal|deceptive|half) cadence")
        return [found[1].lower() for found in named]

    @property
    def _rationale(self) -> Prose:
        return Prose(self.reply.get("rationale") or "")


class CompletionTool(JsonTool):
    """The arguments are the chords, with spaces between them, and optionally a style."""

    target = "GaProgressionCompletionTool.GaProgressionCompletion"
    key = Field(key_name, "key")
    last_numeral = Field(plain, "lastChord")
    # The first word of its description.
    style = Field(lambda text: Prose(text).fact(r"\A(\w+)").lower(), "style")

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.arguments[0].split(), *self.arguments[1:])

    @property
    def completions(self) -> list[Completion]:
        return list(map(Completion, self.data["completions"]))

    @property
    def offered(self) -> list[tuple[str, str]]:
        """Each suggested chord, after its numeral."""
        return [pair for each in self.completions for pair in zip(each.numerals, each.chords, strict=True)]
