"""A run's findings, the most harmful first."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.model.answers import UNJUDGED
from harness.model.catalog import Catalog
from harness.model.findings import Finding
from harness.model.rows import Row
from harness.results.fixes import Progress, Status, progress_of
from harness.results.format import Run


@dataclass(frozen=True)
class RankedFinding:
    finding: Finding
    # The rows that show it now.
    rows: list[Row]
    # How many cases were judged by the probes that show it.
    out_of: int
    status: Status
    example: Row | None
    progress: Progress

    def remark(self) -> str:
        """Empty for a finding that is simply open."""
        counts = self.progress.counts
        moved = sum(counts.values()) > len(self.rows) or self.status is not Status.OPEN
        parts = [self.progress.describe_counts()] if moved else []
        if changed := sum(row.finding_changed for row in self.rows):
            parts.append(f"{changed:,} with a changed answer")
        return "; ".join(
            [*parts, *([f"won't fix: {self.finding.wont_fix}"] if self.finding.wont_fix else [])]
        )


def rank_findings(run: Run, catalog: Catalog, baseline: Run | None = None) -> list[RankedFinding]:
    """Every finding that the run touches; for a whole run, every finding."""
    progress = progress_of(run, catalog, baseline)
    watchers = catalog.watchers
    complete = run.header.cases != "chosen" and not run.header.shard
    ranked = []
    for name, finding in catalog.findings.items():
        own, probes = progress.get(name, Progress()), watchers.get(name, set())
        cases = own.rows
        asked = any(row.key in run.by_key or (complete and row.probe in run.header.probes) for row in cases)
        watched = complete and bool(probes) and probes <= run.by_probe.keys()
        if not (asked or watched or (complete and run.header.whole and not probes)):
            continue
        rows = [row for row in own.failing if row.finding == name]
        out_of = sum(len(run.by_probe[probe]) for probe in {row.probe for row in rows})
        status = Status.FIXED if not cases and watched and _all_clear(run, probes) else own.status
        ranked.append(
            RankedFinding(finding, rows, out_of, status, simplest(rows, catalog) if rows else None, own)
        )
    return sorted(
        ranked,
        key=lambda r: (
            not r.rows,
            bool(r.finding.wont_fix),
            r.finding.severity,
            -len(r.rows),
            r.finding.name,
        ),
    )


def _all_clear(run: Run, probes: set[str]) -> bool:
    """Where no run recalls a finding's cases: whether no row of its probes could be one of them."""
    rows = (row for probe in probes for row in run.by_probe[probe])
    return not any(row.unexplained or row.verdict in UNJUDGED for row in rows)


def simplest(rows: Iterable[Row], catalog: Catalog) -> Row:
    """A case that its probe features, if there is one; else the shortest."""
    featured: dict[str, tuple[str, ...]] = {}

    def difficulty(row: Row) -> tuple[bool, bool, int, str, str]:
        if row.probe not in featured:
            probe = catalog.find(row.probe)
            featured[row.probe] = probe.featured if probe else ()
        return (
            row.finding_changed,
            row.input not in featured[row.probe],
            len(row.input),
            row.input,
            row.probe,
        )

    return min(rows, key=difficulty)
