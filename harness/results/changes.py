"""What differs between two runs, and whose doing it is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from harness.model.answers import PASSING, UNJUDGED, Verdict
from harness.model.catalog import Catalog
from harness.model.rows import Row
from harness.results.format import RECORDED, Header, Run


class Kind(StrEnum):
    """In the order in which they are reported."""

    REGRESSED = "regressed"
    LOST = "no longer judged"
    EDITED = "edited by hand"
    FIXED = "fixed"
    STILL_WRONG = "changed but still wrong"
    STILL_RIGHT = "changed but still right"
    NEW = "new"
    GONE = "gone"


class Origin(StrEnum):
    GA = "GA"
    HARNESS = "our probes or reference"
    EITHER = "GA or our probes"
    FILE = "the results file"


class FailOn(StrEnum):
    CHANGE = "change"
    REGRESSION = "regression"


@dataclass(frozen=True)
class Change:
    kind: Kind
    origin: Origin
    old: Row | None
    new: Row | None

    @property
    def row(self) -> Row:
        row = self.new or self.old
        assert row is not None
        return row

    @property
    def finding(self) -> str | None:
        return (self.old if self.kind is Kind.FIXED and self.old else self.row).finding

    @property
    def is_regression(self) -> bool:
        if self.kind is Kind.NEW:
            # An example prompt that GA adds and then fails is as bad as an old one that breaks.
            return self.row.verdict not in PASSING and self.origin is not Origin.HARNESS
        return self.kind in (Kind.REGRESSED, Kind.LOST, Kind.EDITED)


@dataclass(frozen=True)
class Group:
    kind: Kind
    probe: str
    finding: str | None
    origin: Origin
    changes: list[Change]

    @property
    def is_regression(self) -> bool:
        return any(change.is_regression for change in self.changes)

    @property
    def example(self) -> Change:
        return min(self.changes, key=lambda change: (not change.is_regression, len(change.row.input)))


@dataclass(frozen=True)
class Comparison:
    old: Run
    new: Run
    changes: list[Change]

    @cached_property
    def groups(self) -> list[Group]:
        grouped: dict[tuple[Kind, str, str | None, Origin], list[Change]] = {}
        for change in self.changes:
            grouped.setdefault((change.kind, change.row.probe, change.finding, change.origin), []).append(
                change
            )
        groups = [Group(*key, changes) for key, changes in grouped.items()]
        order = list(Kind)
        return sorted(
            groups, key=lambda g: (not g.is_regression, order.index(g.kind), -len(g.changes), g.probe)
        )

    @property
    def counts(self) -> dict[Kind, int]:
        counts = Counter(change.kind for change in self.changes)
        return {kind: counts[kind] for kind in Kind if counts[kind]}

    def describe_counts(self) -> str:
        return ", ".join(f"{count:,} {kind}" for kind, count in self.counts.items()) or "no change"

    def fails(self, fail_on: FailOn) -> bool:
        return any(fail_on is FailOn.CHANGE or change.is_regression for change in self.changes)


def compare(old: Run, new: Run, catalog: Catalog) -> Comparison:
    """Compares what both runs set out to ask: a run of one topic says nothing about the others."""
    changes: list[Change] = []
    for name in sorted({*old.by_probe, *new.by_probe}):
        if _covers(old.header, name) and _covers(new.header, name) or new.header.cases == "chosen":
            changes.extend(_ProbeComparison(name, old, new, catalog).changes())
    return Comparison(old, new, changes)


def _covers(header: Header, probe: str) -> bool:
    return header.whole or probe in header.probes


def _kind(old: Row, new: Row) -> Kind | None:
    if old.edited or new.edited:
        return Kind.EDITED
    if (old.actual, old.verdict, old.expected, old.finding) == (
        new.actual,
        new.verdict,
        new.expected,
        new.finding,
    ):
        return None
    if new.verdict in UNJUDGED:
        return None if old.verdict is new.verdict else Kind.LOST
    if old.verdict in UNJUDGED:
        return Kind.NEW
    if old.verdict in PASSING:
        return Kind.STILL_RIGHT if new.verdict in PASSING else Kind.REGRESSED
    return Kind.FIXED if new.verdict in PASSING else Kind.STILL_WRONG


class _ProbeComparison:
    def __init__(self, name: str, old: Run, new: Run, catalog: Catalog) -> None:
        self._name, self._old, self._new = name, old, new
        self._probe = catalog.find(name)

    def changes(self) -> Iterator[Change]:
        before = {row.input: row for row in self._old.by_probe.get(self._name, ())}
        after = self._new.by_probe.get(self._name, [])
        for new in after:
            if old := before.pop(new.input, None):
                if kind := _kind(old, new):
                    yield Change(kind, self._origin_of(kind, old, new), old, new)
            elif change := self._added(new):
                yield change
        unjudged = any(row.verdict in UNJUDGED for row in after)
        for old in before.values():
            if self._would_ask(self._new.header, old):
                origin = self._origin_of_case_list
                yield Change(
                    Kind.LOST if unjudged and origin is not Origin.HARNESS else Kind.GONE, origin, old, None
                )

    def _added(self, row: Row) -> Change | None:
        if self._new.header.cases == "chosen":
            return None if row.verdict in PASSING else Change(Kind.NEW, Origin.GA, None, row)
        if self._would_ask(self._old.header, row):
            return Change(Kind.NEW, self._origin_of_case_list, None, row)
        # Beyond what the old run asked, only a failure without a known cause is news.
        if self._new.header.cases == "full" and (row.unexplained or row.verdict is Verdict.UNREADABLE):
            return Change(Kind.NEW, Origin.GA, None, row)
        return None

    def _would_ask(self, header: Header, row: Row) -> bool:
        if header.cases == "chosen" or header.shard:
            return False
        return header.cases == "full" or row.input not in self._only_in_full_runs

    @cached_property
    def _only_in_full_runs(self) -> set[str]:
        return set(self._probe.more_cases()) - set(self._probe.declared_cases()) if self._probe else set()

    @property
    def _origin_of_case_list(self) -> Origin:
        asked_by_both = all(self._name in run.header.probes for run in (self._old, self._new))
        discovered = self._probe is not None and self._probe.discovers
        return self._origin_of_answer if discovered and asked_by_both else Origin.HARNESS

    @cached_property
    def _origin_of_answer(self) -> Origin:
        old, new = self._old.header, self._new.header
        if old.probes.get(self._name) == new.probes.get(self._name):
            return Origin.GA
        commits = {header.other_commits.get(self._name, header.commit) for header in (old, new)}
        same_ga = len(commits) == 1 and not (old.dirty or new.dirty)
        same_build = old.assemblies == new.assemblies or new.source == RECORDED
        return Origin.HARNESS if same_ga and same_build else Origin.EITHER

    def _origin_of(self, kind: Kind, old: Row, new: Row) -> Origin:
        if kind is Kind.EDITED:
            return Origin.FILE
        return Origin.HARNESS if old.actual == new.actual else self._origin_of_answer
