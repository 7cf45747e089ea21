"""A finding follows its cases: one that failed under it and still fails keeps it."""

from dataclasses import replace

from harness.model.answers import DEFECTS
from harness.model.catalog import Catalog
from harness.model.judging import matching
from harness.model.rows import Row
from harness.results.format import Run, read_run
from harness.system.locations import BASELINE


def following(run: Run, catalog: Catalog, *earlier: Run | None) -> Run:
    """The run with what the earlier ones know of its failing cases, the nearest first."""
    known = [other for other in earlier if other]
    rows = [_followed(row, known, catalog) if row.verdict in DEFECTS else row for row in run.rows]
    # Most findings are known by the project's own baseline alone, which a user's may not descend from.
    strangers = {row.key for row in rows if row.unexplained and not any(row.key in k.by_key for k in known)}
    if strangers and catalog.is_bundled and BASELINE.exists() and not any(k.path == BASELINE for k in known):
        ours = [read_run(BASELINE)]
        rows = [_followed(row, ours, catalog) if row.key in strangers else row for row in rows]
    return replace(run, rows=rows)


def _followed(row: Row, earlier: list[Run], catalog: Catalog) -> Row:
    olds = [old for run in earlier if (old := run.by_key.get(row.key)) and old.finding in catalog.findings]
    same = (old for old in olds if old.actual == row.actual)
    return follow(row, next(same, olds[0]), catalog) if olds else row


def follow(row: Row, old: Row, catalog: Catalog) -> Row:
    """A failing row, given an earlier one of the same case."""
    if old.finding is None or row.finding == old.finding or row.verdict not in DEFECTS:
        return row
    same = row.actual == old.actual
    if row.finding is not None and (probe := catalog.find(row.probe)):
        # For the same answer a predicate overrules only another predicate, not what was accepted.
        tested = any(explanation.name == old.finding for explanation in probe.explanations)
        if not same or (tested and old.finding not in (match.name for match in matching(probe, row))):
            return row
    return replace(row, finding=old.finding, finding_changed=old.finding_changed or not same)
