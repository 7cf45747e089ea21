"""AtonalTechniques.yaml and AtonalModalFamilies.yaml."""

import re
from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import mappings_in, number
from probes.ga.set_notation import counts
from reference.notes import parse_notes
from reference.set_relations import format_set
from reference.sets import PcSet, parse_set

_TECHNIQUES = "AtonalTechniques.yaml"
_FORTE, _MEMBERS, _VECTOR, _MODES = "ForteNumber", "PitchClasses", "IntervalClassVector", "Modes"
_ROW, _OPERATIONS, _EXAMPLE = "Row", "ToneRowOperations", "Example"


class NamedSet(Entry):
    target = _TECHNIQUES
    forte = Field(str, _FORTE)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        found = mappings_in(ga, cls.target, _FORTE, _MEMBERS)
        return {format_set(parse_set(entry[_MEMBERS])): entry for entry in found}


class ToneRow(Entry):
    """A work's row, in notes, or the example of an operation, in numbers."""

    target = _TECHNIQUES

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        works = {entry["Work"]: entry for entry in mappings_in(ga, cls.target, _ROW)}
        forms = (form for entry in mappings_in(ga, cls.target, _OPERATIONS) for form in entry[_OPERATIONS])
        return works | {form["Name"]: form for form in forms if _EXAMPLE in form}

    @property
    def pcs(self) -> list[int]:
        if row := self.entry.get(_ROW):
            return [note.pc for note in parse_notes(row.strip("[]"))]
        return counts(self.entry[_EXAMPLE].replace("-", " "))


class ListedFamily(Entry):
    """A family, by its vector."""

    target = "AtonalModalFamilies.yaml"
    prime_id = Field(number, "PrimeModeId")
    vector = Field(str, _VECTOR)
    notes = Field(number, "NoteCount")
    modes = Field(number, "DistinctModeCount")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {family[_VECTOR]: family for family in mappings_in(ga, cls.target, _VECTOR, _MODES)}

    @property
    def ids(self) -> dict[PcSet, int]:
        return {
            frozenset(counts(mode[_MEMBERS])): int(mode["PitchClassSetId"]) for mode in self.entry[_MODES]
        }

    @property
    def named_sets(self) -> list[tuple[str, PcSet]]:
        """Each name and alias, with its set."""
        return [
            (name, frozenset(counts(mode[_MEMBERS])))
            for mode in self.entry[_MODES]
            for name in (mode.get("TonalAnalog", "null"), *mode.get("Aliases", ()))
            if name != "null"
        ]

    @property
    def positions(self) -> list[int]:
        return [int(mode["Position"]) for mode in self.entry[_MODES]]

    @property
    def labels(self) -> tuple[list[str], str | None]:
        """Its numbers such as `7-29`, and the one that it is named by, if any."""
        own = re.fullmatch(r"Family-(\d+-Z?\d+)", self.entry["FamilyName"])
        return list(self.entry["ForteNumbers"]), own[1] if own else None
