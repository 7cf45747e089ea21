"""A run's findings, the most harmful first."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.model.answers import UNJUDGED
from harness.model.catalog import Catalog
from harness.model.findings import Finding
from harness.model.rows import Row
from harness.results.format import Run


@dataclass(frozen=True)
class RankedFinding:
    finding: Finding
    rows: list[Row]
    # How many cases were judged by the probes that show it.
    out_of: int
    # `open`; `fixed` when no row is left; `not judged` when a probe that could show it gave no verdict.
    status: str
    example: Row | None


def rank_findings(run: Run, catalog: Catalog) -> list[RankedFinding]:
    """Every finding that a probe of this run could have shown."""
    symptoms: dict[str | None, list[Row]] = {}
    for row in run.rows:
        symptoms.setdefault(row.finding, []).append(row)
    watchers: dict[Finding, set[str]] = {}
    shown = [(mark.name, probe.name) for probe in catalog.probes.values() for mark in probe.explanations]
    for name, probe_name in {*shown, *((row.finding, row.probe) for row in run.rows)}:
        if name in catalog.findings:
            watchers.setdefault(catalog.findings[name], set()).add(probe_name)
    judged = {name for name, rows in run.by_probe.items() if not any(row.verdict in UNJUDGED for row in rows)}
    complete = run.header.cases != "chosen" and not run.header.shard
    ranked = []
    for finding, probes in watchers.items():
        if rows := symptoms.get(finding.name):
            out_of = sum(len(run.by_probe[name]) for name in {row.probe for row in rows})
            ranked.append(RankedFinding(finding, rows, out_of, "open", simplest(rows, catalog)))
        elif complete and probes <= run.by_probe.keys():
            ranked.append(RankedFinding(finding, [], 0, "fixed" if probes <= judged else "not judged", None))
    return sorted(ranked, key=lambda r: (not r.rows, r.finding.severity, -len(r.rows), r.finding.name))


def simplest(rows: Iterable[Row], catalog: Catalog) -> Row:
    """A case that its probe features, if there is one; else the shortest."""
    featured: dict[str, tuple[str, ...]] = {}

    def difficulty(row: Row) -> tuple[bool, int, str, str]:
        if row.probe not in featured:
            probe = catalog.find(row.probe)
            featured[row.probe] = probe.featured if probe else ()
        return (row.input not in featured[row.probe], len(row.input), row.input, row.probe)

    return min(rows, key=difficulty)
