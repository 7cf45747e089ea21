"""Users' own cases in a baseline. Its rows are their only home: later runs ask what it holds."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.model.reported import TOPIC, reported_probes
from harness.model.rows import Row
from harness.results.format import Run
from harness.system.errors import SetupError
from harness.system.progress import warn


def accepted_inputs(baseline_file: Path | None, probe: str) -> list[str]:
    """Without reading the other rows. Whoever reads the whole file reports its damage."""
    mark, inputs = json.dumps(probe).encode(), []
    if baseline_file and baseline_file.is_file():
        with baseline_file.open("rb") as lines:
            for line in lines:
                if mark in line:
                    with suppress(ValueError, LookupError, TypeError, RecursionError):
                        row = json.loads(line)
                        inputs += [str(row["input"])] if row["probe"] == probe else []
    return inputs


def own_rows(run: Run, catalog: Catalog) -> list[Row]:
    """Those that a user brought."""
    if not any(name.startswith(f"{TOPIC}.") for name in run.by_probe):
        return []
    declared = {probe.name: set(probe.declared_cases(full=True)) for probe in reported_probes(catalog)}
    return [row for row in run.rows if row.probe in declared and row.input not in declared[row.probe]]


def own_part(run: Run, probes: Sequence[Probe] | None, catalog: Catalog) -> Run:
    """The chosen cases of a run that a baseline can hold."""
    names = {probe.name for probe in reported_probes(catalog) if probes is None or probe in probes}
    taken = [row for row in run.rows if row.probe in names]
    if not taken:
        raise SetupError(
            "That run asked cases from a file. The baseline holds the probes' own cases, "
            "and those that name a skill, tool or closure in place of a probe."
        )
    if others := len(run.rows) - len(taken):
        warn(f"Cases of other probes are left out ({others:,}): the baseline holds their sweeps only.")
    return Run(run.header, taken)


def with_own_cases(old: Run | None, run: Run) -> Run:
    old = old or Run(replace(run.header, cases="default", probes={}), [])
    probes = run.by_probe.keys()
    origin = run.header.commit + ("-dirty" if run.header.dirty else "")
    commits = old.header.other_commits | dict.fromkeys(probes if origin != old.header.commit else (), origin)
    header = replace(
        old.header,
        # No digest for a new probe: with one, the lack of its own cases would look like an edit.
        probes=dict(sorted((dict.fromkeys(probes, "") | old.header.probes).items())),
        inputs=old.header.inputs | run.header.inputs,
        other_commits=dict(sorted(commits.items())),
    )
    return Run.sorted(header, (old.by_key | run.by_key).values())


def keeping_own_cases(old: Run | None, new: Run, catalog: Catalog) -> Run:
    """A run that was made before a case was accepted must not take it out again."""
    kept = [row for row in own_rows(old, catalog) if row.key not in new.by_key] if old else []
    return Run.sorted(new.header, [*new.rows, *kept]) if kept else new


def without_own_cases(run: Run, inputs: Sequence[str], catalog: Catalog) -> Run:
    own = own_rows(run, catalog)
    if strays := sorted(set(inputs) - {row.input for row in own}):
        raise SetupError(f"The baseline has no case of yours with the input {strays[0]!r}.")
    gone = {row.key for row in own if row.input in inputs}
    return Run(run.header, [row for row in run.rows if row.key not in gone])
