"""CanHandle, the keyword gate that GA keeps as the fallback behind its semantic router."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Table, Verdict, explains
from probes.common.judges import ok_if
from probes.examples.answers import execute, takes_on
from probes.examples.roster import (
    EverySkill,
    by_skill,
    can_run,
    examples_of,
    member_of,
    on_examples,
    prompt_in,
    skill_in,
    skill_types,
)

_ACCEPTED, _OFF, _CANNOT_ANSWER = "accepted", "gate switched off", "turned down, as by the skill"


def _accepts(ga: Ga, skill: str, prompt: str) -> bool:
    return bool(member_of(ga, skill, "CanHandle", prompt))


@cache
def _has_gate(ga: Ga, skill: str) -> bool:
    prompts = examples_of(ga, skill).values()
    return not prompts or any(_accepts(ga, skill, prompt) for prompt in prompts)


class OwnGate(EverySkill):
    """A skill's gate accepts its own examples

    CanHandle is the keyword test that GA documents as the fallback behind its semantic router. Where a
    skill has such a gate, it must accept each example that the skill can answer. A gate that accepts none
    is taken as switched off.
    """

    target = "IOrchestratorSkill.CanHandle"
    convention = "The documentation of IOrchestratorSkill tells new skills to make CanHandle always false."

    def ask(self, ga: Ga, case: str) -> Any:
        skill, prompt = skill_in(case), prompt_in(ga, case)
        reply = {"prompt": prompt, "accepted": _accepts(ga, skill, prompt), "gate": _has_gate(ga, skill)}
        if reply["gate"] and not reply["accepted"]:
            reply["answerable"] = not can_run(ga, skill) or takes_on(execute(ga, skill, prompt))
        return reply

    def read(self, reply: Any, case: str) -> Answer:
        if reply["accepted"]:
            return _ACCEPTED
        if not reply["gate"]:
            return _OFF
        return DECLINED if reply["answerable"] else _CANNOT_ANSWER

    def expected(self, case: str) -> Answer:
        skill_in(case)
        return _ACCEPTED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.CONVENTION if actual == _OFF else ok_if(actual in (_ACCEPTED, _CANNOT_ANSWER))

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        groups = by_skill(rows)
        lines = [
            (skill, len(own), *(sum(row.actual == answer for row in own) for answer in (_ACCEPTED, DECLINED)))
            for skill, own in groups.items()
            if any(row.actual != _OFF for row in own)
        ]
        caption = f"Of the {len(groups)} skills with examples, {len(lines)} have a gate:"
        yield Table(("skill", "examples", "accepted", "wrongly turned down"), lines, caption)

    modes = on_examples("modes-gate-needs-bare-name", DECLINED, ModesSkill="*")
    stems = on_examples(
        "substitution-gate-stems-never-match", DECLINED, ChordSubstitutionSkill="ab179caa 6b1252bd d9fbe2e3"
    )
    improvisation = on_examples("improvisation-gate-rejects-example", DECLINED, ImprovisationSkill="a44e04fe")
    outside_notes = on_examples("outside-notes-gate-rejects-example", DECLINED, OutsideNotesSkill="2fdd1b87")
    other_wording = on_examples(
        "gates-lack-example-wording",
        DECLINED,
        ChordInfoSkill="cd6a3bee 1f19f174",
        ChordSubstitutionSkill="40a20a17 55a815a7 29b488f4 ce3af497",
        ChordVoicingsSkill="fd90507f",
        IntervalSkill="d96327fe",
        KeyIdentificationSkill="df431ff6 07831184 2ed8f1bf 38eee503",
        ProgressionCompletionSkill="a6c30f71 82c2f471",
    )


class OtherGates(EverySkill):
    """No other skill takes an example

    An example is a question that should reach its own skill. Where that skill's gate accepts it, the order
    of the skills decides, which is not judged. Where it does not, no other skill may accept the example and
    answer it with confidence. The answer lists the skills that do, among those that can be run.
    """

    target = "IOrchestratorSkill.CanHandle"
    seconds_per_case = 0.005

    def ask(self, ga: Ga, case: str) -> Any:
        owner, prompt = skill_in(case), prompt_in(ga, case)
        others = [] if _accepts(ga, owner, prompt) else [name for name in skill_types(ga) if name != owner]
        accepting = (skill for skill in others if can_run(ga, skill) and _accepts(ga, skill, prompt))
        return {"prompt": prompt, "others": {skill: execute(ga, skill, prompt) for skill in accepting}}

    def read(self, reply: Any, case: str) -> Answer:
        return sorted(skill for skill, answer in reply["others"].items() if takes_on(answer))

    def expected(self, case: str) -> Answer:
        skill_in(case)
        return []

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        lines = []
        for taker in sorted({skill for row in rows for skill in row.actual}):
            taken = by_skill(row for row in rows if taker in row.actual)
            most = max(taken, key=lambda owner: len(taken[owner]))
            lines.append((taker, sum(map(len, taken.values())), len(taken), most))
        yield Table(("skill", "examples taken", "from how many skills", "most from"), lines)

    related_keys = on_examples("scale-info-claims-related-keys", ["ScaleInfoSkill"], RelativeKeySkill="*")
    key_inside_a_question = on_examples(
        "scale-info-reads-part",
        ["ScaleInfoSkill"],
        ChordSubstitutionSkill="55a815a7",
        IntervalSkill="cef44fec",
    )
    related_chords = on_examples(
        "substitution-gate-takes-related", ["ChordSubstitutionSkill"], IcvNeighborsSkill="8400051e"
    )

    @explains("chord-info-gate-too-wide")
    def taken_as_a_request_to_spell(self, row: Row) -> bool:
        return bool(row.actual == ["ChordInfoSkill"])
