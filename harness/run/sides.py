"""The two sides of a diff: a stored run, `baseline`, a revision, or a checkout with uncommitted work."""

from dataclasses import replace
from pathlib import Path

from harness.checkout.builder import Builder
from harness.checkout.working_copy import inspect_working_copy
from harness.model.answers import Verdict
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.results.changes import Comparison
from harness.results.comparing import require_overlap
from harness.results.format import Run, read_run, results_file
from harness.system.errors import MissingHostError, SetupError

BASELINE_SIDE = "baseline"


def checkout_named(side: str) -> Path | None:
    return Path(side) if side and side != BASELINE_SIDE and (Path(side) / ".git").exists() else None


def stored_run(side: str, baseline_file: Path) -> Run | None:
    """None when the side is something to build."""
    if side == BASELINE_SIDE:
        return read_run(baseline_file)
    if checkout_named(side):
        return None
    if side and results_file(Path(side)).is_file():
        return read_run(Path(side))
    if side.endswith(".jsonl") or side.startswith((".", "~")) or Path(side).is_absolute():
        raise SetupError(f"{side} is not a results file, a folder that holds one, or a git checkout.")
    return None


def build_of(side: str, builder: Builder) -> Build:
    """It stays safe from the cache's trimming until the builder ends."""
    checkout = checkout_named(side)
    return builder.enter_context(
        builder.working_copy(checkout) if checkout else builder.revision(builder.resolve(side))
    )


def as_checkout(run: Run, old: str, new: str, builder: Builder) -> Run | None:
    """A revision's run stands for a checkout in which nothing that matters differs from it."""
    if checkout_named(old) or not (checkout := checkout_named(new)) or builder.choice.assemblies:
        return None
    copy = inspect_working_copy(checkout, builder.subject)
    if copy.dirty or builder.choice.repo or builder.key_of(copy.commit) != builder.key_of(run.header.commit):
        return None
    return replace(run, header=replace(run.header, commit=copy.commit))


def check_judged(comparison: Comparison, catalog: Catalog, allow_missing_hosts: bool) -> None:
    """Two sides that lack the same program agree on its probes without having answered."""
    require_overlap(comparison)
    for host in () if allow_missing_hosts else catalog.subject.hosts:
        names = [name for name, probe in catalog.probes.items() if catalog.host_of(probe) == host]
        sides = [
            [row for n in names for row in run.by_probe.get(n, ())]
            for run in (comparison.old, comparison.new)
        ]
        if all(rows and all(row.verdict is Verdict.ABSENT for row in rows) for rows in sides):
            raise MissingHostError(
                f"Every case of {host} is absent on both sides. Build it, or pass --allow-missing-hosts."
            )
