"""The prompt that ProgressionCompletionSkill gives its model, read from the source."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.files.base import source_of
from probes.ga.prose import Prose
from probes.ga.skills.base import SKILLS_FOLDER

_SKILL = "ProgressionCompletionSkill"
_NUMERALS = '"roman"'


class CompletionPrompt(Adapter):
    target = f"{_SKILL}.BuildPrompt"

    def call(self, ga: Ga) -> Any:
        source = Prose(source_of(ga, SKILLS_FOLDER, _SKILL))
        return {"examples": [found[0] for found in source.some(r"\{[^{}]*" + _NUMERALS + r"[^{}]*\}")]}

    @property
    def cadences(self) -> dict[str, str]:
        """`V-I` -> `authentic`."""
        return {
            example.fact(rf'{_NUMERALS}: ?"(.+?)"'): example.fact(r'"cadence": ?"(\w+)"')
            for example in map(Prose, self.reply["examples"])
        }
