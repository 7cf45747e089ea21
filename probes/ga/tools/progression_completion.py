"""ga_progression_completion: a key, and chords for going on in it."""

from probes.common.reading import NOTE, names
from probes.ga.base import ProgressionTool
from probes.ga.fields import Field, Phrases, Record, each
from probes.ga.harmony import KEY, key_name, numerals_in
from probes.ga.prose import Prose, plain

_CADENCE = r"(?i)^(?:perfect )?(authentic|plagal|deceptive|half) cadence"


class Completion(Record):
    chords = Field(names, "chords")
    numerals = Field(lambda text: numerals_in(plain(text)), "function")
    keys_named = Phrases(str, rf"\b(?:in|resolution to) ({KEY})", "_rationale")
    tonics_named = Phrases(str, rf"resolving to ({NOTE})\.", "_rationale")
    cadences_named = Phrases(str.lower, _CADENCE, "_rationale")

    @property
    def _rationale(self) -> Prose:
        return Prose(self.reply.get("rationale") or "")


class CompletionTool(ProgressionTool):
    """The arguments are the chords, with spaces between them, and optionally a style."""

    target = "GaProgressionCompletionTool.GaProgressionCompletion"
    key = Field(key_name, "key")
    last_numeral = Field(plain, "lastChord")
    # The first word of its description.
    style = Field(lambda text: Prose(text).fact(r"\A(\w+)").lower(), "style")
    completions = Field(each(Completion), "completions")

    @property
    def offered(self) -> list[tuple[str, str]]:
        """Each suggested chord, after its numeral."""
        return [pair for one in self.completions for pair in zip(one.numerals, one.chords, strict=True)]
