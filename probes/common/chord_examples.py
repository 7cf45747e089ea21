"""Kept for probes that have no adapter. With one, use `example_prompts` and `finding_chords`."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from harness import DECLINED, Ga, Probe, Row
from probes.common.example_prompts import ExamplePrompts
from probes.common.finding_chords import chords_with_modes
from probes.ga.skills.base import ask_skill, example_prompts, prompt_of


def chords_named(prompt: str) -> list[str]:
    """The chords of a sentence, in order. A lone note counts as its major triad."""
    return list(map(str, chords_with_modes(prompt)))


class ExampleProbe(Probe):
    """Asks the example prompts that the running revision has, or any prompt that is typed."""

    skill: ClassVar[str]
    source = ExamplePrompts.source

    def discover(self, ga: Ga) -> Iterable[str]:
        return example_prompts(ga, self.skill)

    def prompt(self, ga: Ga, case: str) -> str:
        return prompt_of(ga, case)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, self.skill, self.prompt(ga, case))

    def quote(self, reply: Any, case: str) -> str | None:
        return str(reply["prompt"])

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        answered = sum(row.actual not in (DECLINED, None) for row in rows)
        yield f"The skill answers {answered} of these {len(rows)} prompts."
