"""Changes that a pull request means to make: lines of `NAME: REASON` or `PROBE INPUT: REASON`."""

from dataclasses import replace
from pathlib import Path

from harness.model.catalog import Catalog, unknown_name
from harness.results.changes import Change, Comparison, Kind
from harness.system.errors import SetupError
from harness.system.files import decode_text
from harness.system.progress import warn

# A probe or a finding, and an input or nothing.
Acknowledgements = dict[tuple[str, str], str]


def read_acknowledgements(path: Path, catalog: Catalog) -> Acknowledgements:
    reasons: Acknowledgements = {}
    for number, line in enumerate(decode_text(path.read_bytes()).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            what, _, reason = line.strip().partition(": ")
            name, _, case = what.partition(" ")
            if not reason.strip():
                raise SetupError(f"{path}, line {number}, gives no reason. Write `NAME: why it is meant`.")
            if not catalog.find(name) and name not in catalog.findings:
                error = unknown_name("probe or finding", name, [*catalog.probes, *catalog.findings])
                raise SetupError(f"{path}, line {number}: {error}")
            reasons[name, case.strip()] = reason.strip()
    return reasons


def acknowledged(comparison: Comparison, reasons: Acknowledgements) -> Comparison:
    used = set()

    def marked(change: Change) -> Change:
        names = (change.row.probe, change.finding or "")
        keys = [(name, case) for name in names for case in (change.row.input, "") if (name, case) in reasons]
        used.update(keys)
        return (
            replace(change, intended=reasons[keys[0]]) if keys and change.kind is not Kind.EDITED else change
        )

    comparison = replace(comparison, changes=list(map(marked, comparison.changes)))
    for key in sorted(reasons.keys() - used):
        warn(f"{' '.join(key).strip()} is acknowledged, but did not change.")
    return comparison
