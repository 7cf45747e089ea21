"""The tunings of StringInstrumentTechniques.yaml."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.files.base import mappings_in


class TechniqueTuning(Entry):
    """The open notes of a tuning, by its name."""

    target = "StringInstrumentTechniques.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        lists = (entry["CommonTunings"] for entry in mappings_in(ga, cls.target, "CommonTunings"))
        named = (tuning.split(": ") for tunings in lists for tuning in tunings)
        return {name: notes.split("-") for name, notes in named}
