"""A finding follows its cases: one that still fails keeps it, and one that does not remembers it."""

from dataclasses import replace

from harness.model.answers import DEFECTS, PASSING
from harness.model.catalog import Catalog
from harness.model.judging import matching
from harness.model.rows import CaseKey, Row
from harness.results.format import Run, read_run
from harness.results.successors import successors
from harness.system.locations import BASELINE


def following(run: Run, catalog: Catalog, *earlier: Run | None) -> Run:
    """The run with what the earlier ones know of its cases, the nearest first."""
    known = [_by_new_key(other, run, catalog) for other in earlier if other]
    rows = [_followed(row, known, catalog) for row in run.rows]
    # Most findings are known by the project's own baseline alone, which a user's may not descend from.
    strangers = {row.key for row in rows if row.unexplained and not any(row.key in k for k in known)}
    has_ours = any(other and other.path == BASELINE for other in earlier)
    if strangers and catalog.is_bundled and BASELINE.exists() and not has_ours:
        ours = [read_run(BASELINE).by_key]
        rows = [_followed(row, ours, catalog) if row.key in strangers else row for row in rows]
    return replace(run, rows=rows)


def follow(row: Row, old: Row, catalog: Catalog) -> Row:
    """A row, given an earlier one of the same case."""
    if row.verdict in DEFECTS and row.finding != old.finding and _keeps(row, old, catalog):
        changed = old.finding_changed or row.actual != old.actual
        row = replace(row, finding=old.finding, finding_changed=changed)
    # The same answer under another finding was filed anew, and the same reply can pass only by a milder rule.
    # Neither fixes anything.
    is_same = row.actual == old.actual or bool(row.text and row.text == old.text)
    is_excused = row.verdict in PASSING and row.input == old.input and is_same
    refiled = is_excused or (row.finding is not None and row.actual == old.actual)
    names = {*row.formerly, *old.formerly, *([] if refiled or not old.finding else [old.finding])}
    formerly = tuple(sorted(names - {row.finding}))
    return row if formerly == row.formerly else replace(row, formerly=formerly)


def _keeps(row: Row, old: Row, catalog: Catalog) -> bool:
    if old.finding not in catalog.findings:
        return False
    if row.finding is None or not (probe := catalog.find(row.probe)):
        return True
    matches = {match.name for match in matching(probe, row)}
    if row.finding not in matches:  # It came from an earlier run too.
        return bool(row.actual == old.actual)
    # For the same answer, a predicate overrules only another predicate, and not what was accepted.
    tested = any(explanation.name == old.finding for explanation in probe.explanations)
    return row.actual == old.actual and (not tested or old.finding in matches)


def _by_new_key(old: Run, new: Run, catalog: Catalog) -> dict[CaseKey, Row]:
    return old.by_key | {row.key: old.by_key[key] for key, row in successors(old, new, catalog).items()}


def _followed(row: Row, known: list[dict[CaseKey, Row]], catalog: Catalog) -> Row:
    olds = [old for rows in known if (old := rows.get(row.key)) and (old.finding or old.formerly)]
    if len(olds) > 1:
        olds = [next((old for old in olds if old.finding and old.actual == row.actual), olds[0])]
    return follow(row, olds[0], catalog) if olds else row
