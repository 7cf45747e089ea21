"""Pairs a case that GA stopped listing with the one that took its place, such as a reworded prompt."""

from collections.abc import Callable

from harness.model.answers import PASSING, UNJUDGED
from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.model.rows import CaseKey, Row, group_by
from harness.results.format import Run

_Test = Callable[[Row, Row], bool]


def successors(old: Run, new: Run, catalog: Catalog) -> dict[CaseKey, Row]:
    """The key of a gone case -> its successor's row."""
    pairs: dict[CaseKey, Row] = {}
    if old.header.is_part or new.header.is_part:
        return pairs
    for name in old.by_probe.keys() & new.by_probe.keys():
        gone, added = (
            [row for row in one.by_probe[name] if row.key not in other.by_key and row.verdict not in UNJUDGED]
            for one, other in ((old, new), (new, old))
        )
        if gone and added and (probe := catalog.find(name)) and probe.discovers:
            declared = set(probe.declared_cases(full=True))
            gone, added = ([row for row in rows if row.input not in declared] for rows in (gone, added))
            pairs |= _paired(probe, gone, added)
    return pairs


def _paired(probe: Probe, gone: list[Row], added: list[Row]) -> dict[CaseKey, Row]:
    def same_answer(old: Row, new: Row) -> bool:
        return (old.expected, old.actual, old.verdict) == (new.expected, new.actual, new.verdict)

    def related(old: Row, _: Row) -> bool:
        return probe.family(old.input) is not None

    # The surest first. Like goes with like before a passing case is said to have broken.
    tests: list[_Test] = [
        lambda old, new: same_answer(old, new) and old.facts == new.facts,
        same_answer,
        lambda old, new: related(old, new) and (old.verdict in PASSING) == (new.verdict in PASSING),
        related,
    ]
    families = group_by(added, lambda row: probe.family(row.input))
    pairs: dict[CaseKey, Row] = {}
    for test in tests:
        for old in (row for row in gone if row.key not in pairs):
            free = families.get(probe.family(old.input), [])
            if new := next((row for row in free if test(old, row)), None):
                pairs[old.key] = new
                free.remove(new)
    return pairs
