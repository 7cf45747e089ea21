"""Which cases tell whether a finding is fixed: its own, and the passing ones next to them."""

from collections.abc import Collection, Mapping, Sequence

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
    targets = {row.probe: row.target for row in rows.values()}
    for probe in _concerned({name for name, _ in own}, targets, catalog):
        if probe.discovers:  # Only the whole list shows which case took the place of another.
            chosen[probe.name] = None
            continue
        cases = [case for name, case in own if name == probe.name]
        passing = [r for r in rows.values() if r.probe == probe.name and r.verdict in PASSING]
        neighbours = _neighbours(probe, cases or [case for _, case in own], passing)
        if wanted := [case for case in dict.fromkeys([*cases, *neighbours]) if can_ask(probe, case)]:
            chosen[probe.name] = wanted
    return Selection(catalog, [catalog.probe(name) for name in chosen], chosen=chosen)


def _concerned(own: set[str], targets: Mapping[str, str], catalog: Catalog) -> list[Probe]:
    """A fix that suits one rule can break another, so every probe of the same entry point is concerned.

    They are found by the rows' targets, which spares loading the other topics.
    """
    asked = {targets[name] for name in own}
    probes = filter(None, (catalog.find(name) for name in sorted(targets) if targets[name] in asked))
    return [probe for probe in probes if probe.name in own or not probe.unproven]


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
