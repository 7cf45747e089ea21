"""A finding is a cause in GA; a row is one of its symptoms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, TypeVar

from harness.model.rows import Row

Predicate = Callable[[Any, Row], bool]
_Method = TypeVar("_Method", bound=Callable[[Any, Row], bool])
_MARK = "explanation"


class Severity(IntEnum):
    """Ordered by harm, the worst first."""

    WRONG_ANSWER = 1
    REFUSAL = 2
    SPELLING = 3
    DOCS = 4

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


class Reach(StrEnum):
    """The widest way by which the mistake gets to someone."""

    CHAT = "chat"
    MCP = "MCP"
    API = "API"
    LIBRARY = "library only"
    UNUSED = "unused"
    DOCS = "docs"


class Inputs(StrEnum):
    """How common the questions are that show the mistake."""

    ALL = "all"
    EVERYDAY = "everyday"
    OCCASIONAL = "occasional"
    RARE = "rare"


class Aside(StrEnum):
    """Why a finding is kept out of the headline, however far it reaches."""

    TASTE = "taste"
    DELIBERATE = "deliberate"

    @property
    def caveat(self) -> str:
        return "This is a matter of taste." if self is Aside.TASTE else "The source chooses this on purpose."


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
    # Why GA's maintainer leaves it as it is.
    wont_fix: str = ""
    # Upstream issues and pull requests besides `issue`.
    also: tuple[int, ...] = ()
    reach: Reach | None = None
    # The caller that gives it that reach, where its own file does not tell.
    through: str = ""
    inputs: Inputs | None = None
    aside: Aside | None = None
    # Names in the triage files: the kind of mistake, and the piece of work that would clear it.
    theme: str = ""
    change: str = ""

    @property
    def route(self) -> str:
        return f"{self.reach or 'unknown'}{f', through {self.through}' if self.through else ''}"

    @property
    def numbers(self) -> tuple[int, ...]:
        """Of all its upstream issues and pull requests."""
        return (self.issue, *self.also) if self.issue else tuple(self.also)


@dataclass(frozen=True)
class Explanation:
    """A probe's test of whether a failing row is a symptom of the finding of that name."""

    name: str
    matches: Predicate
    # The findings that it wins against where both match.
    over: tuple[str, ...] = ()
    # Set when the finding is declared in Python, and not in a data file.
    declared: Finding | None = None


def explains(finding: Finding | str, over: str | Sequence[str] = ()) -> Callable[[_Method], _Method]:
    """Marks a probe's method as a predicate. It sees every failing row, refusals and errors too."""
    name, declared = (finding, None) if isinstance(finding, str) else (finding.name, finding)

    def mark(method: _Method) -> _Method:
        beaten = (over,) if isinstance(over, str) else tuple(over)
        setattr(method, _MARK, Explanation(name, method, beaten, declared))
        return method

    return mark


def explanations_of(probe_class: type) -> list[Explanation]:
    """A class's marked methods in source order, its own before those it inherits."""
    members: dict[str, Any] = {}
    for owner in probe_class.__mro__:
        for name, member in vars(owner).items():
            members.setdefault(name, member)
    marks = (getattr(member, _MARK, None) for member in members.values())
    return [mark for mark in marks if isinstance(mark, Explanation)]
