"""Lays a probe's rows out on the grid that its `axes` describe."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from harness.model.answers import PASSING
from harness.model.probe import Probe
from harness.model.rows import Row

MAX_COLUMNS, MAX_CELLS = 32, 3600
# Featured cases often stray from a sweep; a label with so few cases beside the fullest is a stray.
_STRAY_SHARE = 0.1


@dataclass(frozen=True)
class HeatMap:
    """The labels that are drawn."""

    rows: list[str]
    columns: list[str]
    # Whether to draw the columns downwards, where a page has room for them.
    turned: bool


def heat_map(probe: Probe, rows: Sequence[Row]) -> HeatMap | None:
    """None unless the rows spread over two dimensions."""
    places = {row.input: place for row in rows if (place := place_of(probe, row.input))}
    if not places:
        return None
    # The sweep's own order (roots by pitch, say) shows patterns that the alphabet hides.
    ordered = [places[case] for case in dict.fromkeys([*probe.cases(), *places]) if case in places]
    failing = [places[row.input] for row in rows if row.verdict not in PASSING and row.input in places]

    def labels(axis: int, limit: int) -> list[str]:
        return _labels((place[axis] for place in ordered), (place[axis] for place in failing), limit)

    turned = len(labels(1, MAX_CELLS)) > max(MAX_COLUMNS, len(labels(0, MAX_CELLS)))
    across = labels(int(not turned), MAX_COLUMNS)
    down = labels(int(turned), MAX_CELLS // len(across))
    if len(across) < 2 or len(down) < 2:
        return None
    return HeatMap(across, down, turned) if turned else HeatMap(down, across, turned)


def place_of(probe: Probe, case: str) -> tuple[str, str] | None:
    try:
        return probe.axes(case)
    except (ValueError, LookupError):  # A discovered input need not have the sweep's form.
        return None


def _labels(labels: Iterable[str], failing: Iterable[str], limit: int) -> list[str]:
    """Of too many, those with the most failures stay."""
    sizes, failures = Counter(labels), Counter(failing)
    least = _STRAY_SHARE * max(sizes.values())
    wanted = [label for label, size in sizes.items() if size >= least or failures[label]]
    kept = set(sorted(wanted, key=lambda label: -failures[label])[:limit])
    return [label for label in wanted if label in kept]
