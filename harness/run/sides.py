"""The two sides of a diff: a stored run, `baseline`, a revision, or a checkout with uncommitted work."""

from dataclasses import replace
from pathlib import Path

from harness.checkout.builder import Builder
from harness.results.format import Run, read_run, results_file
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.system.errors import SetupError

BASELINE_SIDE = "baseline"


def checkout_named(side: str) -> Path | None:
    return Path(side) if side and side != BASELINE_SIDE and (Path(side) / ".git").exists() else None


def stored_run(side: str, baseline_file: Path, selection: Selection) -> Run | None:
    """None when the side is something to build."""
    if side == BASELINE_SIDE:
        return _restricted(read_run(baseline_file), selection)
    if checkout_named(side):
        return None
    if side and results_file(Path(side)).is_file():
        return _restricted(read_run(Path(side)), selection)
    if side.endswith(".jsonl") or side.startswith((".", "~")) or Path(side).is_absolute():
        raise SetupError(f"{side} is not a results file, a folder that holds one, or a git checkout.")
    return None


def live_run(side: str, builder: Builder, selection: Selection, settings: RunSettings) -> Run:
    checkout = checkout_named(side)
    with (
        builder.working_copy(checkout)
        if checkout
        else builder.revision(builder.repository.resolve(side)) as build
    ):
        return run_or_reuse(build, selection, settings).run


def _restricted(run: Run, selection: Selection) -> Run:
    if selection.whole:
        return run
    names = {probe.name for probe in selection.probes if run.header.whole or probe.name in run.header.probes}
    probes = {name: run.header.probes.get(name, "") for name in sorted(names)}
    return Run(
        replace(run.header, probes=probes, whole=False), [row for row in run.rows if row.probe in names]
    )
