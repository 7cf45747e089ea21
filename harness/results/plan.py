"""Open findings in groups: by the change that would clear them, or by anything else that they share."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from harness.model.findings import Finding
from harness.model.triage import Triage
from harness.results.ranking import RankedFinding, weight

_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True)
class Change:
    """One piece of work, and the open findings that it would clear, the worst first."""

    title: str
    about: str
    topic: str
    items: list[RankedFinding]

    @property
    def weight(self) -> int:
        return _total(self.items)


def grouped(
    ranked: Iterable[RankedFinding], keys: Callable[[Finding], Iterable[_Key]]
) -> dict[_Key, list[RankedFinding]]:
    """The findings that a case shows, under each of their keys; the weightiest group first."""
    groups: dict[_Key, list[RankedFinding]] = {}
    for item in ranked:
        for key in keys(item.finding) if item.rows else ():
            groups.setdefault(key, []).append(item)
    return dict(sorted(groups.items(), key=lambda group: -_total(group[1])))


def best_changes(ranked: Iterable[RankedFinding], triage: Triage) -> list[Change]:
    """Those that would help a user, the best first. A finding that names no change is one by itself."""
    wanted = (item for item in ranked if not (item.finding.aside or item.finding.wont_fix))
    changes = []
    for (name, _), items in grouped(wanted, _change_key).items():
        if name:
            label = triage.change(name)
            changes.append(Change(label.title, label.about, label.topic, items))
        else:
            changes.append(Change(f"Fix: {items[0].finding.title}", "", "", items))
    return [change for change in changes if change.weight]


def _change_key(finding: Finding) -> list[tuple[str, str]]:
    return [(finding.change, "" if finding.change else finding.name)]


def _total(items: Iterable[RankedFinding]) -> int:
    return sum(weight(item.finding) for item in items)
