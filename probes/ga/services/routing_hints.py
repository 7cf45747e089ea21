"""The boosts that the router's hints give to skills."""

from collections.abc import Iterable
from typing import Any

from harness import Adapter, Ga
from probes.ga.skills.icv_neighbors import all_phrasings, any_phrasing
from probes.ga.skills.roster import UNREAD, OnAnySkill, member_of, prompt_in, skill_in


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

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        examples = (case for case in super().listed(ga) if not case.endswith(UNREAD))
        return [case for case in examples if ga.call(cls.target, prompt_in(ga, case))]

    def call(self, ga: Ga) -> Any:
        case = self.arguments[0]
        return self.hints(ga, prompt_in(ga, case)) | {"name": member_of(ga, skill_in(case), "Name")}

    @property
    def intent(self) -> str:
        """That of the example's own skill."""
        return f"skill.{self.reply['name'].lower().replace(' ', '-')}"
