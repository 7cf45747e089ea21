"""Asking the chatbot's skills, and naming their example prompts without recording GA's words."""

import hashlib
import re
from typing import Any

from harness import AbsentError, Ga

# Skills mark a refusal only by their confidence: 0 to 0.3 for "cannot help", 0.5 and up for an answer.
_REFUSAL_CONFIDENCE = 0.35
_EXAMPLE = re.compile(r"(\w+)#[0-9a-f]{8}")

SkillReply = dict[str, Any]


def ask_skill(ga: Ga, skill: str, prompt: str) -> SkillReply:
    """`prompt`, and the response's `text`, `confidence` and `evidence`."""
    response = ga.invoke(f"{skill}.ExecuteAsync", prompt)
    return {
        "prompt": prompt,
        "text": ga.on(response, "Result"),
        "confidence": round(ga.on(response, "Confidence"), 3),
        "evidence": ga.plain(ga.on(response, "Evidence")),
    }


def refused(reply: SkillReply) -> bool:
    return bool(reply["confidence"] < _REFUSAL_CONFIDENCE)


def example_name(skill: str, prompt: str) -> str:
    return f"{skill}#{hashlib.sha256(prompt.encode()).hexdigest()[:8]}"


def example_prompts(ga: Ga, skill: str) -> dict[str, str]:
    """Name -> text of the running revision's example prompts."""
    return {example_name(skill, prompt): prompt for prompt in ga.call(f"{skill}.ExamplePrompts")}


def skill_of_example(case: str) -> str | None:
    """The skill, if the input is the name of an example prompt."""
    match = _EXAMPLE.fullmatch(case)
    return match[1] if match else None


def prompt_of(ga: Ga, case: str) -> str:
    """The example prompt that the input names; any other input is a prompt itself."""
    if (skill := skill_of_example(case)) is None:
        return case
    prompts = example_prompts(ga, skill)
    if case not in prompts:
        raise AbsentError(f"this revision has no example prompt {case}")
    return prompts[case]
