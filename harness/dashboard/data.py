"""The rows as the page's script reads them: columns of numbers, with each text stored once."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from harness.dashboard.heat_maps import HeatMap, heat_map, place_of
from harness.dashboard.tally import MARKS
from harness.model.answers import DEFECTS, UNJUDGED
from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.model.triage import Triage, read_triage
from harness.report.cells import MEANINGS, answers, picture
from harness.report.changes import cells_of
from harness.report.questions import Questions, as_put
from harness.results.changes import Change, Comparison
from harness.results.format import Run, outcome_of
from harness.results.ranking import RankedFinding

# Every row has the first, and few have the second. The scripts name the same fields.
_COLUMNS = ("probe", "input", "expected", "actual", "verdict", "finding", "row", "column")
_SPARSE = ("change", "regression", "before", "words", "url", "asked", "picture")
_ANSWER_CHARACTERS = 10_000


def case_data(
    run: Run, catalog: Catalog, comparison: Comparison | None, questions: Questions
) -> dict[str, Any]:
    """The first `count` rows are the run's; the rest are cases that only the baseline has."""
    changes = {change.row.key: change for change in comparison.changes} if comparison else {}
    rows = [*run.rows, *(change.row for change in changes.values() if change.new is None)]
    targets = {row.probe: row.target for row in rows}
    probes = {name: catalog.find(name) for name in targets}
    maps = {name: heat_map(probe, run.by_probe.get(name, [])) for name, probe in probes.items() if probe}
    texts = {"": 0}
    columns: dict[str, list[int]] = {name: [] for name in _COLUMNS}
    sparse: dict[str, dict[int, int]] = {name: {} for name in _SPARSE}
    for index, row in enumerate(rows):
        probe = probes[row.probe]
        place = place_of(probe, row.input) if probe and maps[row.probe] else None
        both = answers(row, _ANSWER_CHARACTERS, probe)
        facts = (row.probe, row.input, *both, outcome_of(row), row.finding or "", *(place or ("", "")))
        for name, text in zip(_COLUMNS, facts, strict=True):
            columns[name].append(texts.setdefault(text, len(texts)))
        for name, text in _extras(row, probe, changes.get(row.key), questions).items():
            if text:
                sparse[name][index] = texts.setdefault(text, len(texts))
    return {
        "count": len(run.rows),
        "texts": list(texts),
        "columns": columns | sparse,
        "marks": MARKS,
        "meanings": MEANINGS,
        "defects": sorted(DEFECTS),
        "unjudged": sorted(UNJUDGED),
        "probes": {
            name: _probe(probes[name], name, maps.get(name))
            | {"target": target, "url": questions.places.url(target), "file": questions.places.path(target)}
            for name, target in targets.items()
        },
    }


def _extras(row: Row, probe: Probe | None, change: Change | None, questions: Questions) -> dict[str, str]:
    extras: dict[str, str] = {}
    if (words := questions.text(row)) != row.input:
        extras |= {"words": words, "url": questions.url(row)}
    if change:
        extras["change"] = change.kind
        extras["regression"] = (change.reason or change.kind) if change.is_regression else ""
        extras["before"] = cells_of(change)[1] if change.old else ""
    if probe and row.verdict in DEFECTS:
        extras |= {"asked": as_put(probe, row.input), "picture": picture(probe, row) or ""}
    return extras


def _probe(probe: Probe | None, name: str, grid: HeatMap | None) -> dict[str, Any]:
    return {
        "title": probe.title if probe else name,
        "rule": probe.rule if probe else "",
        "source": probe.source if probe else "",
        "unproven": bool(probe and probe.unproven),
        "map": asdict(grid) if grid else None,
    }


def finding_data(
    ranked: Sequence[RankedFinding], run: Run, catalog: Catalog, questions: Questions
) -> list[dict[str, Any]]:
    """Those that a row shows, in the order of their rank."""
    triage, shown = read_triage(catalog), [item for item in ranked if item.rows]
    examples = [questions.clearest(item.rows).key for item in shown]
    wanted = set(examples)
    position = {row.key: index for index, row in enumerate(run.rows) if row.key in wanted}
    return [
        _finding(item, triage, questions) | {"rank": rank, "example": position[key]}
        for rank, (item, key) in enumerate(zip(shown, examples, strict=True), 1)
    ]


def _finding(item: RankedFinding, triage: Triage, questions: Questions) -> dict[str, Any]:
    finding = item.finding
    return {
        **{name: getattr(finding, name) for name in ("name", "title", "cause", "file", "symbol", "through")},
        "url": finding.file and questions.places.file_url(finding.file),
        "harm": finding.severity.label,
        "reach": finding.reach or "unknown",
        "aside": finding.aside or "",
        "caveat": finding.aside.caveat if finding.aside else "",
        "theme": finding.theme,
        "themeTitle": triage.theme(finding.theme).title,
        "upstream": [
            {"number": str(entry.number), "url": entry.url, "text": f"{entry.name}, {entry.standing}"}
            for entry in triage.upstream(finding)
        ],
        "cases": len(item.rows),
        "outOf": item.out_of,
        "state": f"{item.status}: {remark}" if (remark := item.remark()) else "",
    }
