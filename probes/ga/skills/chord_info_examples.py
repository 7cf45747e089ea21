"""The example prompts that ChordInfoSkill answers."""

from collections.abc import Iterable

from harness import Ga
from probes.ga.skills.base import refused
from probes.ga.skills.chord_info import ChordInfo


class AnsweredExample(ChordInfo):
    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [name for name in super().listed(ga) if not refused(cls(name).call(ga))]
