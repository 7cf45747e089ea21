"""CanonicalChordPatternCatalog: the interval patterns that the recognizer names chords by."""

from typing import Any

from harness import Fields, Ga
from probes.common.reading import find, whole_numbers
from probes.ga.base import Entry
from probes.ga.fields import Field

_CATALOG = "CanonicalChordPatternCatalog"
_NAME = "Name"


class Pattern(Entry):
    """A pattern's name."""

    target = f"{_CATALOG}.All"
    steps = Field(whole_numbers, "Intervals")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {Fields(pattern)[_NAME]: pattern for pattern in ga.call(Pattern.target)}


class PatternLookup(Pattern):
    """What is found for the intervals of the pattern of that name."""

    target = f"{_CATALOG}.TryFindExact"

    def call(self, ga: Ga) -> Any:
        return {"entry": ga.call(self.target, self.given(super().call(ga)).steps)}

    @property
    def says_no(self) -> bool:
        return self.entry is None

    @property
    def name(self) -> str:
        return find(r"\A[a-z0-9-]+\Z", self.entry[_NAME])[0]
