"""Asking the chatbot's skills, and naming their example prompts without recording GA's words."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.ga.fields import Field, text_at
from probes.ga.prose import Prose

# Without a flag, only the confidence marks a refusal: 0 to 0.3 for "cannot help", 0.5 and up for an answer.
_REFUSAL_CONFIDENCE = 0.35
_EXAMPLE = re.compile(r"(\w+)#[0-9a-f]{8}")
_LOGGING = "Microsoft.Extensions.Logging.Abstractions"

SKILLS_FOLDER = "Common/GA.Business.ML/Agents/Skills"

SkillReply = dict[str, Any]


def ask_skill(ga: Ga, skill: str, prompt: str) -> SkillReply:
    return skill_reply(ga, ga.invoke(f"{skill}.ExecuteAsync", prompt), prompt)


def skill_reply(ga: Ga, response: Any, prompt: str) -> SkillReply:
    """`prompt`, and the response's `text`, `confidence`, `evidence` and `assumptions`."""
    reply = {
        "prompt": prompt,
        "text": ga.on(response, "Result"),
        "confidence": round(ga.on(response, "Confidence"), 3),
        "evidence": ga.plain(ga.on(response, "Evidence")),
        "assumptions": ga.plain(ga.on(response, "Assumptions")),
    }
    with suppress(AbsentError):  # Revisions before October 2026 have no such flag.
        reply |= {"declined": True} if ga.on(response, "Declined") else {}
    return reply


def refused(reply: SkillReply) -> bool:
    return bool(reply.get("declined") or reply["confidence"] < _REFUSAL_CONFIDENCE)


def example_name(skill: str, prompt: str) -> str:
    return f"{skill.partition('|')[0]}#{hashlib.sha256(prompt.encode()).hexdigest()[:8]}"


def example_prompts(ga: Ga, skill: str) -> dict[str, str]:
    """Name -> text of the running revision's example prompts."""
    return {example_name(skill, prompt): prompt for prompt in ga.call(f"{skill}.ExamplePrompts")}


def skill_of_example(case: str) -> str | None:
    """The skill, if the input is the name of an example prompt."""
    match = _EXAMPLE.fullmatch(case)
    return match[1] if match else None


def prompt_named(case: str, prompts: dict[str, str]) -> str:
    if case not in prompts:
        raise AbsentError(f"this revision has no example prompt {case}")
    return prompts[case]


def prompt_of(ga: Ga, case: str, names: str = "") -> str:
    """The example prompt that the input names; any other input is a prompt itself."""
    if (skill := skill_of_example(case)) is None:
        return case
    return prompt_named(case, example_prompts(ga, names if skill in names.split("|") else skill))


def silent_logger(ga: Ga, skill: str) -> Any:
    """For a skill whose adapter calls the constructor itself."""
    silent = ga.system.Type.GetType(f"{_LOGGING}.NullLogger`1, {_LOGGING}")
    return silent.MakeGenericType(ga.types.one(skill)).GetField("Instance").GetValue(None)


def _prose_of(lines: Iterable[str]) -> Prose:
    return Prose("\n".join(lines))


class Skill(Adapter):
    """Its `target` is `Name.ExecuteAsync`, and its argument a prompt or the name of an example prompt."""

    prompt = Field(str, "prompt")
    text = text_at("text")
    evidence = Field(_prose_of, "evidence")
    assumptions = Field(_prose_of, "assumptions")

    @classmethod
    def name(cls) -> str:
        return cls.target.rpartition(".")[0]

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return example_prompts(ga, cls.name())

    def call(self, ga: Ga) -> SkillReply:
        return ask_skill(ga, self.name(), prompt_of(ga, self.arguments[0], self.name()))

    @property
    def says_no(self) -> bool:
        return refused(self.reply)

    @property
    def offers_no_answer(self) -> bool:
        return self.text.pleads_inability

    @cached_property
    def with_evidence(self) -> Prose:
        """The text, and then the evidence."""
        return Prose(f"{self.text.text}\n{self.evidence.text}")
