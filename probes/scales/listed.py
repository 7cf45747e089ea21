"""What Modes.yaml lists, and the wrong answers that come from it."""

import re
from functools import cache
from typing import Any

from harness import Ga, Row, explains
from probes.scales.mistyped import MISPLACED_ALIASES, MISTYPED_NOTES
from probes.scales.naming import Lookup, meanings, sound_of
from reference.sets import PcSet


@cache
def families(ga: Ga) -> dict[str, list[dict[str, Any]]]:
    """Each family's modes, as GA's loader reads them."""
    found = ga.call("ModesConfig.GetModalFamilies")
    return {family["Name"].removesuffix(" Family"): family["Modes"] for family in found}


@cache
def listed_names(ga: Ga) -> tuple[str, ...]:
    """The names and alternate names that have a textbook meaning."""
    modes = [mode for family in families(ga).values() for mode in family]
    names = (name for mode in modes for name in (mode["Name"], *mode.get("AlternateNames", ())))
    return tuple(dict.fromkeys(filter(meanings, names)))


def bare(name: str) -> str:
    return re.sub(r"(?i) (?:scale|mode)$", "", name)


def lacks_its_sharps(name: str, sound: PcSet) -> bool:
    return any(sound in meanings(f"{name} {end}") for end in ("#2", "#4", "#5", "#6", "#2 #6"))


class ModeLookup(Lookup):
    @explains("modes-file-name-cut-at-sharp")
    def an_entry_with_a_longer_name(self, row: Row) -> bool:
        return lacks_its_sharps(row.actual["name"], sound_of(row.actual["notes"]))

    @explains("modes-file-wrong-notes")
    def the_entrys_own_notes(self, row: Row) -> bool:
        return bool(MISTYPED_NOTES[row.actual["name"]] == row.actual["notes"])

    @explains("modes-file-alias-misplaced")
    def the_entry_with_that_alias(self, row: Row) -> bool:
        name = MISPLACED_ALIASES[bare(row.input).lower()]
        return row.actual["name"] == name and sound_of(row.actual["notes"]) in meanings(name)
