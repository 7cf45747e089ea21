"""KeyIdentificationService: the chords in a text, and the keys that hold them."""

from harness import Adapter, Fields
from probes.common.reading import list_of, names
from probes.ga.harmony import key_name

_SERVICE = "KeyIdentificationService"


class KeyCandidate:
    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self.key = key_name(fields["Key"])

    @property
    def relative(self) -> str:
        return key_name(self._fields["RelativeKey"])

    @property
    def triads(self) -> list[str]:
        return names(self._fields["DiatonicSet"])

    @property
    def matched(self) -> int:
        return int(self._fields["MatchCount"])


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
