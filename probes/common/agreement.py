"""The base of the probes that compare replies with each other, and not with the reference."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from harness import DECLINED, Adapter, Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if


class Agreement(MusicProbe):
    """`question` gives a call for each of the `sides`. The answer holds each side's `facts`."""

    source = "The relation itself"
    sides: ClassVar[tuple[str, ...]] = ("skill", "tool")
    # What rows show in place of a reference's answer.
    relation: ClassVar[str] = "the same answer twice"

    def facts(self, reply: Any, case: str) -> Answer:
        raise NotImplementedError

    def actual(self, reply: Sequence[Adapter], case: str) -> Answer:
        answers = (side.read(lambda answered: self.facts(answered, case)) for side in reply)
        return dict(zip(self.sides, answers, strict=True))

    def expected(self, case: str) -> Answer:
        self.question(case)
        return self.relation

    def side_shown(self, case: str, facts: Answer) -> Answer:
        """One side's facts in words."""
        return facts

    def shown(self, case: str, answer: Answer) -> Answer:
        if not isinstance(answer, dict):
            return answer
        return {side: own if own == DECLINED else self.side_shown(case, own) for side, own in answer.items()}

    def right_answer(self, case: str) -> Answer:
        return dict.fromkeys(self.sides, "1")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        first, *others = (actual[side] for side in self.sides)
        if DECLINED in (first, *others):
            return Verdict.DECLINED if self.claims(case) else Verdict.OK
        return ok_if(all(other == first for other in others))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        """Neither side is known to be right, so one disagreement is no worse than another."""
        return ()
