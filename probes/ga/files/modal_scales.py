"""ModalScalesConfig.yaml, which no code reads."""

from typing import Any

from harness import Fields, Ga
from probes.ga.base import Entry
from probes.ga.files.base import config_file


class ModalScale(Entry):
    target = "ModalScalesConfig.yaml"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {Fields(family)["Name"]: family for family in config_file(ga, cls.target)}

    @property
    def id(self) -> int:
        return int(self.entry["PitchClassSetId"])
