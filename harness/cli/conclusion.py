"""How `run` and `merge` end: compare with the baseline, write the folder, print, and choose the status."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from harness.checkout.choice import GaChoice
from harness.cli.app import AS_BASELINE_SAYS, CHANGED, say, say_all, say_json
from harness.cli.options import ProjectOptions, ReportOptions
from harness.dashboard.repeat import repeat_options
from harness.model.answers import UNJUDGED, show
from harness.model.catalog import Catalog
from harness.publish import publish
from harness.report.changes import as_data, terminal_lines
from harness.report.markdown import clip, plural
from harness.report.unproven import proven_rows
from harness.results.changes import Comparison
from harness.results.comparing import compare, require_overlap
from harness.results.format import Run, count_refused, count_verdicts, describe_counts, outcome_of
from harness.results.history import Night
from harness.run.recorder import Answered
from harness.system.output import write_files

_SHOWN_PROBLEMS = 10
_SHOWN_USER_CASES = 50


def conclude(
    answered: Answered,
    baseline: Run | None,
    project: ProjectOptions,
    catalog: Catalog,
    options: ReportOptions,
    history: Sequence[Night],
    asked: GaChoice | None = None,
) -> int:
    """`asked` is the GA that has just answered, if one has."""
    run, out = answered.run, options.out
    if baseline is None and run.header.cases == "chosen":
        baseline = Run(run.header, [])  # The user's cases are a check of their own.
    comparison = compare(baseline, run, catalog) if baseline else None
    publish(run, out, catalog, answered.quotes, baseline)
    # A shard may be dealt no case; `merge` then judges the whole.
    is_gated = run.header.cases != "chosen" and (run.rows or not run.header.shard)
    if comparison and is_gated and not (answered.unrecorded or comparison.fails(options.fail_on)):
        require_overlap(comparison)
    if options.html:
        from harness.dashboard.page import render_dashboard

        repeat = repeat_options(run.header, asked, baseline=project.baseline, probes=project.probes)
        write_files(out, render_dashboard(run, catalog, comparison, history, repeat, answered.quotes))
    if options.as_json:
        say_json(_as_data(answered, comparison, out))
    else:
        say_all(_summary(answered, comparison, project.baseline_file, catalog))
        say(f"Reports: {out / 'README.md'}" + (f" and {out / 'index.html'}" if options.html else ""))
    changed = comparison is None or comparison.fails(options.fail_on) or answered.unrecorded
    return CHANGED if changed else AS_BASELINE_SAYS


def _as_data(answered: Answered, comparison: Comparison | None, out: Path) -> dict[str, object]:
    rows = answered.run.rows
    return asdict(answered.run.header) | {
        "count": len(rows),
        "verdicts": count_verdicts(rows),
        "refused": count_refused(rows),
        "unexplained": sum(row.unexplained for row in rows),
        "unrecorded": answered.unrecorded,
        "builds": answered.builds_made,
        "cached": answered.from_cache,
        "changes": as_data(comparison) if comparison else None,
        "out": str(out),
    }


def _summary(
    answered: Answered, comparison: Comparison | None, baseline_file: Path, catalog: Catalog
) -> Iterator[str]:
    rows = answered.run.rows
    reused = " (nothing that matters changed since it was last asked)" if answered.from_cache else ""
    yield answered.run.header.describe() + reused
    yield f"{plural(len(rows), 'case')}: {describe_counts(rows)}" if rows else "No case was judged."
    if answered.run.header.cases == "chosen":
        for row in rows[:_SHOWN_USER_CASES]:
            answers = f"GA {clip(show(row.actual))}, expected {clip(show(row.expected))}"
            yield f"  {outcome_of(row)}: {row.probe} {row.input!r}: {answers}"
    proven = proven_rows(answered.run, catalog)
    if waiting := len(rows) - len(proven):
        yield f"{waiting:,} of them are from probes that have yet to meet the real code, and gate nothing"
    if unexplained := sum(row.unexplained for row in proven):
        yield f"{plural(unexplained, 'failing case')} with no known cause; the reports list them first"
    unjudged = {row.probe: row for row in reversed(proven) if row.verdict in UNJUDGED}
    for name in sorted(unjudged)[:_SHOWN_PROBLEMS]:
        row = unjudged[name]
        reason = clip(answered.reasons.get(row.key, ""), 900)
        yield f"{row.verdict}: {name} {clip(row.input)!r} {reason}".rstrip()
    if len(unjudged) > _SHOWN_PROBLEMS:
        yield f"and {plural(len(unjudged) - _SHOWN_PROBLEMS, 'more probe')} with cases that were not judged"
    for name, case in answered.unrecorded[:_SHOWN_PROBLEMS]:
        yield f"not recorded: {name} {case!r}"
    if answered.unrecorded:
        yield f"The baseline lacks {plural(len(answered.unrecorded), 'case')}: run live, then `accept`."
    if comparison is None:
        yield f"There is no baseline at {baseline_file}, so every case is new. `accept` creates it."
    elif rows or comparison.changes:
        yield f"Against the baseline ({comparison.old.header.revision}): {comparison.describe_counts()}"
        yield from terminal_lines(comparison)
