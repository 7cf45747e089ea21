"""KeyIdentificationService: the chords in a text, and the keys that hold them."""

from harness import Adapter
from probes.common.reading import list_of, names
from probes.ga.fields import Field, Record
from probes.ga.harmony import key_name

_SERVICE = "KeyIdentificationService"


class KeyCandidate(Record):
    key = Field(key_name, "Key")
    relative = Field(key_name, "RelativeKey")
    triads = Field(names, "DiatonicSet")
    matched = Field(int, "MatchCount")
    total = Field(int, "TotalChords")


class _Listing(Adapter):
    """The service has no error to give: it refuses with an empty list."""

    @property
    def says_no(self) -> bool:
        return bool(self.reply == [])


class ExtractChords(_Listing):
    """The argument is a text."""

    target = f"{_SERVICE}.ExtractChords"

    @property
    def symbols(self) -> list[str]:
        return list_of(str, self.reply)


class IdentifyKeys(_Listing):
    """The argument is a list of chord symbols."""

    target = f"{_SERVICE}.Identify"
    seconds_per_case = 0.003

    @property
    def candidates(self) -> list[KeyCandidate]:
        return list(map(KeyCandidate, list_of(dict, self.reply)))
