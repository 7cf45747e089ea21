"""A finding is a cause in GA; a row is one of its symptoms."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVar

from harness.model.rows import Row

Predicate = Callable[[Any, Row], bool]
_Method = TypeVar("_Method", bound=Callable[[Any, Row], bool])
_MARK = "explained_finding"


class Severity(IntEnum):
    """Ordered by harm, the worst first."""

    WRONG_ANSWER = 1
    REFUSAL = 2
    SPELLING = 3
    DOCS = 4

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class Finding:
    """`name` and `title` never change: results files and GA's issue tracker refer to them."""

    name: str
    title: str
    cause: str
    severity: Severity
    file: str
    symbol: str
    issue: int | None = None


def explains(finding: Finding) -> Callable[[_Method], _Method]:
    """Marks a probe's method as the test of whether a failing row is a symptom of `finding`."""

    def mark(method: _Method) -> _Method:
        setattr(method, _MARK, finding)
        return method

    return mark


def explanations_of(probe_class: type) -> list[tuple[Finding, Predicate]]:
    """A class's marked methods in source order, its own before those it inherits."""
    members: dict[str, Any] = {}
    for owner in probe_class.__mro__:
        for name, member in vars(owner).items():
            members.setdefault(name, member)
    return [(getattr(member, _MARK), member) for member in members.values() if hasattr(member, _MARK)]
