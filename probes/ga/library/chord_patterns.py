"""CanonicalChordPatternCatalog: the interval patterns that the recognizer names chords by."""

import re
from typing import Any

from harness import Fields, Ga
from probes.common.reading import find, whole_numbers
from probes.ga import types
from probes.ga.base import Entry
from probes.ga.fields import Field

_NAME = "Name"


class Pattern(Entry):
    """A pattern's name."""

    target = f"{types.CANONICAL_CHORD_PATTERN_CATALOG}.All"
    steps = Field(whole_numbers, "Intervals")

    @property
    def name(self) -> str:
        return find(r"\A[a-z0-9-]+\Z", self.entry[_NAME])[0]

    @property
    def labels(self) -> dict[str, Any]:
        """What an analysis passes on. The `top` is the number of its highest degree, where it gives one."""
        top = re.match(r"\d+", self.entry["Extension"] or "")
        return {
            "quality": self.entry["Quality"],
            **({"top": int(top[0])} if top else {}),
            "marks": " ".join(self.entry["Alterations"]),
            "notes": self.entry["Cardinality"],
            "semitones": " ".join(map(str, self.steps)),
        }

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {Fields(pattern)[_NAME]: pattern for pattern in ga.call(Pattern.target)}


class PatternLookup(Pattern):
    """What is found for the intervals of the pattern of that name."""

    target = f"{types.CANONICAL_CHORD_PATTERN_CATALOG}.TryFindExact"

    def call(self, ga: Ga) -> Any:
        return {"entry": ga.call(self.target, self.given(super().call(ga)).steps)}

    @property
    def says_no(self) -> bool:
        return self.entry is None
