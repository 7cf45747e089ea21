"""ModalScalesConfig.yaml, which no code reads."""

import re
from collections.abc import Iterator
from typing import Any

from harness import Fields, Ga
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import config_file, number
from probes.ga.key_names import MODE_NAMES
from probes.ga.prose import Prose, plain

_MODE, _DEGREE = rf"\b(?i:{MODE_NAMES})\b", r"[b#]?\d"
_NUMERAL = r"(?<!\w)b?(?:[IV]+|[iv]+)(?:maj7|7)?(?!\w)"
_WITH_NUMERALS = ("CharacteristicChords", "CommonProgressions", "ModalMixtureTips")


class ModalScale(Entry):
    target = "ModalScalesConfig.yaml"
    id = Field(number, "PitchClassSetId")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {Fields(family)["Name"]: family for family in config_file(ga, cls.target)}

    @property
    def names(self) -> list[tuple[int, str]]:
        """Each mode's degree, with each of its names."""
        return [
            (int(mode["Degree"]), plain(name))
            for mode in self.entry["Modes"]
            for name in (mode["Name"], *mode.get("AlternateNames", ()))
        ]

    def _said(self, *fields: str) -> Iterator[Any]:
        return (one[field] for one in (self.entry, *self.entry["Modes"]) for field in fields if field in one)

    @property
    def mode_numbers(self) -> list[int]:
        return [int(mode["Degree"]) for mode in self.entry["Modes"]]

    @property
    def colours(self) -> set[tuple[str, tuple[str, ...]]]:
        """Each diatonic mode, with the degrees that are said to set it apart."""
        lines = (line for table in self._said("CharacteristicIntervals") for line in table.items())
        return {(mode, tuple(re.findall(_DEGREE, plain(text)))) for mode, text in lines}

    @property
    def degrees(self) -> set[tuple[str, str]]:
        """Each diatonic mode that a remark names, with a degree that it is said to have."""
        found = {(mode, one) for mode, degrees in self.colours for one in degrees}
        for lines in self._said("EarTraining"):
            said = (Prose(line).all(rf"({_MODE})(?:'s| by)[a-z ]* ({_DEGREE})") for line in lines)
            found |= {(one[1], one[2]) for line in said for one in line}
        return found

    @property
    def numerals(self) -> set[tuple[tuple[str, ...], tuple[str, ...]]]:
        """The modes that a line names, and the numerals that it gives for them."""
        lines = (plain(line) for lines in self._said(*_WITH_NUMERALS) for line in lines)
        parts = (part for line in lines for part in re.split(r"(?<=ian) or ", line))
        return {
            (tuple(modes), tuple(numerals))
            for part in parts
            if (modes := re.findall(_MODE, part)) and (numerals := re.findall(_NUMERAL, part))
        }
