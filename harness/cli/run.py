"""`run`: ask, judge, compare with the baseline, write the reports."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.answers import UNJUDGED
from harness.changes import Comparison, FailOn, compare
from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_all, say_json
from harness.cli.options import Full, GaOptions, Gate, Json, PaceOptions, ProjectOptions
from harness.results import count_verdicts, describe_counts

if TYPE_CHECKING:
    from harness.answering import Answered

_SHOWN_PROBLEMS = 10


@command("run")
def run(
    names: Annotated[list[str] | None, Argument(metavar="[TOPIC or PROBE]...", show_default=False)] = None,
    *,
    out: Annotated[Path, Option(metavar="DIR", help="Where results.jsonl and the reports go.")] = Path(
        "ga-results"
    ),
    full: Full = False,
    shard: Annotated[str | None, Option(metavar="I/N", help="Ask one part of N; `merge` joins them.")] = None,
    fail_on: Gate = FailOn.CHANGE,
    as_json: Json = False,
    source: GaOptions,
    pace: PaceOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's answers and write the reports. With no GA named, judge the recorded answers."""
    from harness.answering import answer
    from harness.publish import check_destination, publish
    from harness.report.changes import as_data
    from harness.selection import Selection

    catalog = project.catalog()
    selection = Selection.named(catalog, names or [], full, shard)
    check_destination(out, catalog, project.baseline_file)
    baseline = project.baseline_if_any()
    answered = answer(source.choice(), selection, baseline, pace.pace())
    comparison = compare(baseline, answered.run, catalog) if baseline else None
    publish(answered.run, out, catalog, answered.quotes)
    if as_json:
        say_json(
            asdict(answered.run.header)
            | {
                "count": len(answered.run.rows),
                "verdicts": count_verdicts(answered.run.rows),
                "unexplained": sum(row.unexplained for row in answered.run.rows),
                "unrecorded": answered.unrecorded,
                "builds": answered.builds_made,
                "cached": answered.from_cache,
                "changes": as_data(comparison) if comparison else None,
                "out": str(out),
            }
        )
    else:
        say_all(_summary(answered, comparison))
        say(f"Reports: {out / 'README.md'}")
    return (
        CHANGED
        if comparison is None or comparison.fails(fail_on) or answered.unrecorded
        else AS_BASELINE_SAYS
    )


def _summary(answered: "Answered", comparison: Comparison | None) -> Iterator[str]:
    from harness.report.changes import terminal_lines
    from harness.report.markdown import clip, plural

    rows = answered.run.rows
    reused = " (nothing that matters changed since it was last asked)" if answered.from_cache else ""
    yield answered.run.header.describe() + reused
    yield f"{plural(len(rows), 'case')}: {describe_counts(rows)}"
    if unexplained := sum(row.unexplained for row in rows):
        yield f"{plural(unexplained, 'failing case')} with no known cause; the reports list them first"
    unjudged = {row.probe: row for row in reversed(rows) if row.verdict in UNJUDGED}
    for name in sorted(unjudged)[:_SHOWN_PROBLEMS]:
        row = unjudged[name]
        reason = clip(answered.reasons.get(row.key, ""), 300)
        yield f"{row.verdict}: {name} {clip(row.input)!r} {reason}".rstrip()
    for name, case in answered.unrecorded[:_SHOWN_PROBLEMS]:
        yield f"not recorded: {name} {case!r}"
    if answered.unrecorded:
        yield f"The baseline lacks {plural(len(answered.unrecorded), 'case')}: run live, then `accept`."
    if comparison is None:
        yield "There is no baseline yet, so every case is new. `accept` makes this run the baseline."
    else:
        yield f"Against the baseline ({comparison.old.header.revision}): {comparison.describe_counts()}"
        yield from terminal_lines(comparison)
