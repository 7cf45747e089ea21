"""What differs between two runs, and whose doing it is."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from harness.model.answers import PASSING
from harness.model.probe import Probe
from harness.model.rows import Row, group_by
from harness.results.fixes import Progress, is_refusal
from harness.results.format import Run


class Kind(StrEnum):
    """In the order in which they are reported."""

    REGRESSED = "regressed"
    LOST = "no longer judged"
    EDITED = "edited by hand"
    FIXED = "fixed"
    STILL_WRONG = "changed but still wrong"
    STILL_RIGHT = "changed but still right"
    UNREAD = "changed, not judged"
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
    # The two have different inputs when a reworded case is paired with its successor.
    old: Row | None
    new: Row | None
    # Why it is a regression, where the verdicts do not say.
    reason: str = ""
    # Why the change is meant, if it was acknowledged. It then fails nothing.
    intended: str = ""
    # For printing its answers.
    probe: Probe | None = field(default=None, compare=False, repr=False)

    @property
    def row(self) -> Row:
        row = self.new or self.old
        assert row is not None
        return row

    @property
    def finding(self) -> str | None:
        return (self.old if self.kind in (Kind.FIXED, Kind.LOST) and self.old else self.row).finding

    @property
    def now_refuses(self) -> bool:
        return self.kind is Kind.FIXED and is_refusal(self.row)

    @property
    def is_regression(self) -> bool:
        if self.intended:
            return False
        if self.kind in (Kind.NEW, Kind.GONE):
            # An example that GA adds and fails, or passes and drops, is as bad as one that breaks.
            is_bad = (self.row.verdict in PASSING) == (self.kind is Kind.GONE)
            return is_bad and self.origin is not Origin.HARNESS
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
    def label(self) -> str:
        return self.kind.upper() if self.is_regression else self.kind

    def examples(self, count: int | None) -> list[Change]:
        return sorted(self.changes, key=_order_shown)[:count]

    @property
    def example(self) -> Change:
        return min(self.changes, key=_order_shown)


def _order_shown(change: Change) -> tuple[bool, int]:
    """Regressions first, then short inputs."""
    return not change.is_regression, len(change.row.input)


@dataclass(frozen=True)
class Gap:
    """Cases that were not compared."""

    why: str
    cases: int
    probes: list[str]
    # Whether it keeps the comparison from passing.
    fails: bool = False


@dataclass(frozen=True)
class Unprobed:
    """What the new side adds or changes and no probe runs. It fails no gate."""

    entry_points: list[str] = field(default_factory=list)
    # File -> line numbers.
    lines: dict[str, list[int]] = field(default_factory=dict)


@dataclass(frozen=True)
class Comparison:
    old: Run
    new: Run
    changes: list[Change]
    # Cases that were judged on both sides, and those of them whose reply changed in wording alone.
    compared: int = 0
    reworded: int = 0
    gaps: list[Gap] = field(default_factory=list)
    # Failing rows of probes that have yet to meet the real code.
    leads: list[Row] = field(default_factory=list)
    # The findings that the changes touch.
    findings: dict[str, Progress] = field(default_factory=dict)
    unprobed: Unprobed = field(default_factory=Unprobed)

    @cached_property
    def groups(self) -> list[Group]:
        grouped = group_by(self.changes, lambda c: (c.kind, c.row.probe, c.finding, c.origin))
        groups = [Group(*key, changes) for key, changes in grouped.items()]
        order = list(Kind)
        return sorted(
            groups, key=lambda g: (not g.is_regression, order.index(g.kind), -len(g.changes), g.probe)
        )

    @property
    def counts(self) -> dict[Kind, int]:
        counts = Counter(change.kind for change in self.changes)
        return {kind: counts[kind] for kind in Kind if counts[kind]}

    @property
    def regressions(self) -> int:
        return sum(change.is_regression for change in self.changes)

    @property
    def fixes(self) -> dict[str, int]:
        refusing = sum(change.now_refuses for change in self.changes)
        return {"now right": self.counts.get(Kind.FIXED, 0) - refusing, "now refuses": refusing}

    @property
    def is_partial(self) -> bool:
        return any(gap.fails for gap in self.gaps)

    def describe_counts(self) -> str:
        parts = {kind: f"{count:,} {kind}" for kind, count in self.counts.items()}
        if self.fixes["now refuses"]:
            parts[Kind.FIXED] += f" ({', '.join(f'{n:,} {how}' for how, n in self.fixes.items())})"
        text = ", ".join(parts.values()) or "no change"
        return f"{text} in the part that was compared" if self.is_partial else text

    def fails(self, fail_on: FailOn) -> bool:
        unmeant = any(not change.intended for change in self.changes)
        return self.is_partial or bool(unmeant if fail_on is FailOn.CHANGE else self.regressions)
