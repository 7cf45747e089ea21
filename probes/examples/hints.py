"""The routing hints that the skills' example prompts get."""

from collections.abc import Iterable, Sequence

from harness import Answer, Probe, Row, Verdict
from probes.common.hooks import always
from probes.common.judges import ok_if, right_or
from probes.examples.base import EverySkill
from probes.ga.services.routing_hints import ExampleHints, SkillHints

_OWN = "its own skill"
_WITHOUT, _SOME = "examples without a hint", "some have one"


class Hints(EverySkill):
    """A routing hint does not point away from an example's skill

    A hint adds a small boost to the router's score for one skill, and GA wants its rules narrow. An example
    that gets any hint must get one for its own skill. Whether the boost is enough to change the route
    depends on the embeddings, which are not run.
    """

    asks = ExampleHints
    source = "the documentation of DefaultRoutingHintProvider"
    right = _OWN
    judge = right_or("")

    def actual(self, reply: ExampleHints, case: str) -> Answer:
        return _OWN if reply.intent in reply.boosted else " ".join(reply.boosted)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        astray = sum(row.verdict is not Verdict.OK for row in rows)
        yield f"{len(rows)} examples get a hint, and {astray} of them only for another skill."


class HintedSkills(Probe):
    """A skill's hint covers its examples

    Where GA has a routing hint for a skill, the skill's examples should get a hint. GA wants its rules
    narrow, so it is a defect only if none of them does. An example that loses its hint is a regression in the
    section above.
    """

    asks = SkillHints
    featured = ("CapoSkill", "ModesSkill")
    source = Hints.source
    convention = "The documentation of DefaultRoutingHintProvider asks for narrow rules."
    discovers = True
    # One more example without a hint is no defect.
    tolerates = ("semitone",)
    right_answer = always({_WITHOUT: 0, _SOME: True})
    mistakes = always(())

    def actual(self, reply: SkillHints, case: str) -> Answer:
        return {_WITHOUT: len(reply.without_any), _SOME: len(reply.without_any) < reply.count}

    def expected(self, case: str) -> Answer:
        if not case.isidentifier():
            raise ValueError("expected the name of a skill")
        return "a hint for its examples"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if isinstance(actual, list):  # Earlier answers name the examples that get none.
            return ok_if(not actual)
        return Verdict.CONVENTION if actual[_WITHOUT] and actual[_SOME] else ok_if(actual[_SOME])
