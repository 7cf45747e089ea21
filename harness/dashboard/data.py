"""The rows as the page's script reads them: columns of numbers, with each text stored once."""

from typing import Any

from harness.dashboard.heat_maps import HeatMap, heat_map
from harness.dashboard.tally import MARKS
from harness.model.answers import DEFECTS, PASSING, show
from harness.model.catalog import Catalog
from harness.report.cells import answers
from harness.results.changes import Comparison
from harness.results.format import Run

# model.js names the same fields.
_FIELDS = ("probe", "input", "expected", "actual", "verdict", "finding", "change", "before", "cell")
_NO_CELL = -1


def page_data(run: Run, catalog: Catalog, comparison: Comparison | None) -> dict[str, Any]:
    """The first `count` rows are the run's; the rest are cases that only the baseline has."""
    changes = {change.row.key: change for change in comparison.changes} if comparison else {}
    rows = [*run.rows, *(change.row for change in changes.values() if change.new is None)]
    maps = {
        name: grid
        for name, group in run.by_probe.items()
        if (probe := catalog.find(name)) and (grid := heat_map(probe, group))
    }
    texts = {"": 0}
    columns: list[list[int]] = [[] for _ in _FIELDS]
    for index, row in enumerate(rows):
        change = changes.get(row.key)
        before = f"{show(change.old.actual)} [{change.old.verdict}]" if change and change.old else ""
        facts = (
            row.probe,
            row.input,
            *answers(row, 10_000, catalog.find(row.probe)),
            row.verdict,
            row.finding or "",
        )
        for column, text in zip(columns, (*facts, change.kind if change else "", before), strict=False):
            column.append(texts.setdefault(text, len(texts)))
        grid = maps.get(row.probe) if index < len(run.rows) else None
        columns[-1].append(grid.cells.get(row.input, _NO_CELL) if grid else _NO_CELL)
    targets = {row.probe: row.target for row in rows}
    shown = {row.finding for row in rows}
    return {
        "count": len(run.rows),
        "texts": list(texts),
        "columns": dict(zip(_FIELDS, columns, strict=True)),
        "marks": MARKS,
        "passing": sorted(PASSING),
        "defects": sorted(DEFECTS),
        "probes": {name: _probe(name, target, catalog, maps.get(name)) for name, target in targets.items()},
        "findings": {name: finding.title for name, finding in catalog.findings.items() if name in shown},
    }


def _probe(name: str, target: str, catalog: Catalog, grid: HeatMap | None) -> dict[str, Any]:
    probe = catalog.find(name)
    return {
        "target": target,
        "title": probe.title if probe else name,
        "rule": probe.rule if probe else "",
        "source": probe.source if probe else "",
        "map": {"lines": grid.lines, "columns": grid.columns} if grid else None,
    }
