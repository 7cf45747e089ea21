"""The base of the probes that hold the parts of one reply against each other."""

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import fact
from probes.common.judges import ok_if


class SaysOneThing(MusicProbe):
    """The adapter's `statements` give each fact with every value that the reply has for it.

    So a repetition may be dropped or reworded, and only a contradiction fails.
    """

    source = "The reply itself"
    actual = fact("statements")
    # Whether the one value is right is for other probes to say.
    tolerates = ("semitone", "respelling", "other")

    def expected(self, case: str) -> Answer:
        self.right_answer(case)
        return "one value for each"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(not self.mistakes(case, actual))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [name for name, values in actual.items() if len(values) != 1]

    def shown(self, case: str, answer: Answer) -> Answer:
        return {name: ", but also ".join(values) for name, values in answer.items()}
