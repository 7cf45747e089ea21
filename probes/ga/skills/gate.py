"""A skill's CanHandle, the keyword test behind the semantic router."""

from typing import Any

from harness import Ga
from probes.ga.fields import Field
from probes.ga.skills.base import Skill, prompt_of


class Gate(Skill):
    """Its `target` is `Name.CanHandle`. Turning a prompt down is its answer, and not a refusal."""

    says_no = offers_no_answer = False
    accepted = Field(bool, "accepted")

    def call(self, ga: Ga) -> dict[str, Any]:
        prompt = prompt_of(ga, self.arguments[0], self.name())
        return {"prompt": prompt, "accepted": ga.call(self.target, prompt)}
