"""Whether a skill of the roster takes a prompt: by answering it, or by its keyword gate."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import AbsentError, Ga, GaThrewError, UnreadableError
from harness.model.adapter import first_names
from probes.common.finding_chords import chords_in
from probes.ga.fields import Field
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.ga.skills.chord_substitution import ChordSubstitution
from probes.ga.skills.icv_shortest_path import IcvShortestPath
from probes.ga.skills.outside_notes import OutsideNotes
from probes.ga.skills.roster import (
    INTERFACE,
    OnAnySkill,
    can_run,
    example_names,
    examples_of,
    member_of,
    present_name,
    prompt_in,
    skill_in,
    skill_types,
    without_services,
)

_EXECUTE, _GATE = "ExecuteAsync", "CanHandle"
# A search that finds no path takes about 13 seconds.
_SEARCHING = first_names(IcvShortestPath.name())
_NEED_A_CHORD = (first_names(ChordSubstitution.name()), first_names(OutsideNotes.name()))


def _starts_search(ga: Ga, prompt: str) -> bool:
    """Without its search service the skill can refuse, and stops at the first use of that service."""
    try:
        ga.on(without_services(ga, _SEARCHING), _EXECUTE, prompt)
    except GaThrewError as error:
        if error.kind != "NullReferenceException":
            raise
        return True
    return False


def _execute(ga: Ga, skill: str, prompt: str) -> SkillReply:
    if not can_run(ga, skill):
        raise AbsentError(f"{skill} needs a language model, the network or an index")
    if skill == _SEARCHING and _starts_search(ga, prompt):
        if _starts_search(ga, "hello"):
            raise AbsentError(f"{skill} uses its services before it reads the prompt")
        return {"prompt": prompt, "searches": True}
    return ask_skill(ga, present_name(ga, skill), prompt) | {"searches": False}


def _takes_on(reply: SkillReply) -> bool:
    return bool(reply["searches"]) or not refused(reply)


def _accepts(ga: Ga, skill: str, prompt: str) -> bool:
    return bool(member_of(ga, skill, _GATE, prompt))


@cache
def _has_gate(ga: Ga, skill: str) -> bool:
    prompts = examples_of(ga, skill).values()
    return not prompts or any(_accepts(ga, skill, prompt) for prompt in prompts)


class AnySkill(OnAnySkill):
    """A refusal is a fact here, since some are right. It lists the examples of the skills that can be run."""

    target = f"{INTERFACE}.{_EXECUTE}"
    searches = Field(bool, "searches")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return list(example_names(ga, (skill for skill in skill_types(ga) if can_run(ga, skill))))

    def call(self, ga: Ga) -> Any:
        return _execute(ga, skill_in(self.arguments[0]), prompt_in(ga, self.arguments[0]))

    @property
    def lacks_a_chord(self) -> bool:
        """Whether the skill works on a chord, and the prompt names none."""
        return skill_in(self.arguments[0]) in _NEED_A_CHORD and not any(chords_in(self.reply["prompt"]))

    @property
    def answers(self) -> bool:
        if not self.reply["text"].strip():
            raise UnreadableError("the reply has no text")
        return _takes_on(self.reply)


class AnyGate(OnAnySkill):
    target = f"{INTERFACE}.{_GATE}"
    accepts = Field(bool, "accepted")
    # Known only for a prompt that a working gate turns down.
    answerable = Field(bool, "answerable")

    def call(self, ga: Ga) -> Any:
        skill, prompt = skill_in(self.arguments[0]), prompt_in(ga, self.arguments[0])
        reply = {"prompt": prompt, "accepted": _accepts(ga, skill, prompt), "gate": _has_gate(ga, skill)}
        if reply["gate"] and not reply["accepted"]:
            reply["answerable"] = not can_run(ga, skill) or _takes_on(_execute(ga, skill, prompt))
        return reply

    @property
    def switched_off(self) -> bool:
        """Whether the gate accepts none of the skill's examples."""
        return not self.reply["gate"]


class OtherSkills(OnAnySkill):
    """What the other skills do with a prompt that its own skill's gate turns down."""

    target = AnyGate.target

    def call(self, ga: Ga) -> Any:
        owner, prompt = skill_in(self.arguments[0]), prompt_in(ga, self.arguments[0])
        others = [] if _accepts(ga, owner, prompt) else [name for name in skill_types(ga) if name != owner]
        accepting = (skill for skill in others if can_run(ga, skill) and _accepts(ga, skill, prompt))
        return {"prompt": prompt, "others": {skill: _execute(ga, skill, prompt) for skill in accepting}}

    @property
    def takers(self) -> dict[str, SkillReply]:
        """Each skill that answers, with its reply."""
        return {skill: reply for skill, reply in sorted(self.reply["others"].items()) if _takes_on(reply)}
