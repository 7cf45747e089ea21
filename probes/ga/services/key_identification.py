"""KeyIdentificationService: the chords in a text, and the keys that hold them."""

from typing import Any

from harness import Adapter, Fields, UnreadableError
from probes.common.reading import names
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

    def _items(self, kind: type) -> list[Any]:
        if not (isinstance(self.reply, list) and all(isinstance(item, kind) for item in self.reply)):
            raise UnreadableError(f"not a list of {kind.__name__}")
        return self.reply


class ExtractChords(_Listing):
    """The argument is a text."""

    target = f"{_SERVICE}.ExtractChords"

    @property
    def symbols(self) -> list[str]:
        return self._items(str)


class IdentifyKeys(_Listing):
    """The argument is a list of chord symbols."""

    target = f"{_SERVICE}.Identify"
    seconds_per_case = 0.003

    @property
    def candidates(self) -> list[KeyCandidate]:
        return list(map(KeyCandidate, self._items(dict)))
