"""The routing hints that the skills' example prompts get."""

from collections.abc import Collection, Iterable, Sequence

from harness import Answer, Probe, Row, Verdict
from probes.common.faults import faultless
from probes.common.judges import ok_if
from probes.examples.base import EverySkill
from probes.ga.services.routing_hints import ExampleHints, SkillHints

_OWN = "its own skill"


class Hints(EverySkill):
    """A routing hint does not point away from an example's skill

    A hint adds a small boost to the router's score for one skill, and GA wants its rules narrow. An example
    that gets any hint must get one for its own skill. Whether the boost is enough to change the route
    depends on the embeddings, which are not run.
    """

    asks = ExampleHints
    source = "the documentation of DefaultRoutingHintProvider"
    right = _OWN

    def actual(self, reply: ExampleHints, case: str) -> Answer:
        return _OWN if reply.intent in reply.boosted else " ".join(reply.boosted)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (_OWN, ""))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        astray = sum(row.verdict is not Verdict.OK for row in rows)
        yield f"{len(rows)} examples get a hint, and {astray} of them only for another skill."


class HintedSkills(Probe):
    """A skill's hint covers its examples

    Where GA has a routing hint for a skill, each example of the skill should get a hint. The answer lists the
    examples that get none at all.
    """

    asks = SkillHints
    featured = ("CapoSkill", "ModesSkill")
    source = Hints.source
    discovers = True
    judge = faultless

    def actual(self, reply: SkillHints, case: str) -> Answer:
        return reply.without_any

    def expected(self, case: str) -> Answer:
        if not case.isidentifier():
            raise ValueError("expected the name of a skill")
        return []

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return list(actual)

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{len(answer)} without a hint"
