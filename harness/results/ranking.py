"""A run's findings, those that hurt users most first."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.model.answers import UNJUDGED
from harness.model.catalog import Catalog
from harness.model.findings import Finding, Inputs, Reach, Severity
from harness.model.probe import DIGEST
from harness.model.rows import Row
from harness.results.fixes import Progress, Status, progress_of
from harness.results.format import Run

# A finding that nobody has labelled yet counts as middling, so that it is neither first nor buried.
_REACH = {Reach.CHAT: 4, Reach.MCP: 3, Reach.API: 2, None: 2}
_HARM = {Severity.WRONG_ANSWER: 4, Severity.REFUSAL: 3, Severity.SPELLING: 2, Severity.DOCS: 1}
_INPUTS = {Inputs.ALL: 16, Inputs.EVERYDAY: 8, Inputs.OCCASIONAL: 3, None: 3, Inputs.RARE: 1}
_REACH_ORDER = [*_REACH, Reach.LIBRARY, Reach.DOCS, Reach.UNUSED]


def weight(finding: Finding) -> int:
    """How much users would gain from a fix. Zero keeps a finding out of the headline."""
    if finding.aside or finding.wont_fix:
        return 0
    return _REACH.get(finding.reach, 0) * _HARM[finding.severity] * _INPUTS[finding.inputs]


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
    complete = not run.header.is_part
    ranked = []
    for name, finding in catalog.findings.items():
        own = progress.get(name, Progress())
        probes = {probe for probe in watchers.get(name, ()) if not catalog.is_unproven(probe)}
        cases = own.rows
        asked = any(row.key in run.by_key or (complete and row.probe in run.header.probes) for row in cases)
        watched = complete and bool(probes) and probes <= run.by_probe.keys()
        if not (asked or watched or (complete and run.header.whole and name not in watchers)):
            continue
        rows = [row for row in own.failing if row.finding == name]
        out_of = sum(len(run.by_probe[probe]) for probe in {row.probe for row in rows})
        status = Status.FIXED if not cases and watched and _all_clear(run, probes) else own.status
        ranked.append(
            RankedFinding(finding, rows, out_of, status, simplest(rows, catalog) if rows else None, own)
        )
    return sorted(ranked, key=lambda item: (not item.rows, _place(item.finding)))


def _place(finding: Finding) -> tuple[int | str, ...]:
    """The number of cases has no part in it: that tells how wide our sweep is, not who is hurt."""
    return (
        bool(finding.wont_fix),
        finding.aside or "",
        -weight(finding),
        _REACH_ORDER.index(finding.reach),
        -_HARM[finding.severity] * _INPUTS[finding.inputs],
        finding.name,
    )


def _all_clear(run: Run, probes: set[str]) -> bool:
    """Where no run recalls a finding's cases: whether no row of its probes could be one of them."""
    rows = (row for probe in probes for row in run.by_probe[probe])
    return not any(row.unexplained or row.verdict in UNJUDGED for row in rows)


def simplest(rows: Iterable[Row], catalog: Catalog) -> Row:
    """Of the cases that can be read, one that its probe features, or else the shortest."""
    featured: dict[str, tuple[str, ...]] = {}

    def difficulty(row: Row) -> tuple[bool, bool, bool, int, str, str]:
        if row.probe not in featured:
            probe = catalog.find(row.probe)
            featured[row.probe] = probe.featured if probe else ()
        return (
            bool(DIGEST.search(row.input)),
            row.finding_changed,
            row.input not in featured[row.probe],
            len(row.input),
            row.input,
            row.probe,
        )

    return min(rows, key=difficulty)
