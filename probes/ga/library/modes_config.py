"""Modes.yaml as GA's loader reads it, and the catalogue that is built from it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import Adapter, Ga
from harness.model.adapter import with_fields
from probes.common.parsing import pcs_of
from probes.common.vectors import vector_of
from probes.ga import types
from probes.ga.base import Entry
from probes.ga.fields import Field, when_null
from probes.ga.library.pitch_class_set import pitch_class_set
from probes.ga.listing import Listing
from probes.ga.scale_text import only_notes
from reference.sets import from_id

MODES_CONFIG = "ModesConfig"
_NAME, _NOTES = "Name", "Notes"


@cache
def _families(ga: Ga) -> dict[str, list[Any]]:
    found = with_fields(ga.call(FamilyMode.target))
    return {family[_NAME].removesuffix(" Family"): family["Modes"] for family in found}


def _modes(ga: Ga) -> list[Any]:
    return [mode for family in _families(ga).values() for mode in family]


def names_by_family(ga: Ga) -> dict[str, list[str]]:
    return {family: [mode[_NAME] for mode in modes] for family, modes in _families(ga).items()}


class FamilyMode(Entry):
    """A family's nth mode, as `Major Scale, mode 2`."""

    target = f"{MODES_CONFIG}.GetModalFamilies"
    name = Field(str, _NAME)
    notes = Field(only_notes, _NOTES)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {
            f"{family}, mode {number}": mode
            for family, modes in _families(ga).items()
            for number, mode in enumerate(modes, start=1)
        }


class ModeNames(Listing):
    """The file's names and alternate names."""

    target = FamilyMode.target

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return dict.fromkeys(
            name for one in _modes(ga) for name in (one[_NAME], *one.get("AlternateNames", ()))
        )


class ModeVectors(Listing):
    """The vectors that the entries' notes have, whatever the file says of them."""

    target = FamilyMode.target

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return {vector_of(pcs_of(mode[_NOTES])) for mode in _modes(ga)}


class ModeWithVector(Adapter):
    target = f"{MODES_CONFIG}.TryGetModeByIntervalClassVector"
    says_no = when_null("mode")
    notes = Field(only_notes, "mode", _NOTES)
    name = Field(str, "mode", _NAME)
    vector = Field(str, "mode", "IntervalClassVector")

    def call(self, ga: Ga) -> Any:
        return {"mode": super().call(ga)}


class CatalogMode(Adapter):
    """The catalogue's name for the set with an id. It does not say that it knows every set."""

    target = f"{types.MODE_CATALOG}.TryGetMode"
    claimed = False
    name = Field(str, "name")

    def call(self, ga: Ga) -> Any:
        found, mode = ga.invoke(self.target, ga.on(pitch_class_set(ga, from_id(*self.arguments)), "Id"))
        return {"name": ga.on(mode, "ModeName") if found else None}

    @property
    def says_no(self) -> bool:
        return not self.reply["name"]
