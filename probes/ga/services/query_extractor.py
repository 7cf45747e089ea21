"""TypedMusicalQueryExtractor: the chord, mode and tags that voicing search takes from a query."""

from harness import Adapter
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first
from probes.ga.fields import when_null
from probes.ga.injected import QUERY_EXTRACTOR as QUERY_EXTRACTOR

_PCS = "PitchClasses"


class ExtractedQuery(Adapter):
    """A query. One without a chord counts as refused."""

    target = f"{QUERY_EXTRACTOR}.ExtractAsync"
    says_no = when_null(_PCS)

    @property
    def instrument(self) -> str:
        """Empty for none."""
        return str(self.reply["Instrument"] or "")

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        return root_first(self.reply["RootPitchClass"], whole_numbers(self.reply[_PCS]))

    @property
    def words(self) -> list[str]:
        """The mode, then the tags."""
        return [word.lower() for word in (self.reply["ModeName"], *(self.reply["Tags"] or ())) if word]
