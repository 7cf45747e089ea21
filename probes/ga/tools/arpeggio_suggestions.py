"""The MCP server's ga_arpeggio_suggestions, and its tables of a key's degrees."""

import re
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.ga.base import JsonTool, ProgressionTool, has_error
from probes.ga.fields import Field, Record, at_least_one
from probes.ga.harmony import key_name, scale_and_gloss
from probes.ga.prose import plain
from reference.scale_names import types_named

_TOOL = "GaArpeggioSuggestionsTool"
# What may stand in the place of a numeral.
FOREIGN_LABELS = ("chromatic", "secondary", "borrowed")


def _without_gloss(text: str) -> str:
    return plain(text).partition(" (")[0]


def _intervals(text: str) -> str:
    return " ".join(text.replace(",", " ").split())


class Suggestion(Record):
    chord = Field(plain, "chord")
    # `R M2 m3`.
    intervals = Field(_intervals, "notes")

    @property
    def numeral(self) -> str:
        """Or one of the FOREIGN_LABELS; `?` for a symbol that the tool cannot read."""
        numeral = _without_gloss(self.reply["scaleDegree"])
        return next((label for label in FOREIGN_LABELS if numeral.lower().startswith(label)), numeral)

    @property
    def arpeggio(self) -> str:
        """One word, which need not be a chord symbol."""
        (word,) = _without_gloss(self.reply["arpeggio"]).split()
        return word

    @property
    def mode_names(self) -> list[str]:
        """The mode's name and its gloss, where the reference knows them."""
        return scale_and_gloss(plain(self.reply["mode"] or ""))

    @property
    def mode(self) -> str | None:
        """None where the tool leaves it open."""
        name = _without_gloss(self.reply["mode"] or "")
        return None if not types_named(name) and re.search(r"(?i)^$|depend|context|unknown", name) else name


class ArpeggioSuggestions(JsonTool):
    """A list of chord symbols, and a key."""

    target = f"{_TOOL}.GaArpeggioSuggestions"
    # As it repeats the key or infers it, which need not be a key's name.
    stated_key = Field(plain, "key")
    suggestions = Field(at_least_one(Suggestion, "no suggestions"), "suggestions")

    @property
    def only(self) -> Suggestion:
        (suggestion,) = self.suggestions
        return suggestion

    @property
    def key_of_tonic(self) -> str:
        """The key of the triads that are called I or i."""
        modes = {"I": "major", "i": "minor"}
        tonics = [one for one in self.suggestions if one.numeral in modes]
        keys = {f"{one.chord.removesuffix('m')} {modes[one.numeral]}" for one in tonics}
        if len(keys) != 1:
            raise UnreadableError(f"{len(keys)} tonics")
        return keys.pop()

    @property
    def says_no(self) -> bool:
        return super().says_no or all(has_error(one.reply) or one.numeral == "?" for one in self.suggestions)


class InferredArpeggios(ProgressionTool, ArpeggioSuggestions):
    """The chords, with spaces between them, and no key."""

    key = Field(key_name, "key")


class DegreeRow(Adapter):
    """`major` or `minor`, and the index of a degree."""

    target = f"{_TOOL}.MajorDegreeModes"
    suffix = Field(plain, "suffix")
    # With its gloss, as in `Ionian (major)`.
    mode = Field(plain, "mode")
    intervals = Field(_intervals, "notes")

    def call(self, ga: Ga) -> dict[str, Any]:
        mode, index = self.arguments
        row = ga.call(self.target if mode == "major" else f"{_TOOL}.MinorDegreeModes")[index]
        return dict(zip(("suffix", "mode", "notes"), row, strict=False))
