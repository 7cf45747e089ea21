"""The three small scale files that stand beside Modes.yaml."""

import re
from collections.abc import Iterator
from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import config_file, mappings_in
from reference.notes import parse_notes

_FILES = ("MissingModes.yaml", "ImportantMissingModes.yaml", "Modes_Simple.yaml")


def _scales(ga: Ga) -> Iterator[tuple[str, str, str]]:
    """Each entry's name with its file, its notes and its vector."""
    *keyed, listed = _FILES
    named = [
        (file, entry["AlternateNames"][0].removesuffix(" Scale"), entry)
        for file in keyed
        for entry in config_file(ga, file).values()
    ]
    named += [(listed, entry["Name"], entry) for entry in mappings_in(ga, listed, "Name", "Notes")]
    for file, name, entry in named:
        notes = re.sub(r"/\S+", "", entry["Notes"])
        yield f"{name} in {file.removesuffix('.yaml')}", notes, entry["IntervalClassVector"]


class SpareScale(Entry):
    """An entry such as `Blues in MissingModes`."""

    target, covers = _FILES[0], _FILES[1:]
    notes = Field(parse_notes)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {name: notes for name, notes, _ in _scales(ga)}


class SpareVector(Entry):
    """An entry's vector, by its name and its notes."""

    target, covers = _FILES[0], _FILES[1:]

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {f"{name}: {notes}": vector for name, notes, vector in _scales(ga)}
