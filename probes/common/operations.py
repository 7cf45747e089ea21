"""The base of the probes that go through a table of small operations."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from harness import Adapter, Answer, Probe, Row, Verdict, explains
from probes.common.hooks import fact
from probes.common.inputs import among
from probes.common.judges import ok_if


class Rule:
    """The right result of an operation, and its inputs. Several arguments stand with commas between them."""

    def __init__(
        self, right: Callable[..., Answer], *inputs: str, fits: Callable[[Answer, Answer], bool] = operator.eq
    ) -> None:
        self.right, self.inputs, self.fits = right, inputs, fits


def _parts(case: str) -> list[str]:
    name, _, arguments = case.partition(": ")
    return [name, *arguments.split(", ")]


class Operations(Probe):
    """An input is like `sum: b, ##`. Only the table's are asked, since a type throws beyond its range."""

    # By the names of the adapter's `operations`.
    rules: ClassVar[Mapping[str, Rule]]
    actual = fact("result")

    def cases(self) -> Iterable[str]:
        return (f"{name}: {arguments}" for name, rule in self.rules.items() for arguments in rule.inputs)

    def question(self, case: str) -> Adapter:
        return self.asks(*_parts(case))

    def expected(self, case: str) -> Answer:
        name, _, arguments = case.partition(": ")
        rule = self.rules[among(self.rules, name)]
        return rule.right(*among(rule.inputs, arguments).split(", "))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(self.rules[_parts(case)[0]].fits(expected, actual))


def shown_in(finding: str, operation: str, test: Callable[[Row], object]) -> Callable[[Probe, Row], bool]:
    """A predicate for the answers of one operation."""
    return explains(finding)(
        lambda probe, row: row.answered and _parts(row.input)[0] == operation and bool(test(row))
    )


def signs_between(first: int, second: int) -> list[str]:
    holds = {"<": first < second, "<=": first <= second, ">": first > second, ">=": first >= second}
    return [sign for sign, is_true in holds.items() if is_true]
