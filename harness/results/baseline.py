"""Makes a run, or a part of one, the baseline."""

from collections.abc import Sequence
from dataclasses import replace

from harness.model.answers import UNJUDGED, Verdict
from harness.model.catalog import Catalog, unknown_name
from harness.model.judging import judge_answer
from harness.model.rows import Row
from harness.results.following import following
from harness.results.format import LIVE, Run, describe_counts
from harness.results.reported import keeping_own_cases, own_part, with_own_cases
from harness.results.successors import successors
from harness.system.errors import SetupError


def check_acceptable(run: Run, catalog: Catalog) -> None:
    header = run.header
    if header.source != LIVE:
        raise SetupError("That run is recorded. Only a live run (--ga or --ref) can become the baseline.")
    if header.shard:
        raise SetupError(f"That run is shard {header.shard}. Join the shards with `merge` first.")
    if header.is_stale:
        raise SetupError(
            f"That run's assemblies were stale. {header.assemblies['stale']} Build and run again."
        )
    if not run.rows:
        raise SetupError("That run holds no case.")
    if edited := next((row for row in run.rows if row.edited), None):
        raise SetupError(f"That run was edited by hand at {edited.probe} {edited.input!r}. Run again.")
    _check_against_probes(run, catalog)


def _check_against_probes(run: Run, catalog: Catalog) -> None:
    """This also covers format 1, whose seals protect the answers alone."""
    why = "It was edited, or the probes have changed since. Run again."
    for probe in filter(None, map(catalog.find, {*run.header.probes, *run.by_probe})):
        rows = run.by_probe.get(probe.name, [])
        lacking = set(probe.declared_cases(run.header.cases == "full")) - {row.input for row in rows}
        if run.header.cases != "chosen" and (lacking or not rows):
            raise SetupError(f"That run lacks {probe.name} {min(lacking, default='(any)')!r}. {why}")
        for row in rows:
            again = judge_answer(probe, row.input, row.actual)
            if (row.expected, row.verdict) != (again.expected, again.verdict):
                raise SetupError(f"That run judges {probe.name} {row.input!r} otherwise than we do. {why}")


def accepted(
    old: Run | None, run: Run, catalog: Catalog, names: Sequence[str], findings: Sequence[str]
) -> Run:
    """The new baseline. With names or findings, or from a partial run, the rest of the old one stays."""
    if run.header.cases == "chosen":
        if findings:
            raise SetupError("--finding cannot take a part of a run of your own cases.")
        run = own_part(run, catalog.select(names) if names else None, catalog)
    check_acceptable(run, catalog)
    run = following(run, catalog, old)
    if run.header.cases == "chosen":
        return with_own_cases(old, run)
    return keeping_own_cases(old, _with_part(old, run, catalog, names, findings), catalog)


def _with_part(
    old: Run | None, run: Run, catalog: Catalog, names: Sequence[str], findings: Sequence[str]
) -> Run:
    if not names and not findings and (old is None or run.header.whole):
        return run
    if old is None:
        raise SetupError(
            "There is no baseline to take a part into. Accept a run without --probe or --finding."
        )
    if run.header.cases != old.header.cases:
        raise SetupError("A part of a --full run cannot join a default baseline, nor the reverse.")
    probes = {probe.name for probe in catalog.select(names)} if names else set(run.header.probes)
    if missing := sorted(probes - run.header.probes.keys()):
        raise SetupError(f"That run did not ask {missing[0]}.")
    taken = {row.key for row in (*old.rows, *run.rows) if row.probe in probes}
    if findings:
        seen = {row.finding for row in (*old.rows, *run.rows) if row.finding}
        for name in findings:
            if name not in seen:
                raise unknown_name("finding in either run", name, seen)
        taken &= {row.key for row in (*old.rows, *run.rows) if row.finding in findings}
        taken |= {row.key for key, row in successors(old, run, catalog).items() if key in taken}
        probes = {probe for probe, _ in taken}
    rows = [row for row in old.rows if row.key not in taken] + [row for row in run.rows if row.key in taken]
    origin = run.header.commit + ("-dirty" if run.header.dirty else "")
    commits = old.header.other_commits | dict.fromkeys(probes, origin)
    header = replace(
        old.header,
        probes=dict(sorted((old.header.probes | {name: run.header.probes[name] for name in probes}).items())),
        inputs=old.header.inputs | run.header.inputs,
        other_commits={
            name: commit for name, commit in sorted(commits.items()) if commit != old.header.commit
        },
    )
    return Run.sorted(header, rows)


def filed_under(run: Run, finding: str, probes: Sequence[str], inputs: Sequence[str]) -> tuple[Run, int]:
    """The run with its unexplained rows of these probes, and of these inputs if any, under the finding."""
    keys = {
        row.key
        for row in run.rows
        if row.unexplained and row.probe in probes and row.input in (inputs or [row.input])
    }
    if strays := sorted(set(inputs) - {case for _, case in keys}):
        raise SetupError(f"No unexplained row has the input {strays[0]!r}.")
    if not keys:
        raise SetupError(f"There is no unexplained row to put under {finding}.")
    rows = [
        replace(row, finding=finding, formerly=tuple(name for name in row.formerly if name != finding))
        if row.key in keys
        else row
        for row in run.rows
    ]
    return Run(run.header, rows), len(keys)


def newly_unjudged(old: Run | None, new: Run, catalog: Catalog) -> list[Row]:
    known: dict[tuple[str, str], Verdict] = {row.key: row.verdict for row in old.rows} if old else {}
    rows = (row for row in new.rows if row.verdict in UNJUDGED and known.get(row.key) is not row.verdict)
    return [row for row in rows if not catalog.is_unproven(row.probe)]


def refuse_unjudged(rows: list[Row]) -> None:
    if rows:
        raise SetupError(
            f"The baseline would stop watching cases ({describe_counts(rows)}), such as {rows[0].probe} "
            f"{rows[0].input!r}. Mend the adapter or the build, or pass --allow-unjudged."
        )
