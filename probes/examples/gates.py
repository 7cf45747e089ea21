"""CanHandle, the keyword gate that GA keeps as the fallback behind its semantic router."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from harness import DECLINED, Answer, Row, Table, Verdict
from probes.common.judges import ok_if
from probes.examples.base import EverySkill, by_skill
from probes.examples.own_subject import untrue_in
from probes.ga.skills.any_skill import AnyGate, OtherSkills
from probes.ga.skills.roster import INTERFACE

_ACCEPTED, _OFF, _CANNOT_ANSWER = "accepted", "gate switched off", "turned down, as by the skill"


class OwnGate(EverySkill):
    """A skill's gate accepts its own examples

    CanHandle is the keyword test that GA documents as the fallback behind its semantic router. Where a
    skill has such a gate, it must accept each example that the skill can answer. A gate that accepts none
    is taken as switched off.
    """

    asks = AnyGate
    convention = f"The documentation of {INTERFACE} tells new skills to make CanHandle always false."
    right = _ACCEPTED

    def actual(self, reply: AnyGate, case: str) -> Answer:
        if reply.accepts:
            return _ACCEPTED
        return _OFF if reply.switched_off else DECLINED if reply.answerable else _CANNOT_ANSWER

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


class OtherGates(EverySkill):
    """No other skill takes an example

    An example is a question that should reach its own skill. Where that skill's gate accepts it, the order
    of the skills decides, which is not judged. Where it does not, no other skill may accept the example and
    answer it with confidence. The answer lists the skills that do, among those that can be run, and
    anything untrue that they say of the chord or the key that they have picked out.
    """

    asks = OtherSkills
    right: ClassVar[Answer] = []
    seconds_per_case = 0.005

    def actual(self, reply: OtherSkills, case: str) -> Answer:
        untrue = (f"{name}: {it}" for name, said in reply.takers.items() for it in untrue_in(name, said))
        return [*reply.takers, *untrue]

    def summary(self, rows: Sequence[Row]) -> Iterable[Table]:
        lines = []
        for taker in sorted({skill for row in rows for skill in row.actual if skill.isidentifier()}):
            taken = by_skill(row for row in rows if taker in row.actual)
            most = max(taken, key=lambda owner: len(taken[owner]))
            lines.append((taker, sum(map(len, taken.values())), len(taken), most))
        yield Table(("skill", "examples taken", "from how many skills", "most from"), lines)
