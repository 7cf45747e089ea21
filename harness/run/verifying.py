"""Which cases tell whether a finding is fixed: its own, and the passing ones next to them."""

from collections.abc import Collection, Sequence

from harness.model.answers import PASSING
from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.results.format import Run
from harness.run.selection import Selection, can_ask
from harness.system.errors import SetupError

# A probe's neighbours take about this long, and number between these two.
_NEIGHBOUR_SECONDS = 0.5
_FEWEST, _MOST = 10, 500


def selection_for(names: Collection[str], catalog: Catalog, runs: Sequence[Run]) -> Selection:
    rows = {row.key: row for run in reversed(runs) for row in run.rows}
    own = {row.key: row for run in runs for row in run.rows if any(name in names for name in row.findings)}
    if caseless := [name for name in names if not any(name in row.findings for row in own.values())]:
        raise SetupError(f"The baseline has no case of {caseless[0]}, so there is nothing to ask.")
    chosen: dict[str, Sequence[str] | None] = {}
    for probe in filter(None, map(catalog.find, sorted({name for name, _ in own}))):
        if probe.discovers:  # Only the whole list shows which case took the place of another.
            chosen[probe.name] = None
            continue
        cases = [case for name, case in own if name == probe.name]
        passing = [r for r in rows.values() if r.probe == probe.name and r.verdict in PASSING]
        wanted = dict.fromkeys([*cases, *_neighbours(probe, cases, passing)])
        chosen[probe.name] = [case for case in wanted if can_ask(probe, case)]
    return Selection(catalog, [catalog.probe(name) for name in chosen], chosen=chosen)


def _neighbours(probe: Probe, cases: list[str], passing: list[Row]) -> list[str]:
    """Those that are written most like the finding's cases come first."""
    known = {pair for case in cases for pair in _letter_pairs(case)}

    def strangeness(case: str) -> tuple[float, str]:
        pairs = _letter_pairs(case)
        return len(pairs - known) / len(pairs), case

    count = max(_FEWEST, min(_MOST, int(_NEIGHBOUR_SECONDS / probe.seconds_per_case)))
    return sorted((row.input for row in passing), key=strangeness)[:count]


def _letter_pairs(case: str) -> set[str]:
    return {f" {case} "[start : start + 2] for start in range(len(case) + 1)}
