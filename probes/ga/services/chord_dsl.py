"""ChordDslService: the DSL's parser of chord symbols."""

from harness import Adapter
from probes.common.reading import lone_symbol
from probes.ga.base import has_error


class Normalized(Adapter):
    """A symbol, which is parsed and written back."""

    target = "ChordDslService.Normalize"

    @property
    def says_no(self) -> bool:
        return has_error(self.reply)

    @property
    def symbol(self) -> str:
        return lone_symbol(self.reply["Ok"])
