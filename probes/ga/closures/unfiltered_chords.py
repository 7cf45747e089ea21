"""domain.queryChords through ga_dsl_eval, with none of its optional filters."""

from probes.common.reading import SYMBOL
from probes.ga.prose import Prose
from probes.ga.tools.dsl_eval import Evaluated
from reference.keys import Key


class UnfilteredChords(Evaluated):
    def __init__(self, key: Key) -> None:
        super().__init__("domain.queryChords", {"key": str(key.tonic), "scale": key.mode})

    @property
    def chords(self) -> list[str]:
        """Each stands after its numeral."""
        return [Prose(pair).fact(rf"[=:] ?({SYMBOL})(?!\S)") for pair in self.result]
