"""The boosts that the router's hints give to skills."""

from collections.abc import Iterable
from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field
from probes.ga.skills.icv_neighbors import all_phrasings, any_phrasing
from probes.ga.skills.roster import UNREAD, OnAnySkill, examples_of, member_of, prompt_in, skill_in


def _intent_of(name: str) -> str:
    return f"skill.{name.lower().replace(' ', '-')}"


class _Hints(Adapter):
    target = "DefaultRoutingHintProvider.GetDeltas"

    def hints(self, ga: Ga, prompt: str) -> dict[str, Any]:
        return {"prompt": prompt, "boosts": ga.call(self.target, prompt)}

    @property
    def boosted(self) -> list[str]:
        return sorted(intent for intent, boost in self.reply["boosts"].items() if boost > 0)


class NeighborHints(_Hints):
    """For GA's own ways of asking for neighbours."""

    intent = "skill.icvneighbors"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return all_phrasings(ga)

    def call(self, ga: Ga) -> Any:
        return self.hints(ga, any_phrasing(ga, self.arguments[0]))


class ExampleHints(_Hints, OnAnySkill):
    """It lists the example prompts that get a hint."""

    # That of the example's own skill.
    intent = Field(_intent_of, "name")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        examples = (case for case in super().listed(ga) if not case.endswith(UNREAD))
        return [case for case in examples if ga.call(cls.target, prompt_in(ga, case))]

    def call(self, ga: Ga) -> Any:
        case = self.arguments[0]
        return self.hints(ga, prompt_in(ga, case)) | {"name": member_of(ga, skill_in(case), "Name")}


class SkillHints(Adapter):
    """The argument is a skill. It lists those that a hint points to for any of their examples."""

    target, host = _Hints.target, OnAnySkill.host
    seconds_per_case = 0.003
    count = Field(len, "examples")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        skills = dict.fromkeys(map(skill_in, ExampleHints.listed(ga)))
        return [skill for skill in skills if cls(skill).given(cls(skill).call(ga)).hinted]

    def call(self, ga: Ga) -> Any:
        (skill,) = self.arguments
        examples = {name: sorted(ga.call(self.target, text)) for name, text in examples_of(ga, skill).items()}
        return {"name": member_of(ga, skill, "Name"), "examples": examples}

    @property
    def hinted(self) -> list[str]:
        """The examples that get a hint for this skill."""
        own = _intent_of(self.reply["name"])
        return [name for name, intents in self.reply["examples"].items() if own in intents]

    @property
    def without_any(self) -> list[str]:
        return sorted(name for name, intents in self.reply["examples"].items() if not intents)
