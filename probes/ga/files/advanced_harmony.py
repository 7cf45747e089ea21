"""AdvancedHarmony.yaml: its chords, scales and polychords."""

import re
from typing import Any

from harness import Ga
from probes.common.parsing import pcs_of
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import mappings_in
from reference.notes import parse_notes, spell

_FILE = "AdvancedHarmony.yaml"
_CHORD, _NOTES, _SCALES, _EXAMPLE, _ANALYSIS = "Chord", "Notes", "Scales", "Example", "Analysis"
_COUNT = re.compile(r"(\d+) (?:chromatic )?pitch")


class SpelledChord(Entry):
    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found: dict[str, list[Any]] = {}
        for entry in mappings_in(ga, _FILE, _CHORD, _NOTES):
            found.setdefault(entry[_CHORD], []).append(entry)
        return found

    @property
    def spellings(self) -> list[str]:
        """One for each place where the file gives the chord."""
        return [spell(entry[_NOTES]) for entry in self.entry]


class ScaleExample(Entry):
    """Its name is the example's first note, then the scale's."""

    target = _FILE
    pcs = Field(pcs_of, _EXAMPLE)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        scales = (scale for entry in mappings_in(ga, _FILE, _SCALES) for scale in entry[_SCALES])
        return {f"{parse_notes(scale[_EXAMPLE])[0]} {scale['Name']}": scale for scale in scales}


class CountedPolychord(Entry):
    target = _FILE

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found = mappings_in(ga, _FILE, _EXAMPLE, _ANALYSIS)
        return {it[_EXAMPLE]: it for it in found if " over " in it[_EXAMPLE] and _COUNT.search(it[_ANALYSIS])}

    @property
    def count(self) -> int:
        return int(_COUNT.findall(self.entry[_ANALYSIS])[0])
