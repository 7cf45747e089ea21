"""One judged case."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from harness.model.answers import DECLINED, DEFECTS, Answer, Verdict, verdict_without_answer

CaseKey = tuple[str, str]
_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True, slots=True)
class Row:
    probe: str
    target: str
    input: str
    expected: Answer
    actual: Answer
    verdict: Verdict
    finding: str | None = None
    # Set on reading when the stored row is not the one that was recorded.
    edited: bool = field(default=False, compare=False)
    # The case keeps its finding, but its answer is no longer the one that the finding was given for.
    finding_changed: bool = False
    # Digests of the reply: of its notes, chords and numbers, and of all of it. Empty in format 1.
    facts: str = ""
    text: str = ""
    # Findings under which the case once failed.
    formerly: tuple[str, ...] = ()

    @property
    def key(self) -> CaseKey:
        return (self.probe, self.input)

    @property
    def topic(self) -> str:
        return self.probe.partition(".")[0]

    @property
    def findings(self) -> tuple[str, ...]:
        """Those that this is a case of, now or formerly."""
        return (self.finding, *self.formerly) if self.finding else self.formerly

    @property
    def unexplained(self) -> bool:
        return self.verdict in DEFECTS and self.finding is None

    @property
    def answered(self) -> bool:
        """Whether `actual` holds facts, and not the mark of a refusal, an error or a gap."""
        return self.actual != DECLINED and verdict_without_answer(self.actual) is None


def group_by(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    """Rows, or what is made of them, under their keys. Both keep their order."""
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
