"""ExtendedChords.yaml: a formula and an example for each extension."""

from typing import Any

from harness import Fields, Ga
from probes.common.reading import ascii_names, find
from probes.ga.base import Entry
from probes.ga.files.base import config_file


class ExtendedChord(Entry):
    """An entry's example."""

    target = "ExtendedChords.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        entries = Fields(config_file(ga, cls.target))["ExtendedChords"]
        return {Fields(entry)["Example"]: entry for entry in entries}

    @property
    def formula(self) -> str:
        return find(r"\A1(?: [b#]*\d+)+\Z", ascii_names(self.entry["Formula"]))[0]
