"""ga_key_identify, and what two skills' guides tell a language model that it returns."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.base import Entry, RecordTool
from probes.ga.fields import Field, at_least_one, each
from probes.ga.files.base import guide
from probes.ga.harmony import CHORD, KEY
from probes.ga.prose import Prose
from probes.ga.services.key_identification import KeyCandidate


class KeyIdentify(RecordTool):
    """The argument is a question, or a list of chords as text."""

    target = "KeyIdentificationMcpTools.IdentifyKey"
    chords_read = Field(list, "RecognizedChords")
    total = Field(int, "TotalChords")
    top = Field(at_least_one(KeyCandidate, "neither candidates nor an error"), "TopCandidates")
    runners_up = Field(each(KeyCandidate), "PartialMatches")

    @property
    def keys(self) -> list[str]:
        """Those that tie for first place."""
        return [candidate.key for candidate in self.top]

    @property
    def first_key_and_triads(self) -> list[str]:
        return [self.top[0].key, *self.top[0].triads]


class KeyGuideExample(Entry):
    """An answer that the guide of key-identification shows, by its chords."""

    target = KeyIdentify.target

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        examples = guide(ga, "key-identification").some(rf"progression ({CHORD}(?: {CHORD})+) ([^.\n]+)")
        return {example[1]: example[2] for example in examples}

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key[0] for key in Prose(self.entry).some(KEY)))


def _quoted_call(ga: Ga) -> tuple[str, str]:
    """The argument, and what the guide says comes back."""
    quoted = guide(ga, "progression-completion").one(r'ga_key_identify\("([^"]+)"\)(.*DiatonicSet.*)')
    return quoted[1], quoted[2]


class QuotedReply(Adapter):
    """The reply that the guide of progression-completion quotes."""

    target = KeyIdentify.target

    def call(self, ga: Ga) -> Any:
        return {"quoted": _quoted_call(ga)[1]}

    @property
    def first_key_and_triads(self) -> list[str]:
        first = Prose(self.reply["quoted"]).some(rf"({KEY})[^\[]*DiatonicSet\W*\[(.+?)\]")[0]
        return [first[1], *(symbol.strip('" ') for symbol in first[2].split(","))]


class QuotedCall(KeyIdentify):
    """The tool's own reply to the call that the guide quotes."""

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, _quoted_call(ga)[0])
