"""Probes that have yet to meet the real code: their rows are counted apart from all others."""

from collections.abc import Iterable

from harness.model.answers import Verdict
from harness.model.catalog import Catalog
from harness.model.rows import Row
from harness.results.format import Run

LEADS = (
    "This check was written from GA's sources and has yet to meet the running code. "
    "Its failures are leads, not accusations, and fail no gate."
)
WAITING = "This revision lacks what the check asks, which is no gap in the run."


def is_waiting(rows: Iterable[Row]) -> bool:
    """Of an unproven probe's rows: whether the revision lacks its entry point."""
    return all(row.verdict is Verdict.ABSENT for row in rows)


def proven_rows(run: Run, catalog: Catalog) -> list[Row]:
    unproven = {name for name in run.by_probe if catalog.is_unproven(name)}
    return [row for row in run.rows if row.probe not in unproven]
