"""How far each finding is fixed, by what became of its cases."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from harness.model.answers import DECLINED, PASSING, UNJUDGED
from harness.model.catalog import Catalog
from harness.model.rows import Row
from harness.model.worsening import refusals
from harness.results.format import Run
from harness.results.successors import successors


class Status(StrEnum):
    OPEN = "open"
    PARTLY_FIXED = "partly fixed"
    NOT_JUDGED = "not judged"
    FIXED = "fixed"


@dataclass
class Progress:
    right: list[Row] = field(default_factory=list)
    refused: list[Row] = field(default_factory=list)
    # Under this finding or, by now, under another.
    failing: list[Row] = field(default_factory=list)
    # Absent, unreadable, no longer listed, or not asked.
    unjudged: list[Row] = field(default_factory=list)

    @property
    def status(self) -> Status:
        passing = self.right or self.refused
        if self.failing:
            return Status.PARTLY_FIXED if passing else Status.OPEN
        return Status.FIXED if passing and not self.unjudged else Status.NOT_JUDGED

    @property
    def counts(self) -> dict[str, int]:
        return {
            "now right": len(self.right),
            "now refused": len(self.refused),
            "still failing": len(self.failing),
            "not judged": len(self.unjudged),
        }

    def describe_counts(self) -> str:
        return ", ".join(f"{count:,} {name}" for name, count in self.counts.items() if count) or "no case"

    def as_data(self) -> dict[str, Any]:
        return {"status": self.status} | {name.replace(" ", "_"): n for name, n in self.counts.items()}

    @property
    def rows(self) -> list[Row]:
        return [*self.right, *self.refused, *self.failing, *self.unjudged]

    def join(self, other: "Progress") -> None:
        """Adds the other's cases, but for those that are here already."""
        known = {row.key for row in self.rows}
        for name, rows in vars(other).items():
            vars(self)[name] += [row for row in rows if row.key not in known]

    def add(self, row: Row) -> None:
        if row.verdict in PASSING:
            (self.refused if is_refusal(row) else self.right).append(row)
        else:
            (self.unjudged if row.verdict in UNJUDGED else self.failing).append(row)


def is_refusal(row: Row) -> bool:
    """Whether GA said no, and rightly or not."""
    return row.actual == DECLINED or refusals(row.actual) > refusals(row.expected)


def progress_of(run: Run, catalog: Catalog, *earlier: Run | None) -> dict[str, Progress]:
    """For each finding that any of the runs has a case of. The earlier ones know the cases that are gone."""
    names = {row.key: {*row.findings} for row in run.rows if row.findings}
    gone: dict[str, dict[tuple[str, str], Row]] = defaultdict(dict)
    for old in filter(None, earlier):
        pairs = successors(old, run, catalog)
        for row in (row for row in old.rows if row.finding):
            now = run.by_key.get(row.key) or pairs.get(row.key)
            if now is None:
                gone[str(row.finding)][row.key] = row
            elif now.finding is None or now.actual != row.actual:
                names.setdefault(now.key, set()).add(str(row.finding))
    progress: dict[str, Progress] = defaultdict(Progress)
    for key in sorted(names):
        for name in names[key]:
            progress[name].add(run.by_key[key])
    for name, rows in gone.items():
        progress[name].unjudged += rows.values()
    return dict(progress)
