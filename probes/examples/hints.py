"""The routing hints that the skills' example prompts get."""

from collections.abc import Iterable, Sequence

from harness import Answer, Row, Verdict
from probes.common.judges import ok_if
from probes.examples.base import EverySkill
from probes.ga.services.routing_hints import ExampleHints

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
