"""ChordPitchClasses: the reader of chord symbols behind voicing search and the composition tools."""

from harness import Adapter
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first


class SearchChord(Adapter):
    """A symbol."""

    target = "ChordPitchClasses.TryParse"

    @property
    def says_no(self) -> bool:
        return self.reply[0] is False

    @property
    def root(self) -> int:
        return int(self.reply[1])

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        return root_first(self.root, whole_numbers(self.reply[2]))
