"""The bases of the probes that judge whatever a reply happens to state."""

from typing import ClassVar

from harness import Answer
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import always, fact
from probes.common.reading import ascii_names


class TrueRemarks(MusicProbe):
    """`expected` gives every fact that may be stated. A reply may leave any out, and none may be untrue."""

    actual = fact("remarks")
    judge = faultless

    def truth(self, case: str, actual: Answer) -> Answer:
        return self.expected(case)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        right = self.truth(case, actual)
        return [name for name, value in actual.items() if value != str(right.get(name))]

    def right_answer(self, case: str) -> Answer:
        return {name: str(value) for name, value in self.expected(case).items()}


class OwnRemarks(TrueRemarks):
    """`truth` follows from the reply's main fact, so the rest is judged even where a chord was misread.

    That fact, and a refusal, are another probe's to judge.
    """

    source = "The reply's own main fact, and the reference for what follows from it"
    # An answer that agrees with itself.
    example: ClassVar[dict[str, str]]
    claims = always(False)
    expected = always("nothing untrue")

    def right_answer(self, case: str) -> Answer:
        return self.example


def echoed(case: str, actual: Answer, *names: str) -> dict[str, str]:
    """Those of the named facts that repeat a part of the question, and always in the same way."""
    asked = "".join(ascii_names(case).lower().split())
    return {name: actual[name] for name in names if "".join(actual.get(name, "\0").lower().split()) in asked}


def first_stated(actual: Answer, name: str) -> str:
    return str(actual[name].partition(" / ")[0])
