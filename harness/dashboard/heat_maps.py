"""Lays a probe's rows out on the grid that its `axes` describe."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from harness.model.answers import PASSING
from harness.model.probe import Probe
from harness.model.rows import Row

MAX_LINES, MAX_COLUMNS = 48, 64
# Featured cases often stray from a sweep; a label with so few cases beside the fullest is a stray.
_STRAY_SHARE = 0.1


@dataclass(frozen=True)
class HeatMap:
    lines: list[str]
    columns: list[str]
    # Input -> line * len(columns) + column.
    cells: dict[str, int]


def heat_map(probe: Probe, rows: Sequence[Row]) -> HeatMap | None:
    """None unless the rows spread over two dimensions."""
    places = {row.input: place for row in rows if (place := _place(probe, row.input))}
    if not places:
        return None
    # The sweep's own order (roots by pitch, say) shows patterns that the alphabet hides.
    ordered = [case for case in dict.fromkeys([*probe.cases(), *places]) if case in places]
    failing = [row.input for row in rows if row.verdict not in PASSING and row.input in places]
    lines, columns = (
        _labels((places[case][axis] for case in ordered), (places[case][axis] for case in failing), limit)
        for axis, limit in enumerate((MAX_LINES, MAX_COLUMNS))
    )
    if len(lines) < 2 or len(columns) < 2:
        return None
    cells = {
        case: lines[line] * len(columns) + columns[column]
        for case, (line, column) in places.items()
        if line in lines and column in columns
    }
    return HeatMap(list(lines), list(columns), cells)


def _place(probe: Probe, case: str) -> tuple[str, str] | None:
    try:
        return probe.axes(case)
    except (ValueError, LookupError):  # A discovered input need not have the sweep's form.
        return None


def _labels(labels: Iterable[str], failing: Iterable[str], limit: int) -> dict[str, int]:
    """Label -> position. Of too many, those with the most failures stay."""
    sizes, failures = Counter(labels), Counter(failing)
    least = _STRAY_SHARE * max(sizes.values())
    wanted = [label for label, size in sizes.items() if size >= least or failures[label]]
    kept = set(sorted(wanted, key=lambda label: -failures[label])[:limit])
    return {label: index for index, label in enumerate(label for label in wanted if label in kept)}
