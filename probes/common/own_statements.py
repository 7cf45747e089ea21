"""The base of the probes that judge a reply by its own main fact."""

from collections.abc import Mapping
from typing import Any, ClassVar

from harness import Answer
from probes.common.hooks import always
from probes.common.reading import ascii_names
from probes.common.statements import Statements


class OwnStatements(Statements):
    """The rest of a reply is thus judged even where a chord was misread.

    The main fact, and a refusal, are another probe's to judge.
    """

    source = "The reply's own main fact, and the reference for what follows from it"
    # An answer that agrees with itself.
    example: ClassVar[dict[str, str]]
    claims = always(False)
    expected = always("nothing untrue")

    def follows(self, case: str, actual: Answer) -> Mapping[str, Any]:
        """Each label's right value."""
        raise NotImplementedError

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        right = self.follows(case, actual)
        return [label for label, said in actual.items() if said != str(right.get(label))]

    def right_answer(self, case: str) -> Answer:
        return self.example


def first_stated(actual: Answer, label: str) -> str:
    return str(actual.get(label, "").partition(" / ")[0])


def name_echoed(case: str, actual: Answer) -> dict[str, str]:
    """The reply's name for its subject, if that is a part of the question."""
    name = first_stated(actual, "name")
    return {"name": name} if name.lower() in ascii_names(case).lower() else {}
