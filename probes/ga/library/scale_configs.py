"""Scales.yaml, ExtendedScales.yaml and the files of world scales, as GA's loaders read them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import Adapter, Ga
from harness.model.adapter import with_fields
from probes.ga import types
from probes.ga.base import Entry
from probes.ga.fields import Field, when_null
from probes.ga.listing import Listing


@cache
def _loaded(ga: Ga, target: str) -> Any:
    return with_fields(ga.call(target))


class ScaleNames(Listing):
    """The names and alternate names in Scales.yaml."""

    target = f"{types.SCALES_CONFIG}.GetAllScales"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        scales = _loaded(ga, cls.target)
        return dict.fromkeys(name for one in scales for name in (one["Name"], *one["AlternateNames"]))


class ExtendedEntry(Adapter):
    """The entry for an id."""

    target = f"{types.EXTENDED_SCALES_CONFIG}.TryGetByBinaryId"
    says_no = when_null("entry")
    pcs = Field(list, "entry", "PitchClasses")
    vector = Field(list, "entry", "IntervalVector")
    id = Field(int, "entry", "BinaryScaleId")
    prime_forms_agree = Field(bool, "entry", "PrimeFormsAgree")

    def call(self, ga: Ga) -> Any:
        return {"entry": ga.call(self.target, int(self.arguments[0]))}

    @property
    def size_complement_reflection_fifths(self) -> list[int]:
        return [
            self.reply["entry"][name] for name in ("Cardinality", "Complement", "Reflection", "Perfections")
        ]

    @property
    def prime_forms(self) -> list[int]:
        """Their ids, by Forte's rule and by Rahn's."""
        return [self.reply["entry"][name] for name in ("PrimeFormForte", "PrimeFormRahn")]

    @property
    def name(self) -> str:
        return str(self.reply["entry"]["WellKnownName"] or "")

    @property
    def forte_name(self) -> str | None:
        return self.reply["entry"]["ForteNumber"] or None


class WorldScale(Entry):
    """A scale, named with its tradition in brackets."""

    target = f"{types.WORLD_SCALES_CONFIG}.GetAll"
    steps = Field(list, "Intervals")
    id = Field(int, "BinaryScaleId")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {f"{one['Name']} ({one['Tradition']})": one for one in _loaded(ga, cls.target)}

    @property
    def pcs(self) -> list[int]:
        return list(map(int, self.entry["PitchClasses"].split()))
