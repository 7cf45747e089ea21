"""ChordDslService: the DSL's parser of chord symbols."""

from harness import Adapter
from probes.common.reading import lone_symbol
from probes.ga.base import has_error
from probes.ga.fields import Field


class Normalized(Adapter):
    """A symbol, which is parsed and written back."""

    target = "ChordDslService.Normalize"
    symbol = Field(lone_symbol, "Ok")

    @property
    def says_no(self) -> bool:
        return has_error(self.reply)
