"""Whether each skill answers its own example prompts."""

from collections.abc import Iterator, Sequence

from harness import DECLINED, Answer, Row, Table, Verdict
from probes.common.judges import ok_if
from probes.examples.base import EverySkill, by_skill
from probes.ga.skills.any_skill import AnySkill

_ANSWERED, _SEARCHES, _ASKS = "answered", "starts its search", "asks for a chord"


class Answers(EverySkill):
    """A skill answers its own examples

    The reply must have more than the low confidence that marks a refusal; other topics judge what it says.
    A skill that works on a chord may ask for one when the example names none. Skills that need a language
    model, the network or an index are not run. The shortest-path skill is stopped where its search begins.
    """

    asks = AnySkill
    right = _ANSWERED
    seconds_per_case = 0.01

    def actual(self, reply: AnySkill, case: str) -> Answer:
        if reply.searches:
            return _SEARCHES
        return _ANSWERED if reply.answers else _ASKS if reply.lacks_a_chord else DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (_ANSWERED, _SEARCHES, _ASKS))

    def summary(self, rows: Sequence[Row]) -> Iterator[str | Table]:
        declined, asking = (sum(row.actual == answer for row in rows) for answer in (DECLINED, _ASKS))
        groups = by_skill(rows)
        yield (
            f"The {len(groups)} skills that were run reply with low confidence to {declined + asking} of "
            f"their {len(rows)} examples. Of those, {asking} name no chord and rightly get a request for one."
        )
        counts = [
            (name, len(own), sum(row.actual == DECLINED for row in own)) for name, own in groups.items()
        ]
        failing = sorted((line for line in counts if line[2]), key=lambda line: -line[2] / line[1])
        yield Table(("skill", "examples", "declined"), failing, "The skills that decline their own examples:")
