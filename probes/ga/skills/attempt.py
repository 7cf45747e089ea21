"""A skill whose refusal is one of its facts, since the prompt decides whether refusing is right."""

from collections.abc import Callable
from typing import Self

from harness import Answer
from probes.ga.skills.base import Skill


class Attempt(Skill):
    def read(self, facts: Callable[[Self], Answer]) -> Answer:
        return facts(self)

    def attempt(self, facts: Callable[[Self], Answer]) -> Answer:
        """DECLINED for a refusal, else the facts."""
        return super().read(facts)
