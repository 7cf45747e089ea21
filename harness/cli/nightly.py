"""`nightly`: all that the scheduled workflow does."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from harness.changes import FailOn, compare
from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say_all, say_json
from harness.cli.options import BuildOptions, Gate, Json, PaceOptions, ProjectOptions
from harness.errors import HarnessError
from harness.locations import RESULTS_NAME
from harness.progress import warn
from harness.results import count_verdicts, read_run, write_run

SUMMARY_NAME = "summary.md"
ENVELOPE_NAME = "quality-snapshot.json"
JUNIT_NAME = "junit.xml"


@command("nightly")
def nightly(
    *,
    ref: Annotated[str, Option(metavar="REV", help="The revision to judge.")] = "main",
    state: Annotated[Path, Option(metavar="DIR", help="Keeps last night's run and the history.")] = Path(
        "ga-nightly"
    ),
    out: Annotated[Path, Option(metavar="DIR", help="Where the run, reports and summary go.")] = Path(
        "ga-results"
    ),
    fail_on: Gate = FailOn.REGRESSION,
    max_builds: Annotated[int, Option(min=0, help="Most builds to spend on finding commits.")] = 8,
    record: Annotated[bool, Option(help="Make this run the one that the next night starts from.")] = True,
    as_json: Json = False,
    source: BuildOptions,
    pace: PaceOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's main, say in ten lines what changed since last night and why, and gate on the baseline."""
    from harness import nightly as texts
    from harness.bisection import blame
    from harness.checkout.builder import Builder
    from harness.history import HISTORY_NAME, Night, history_text, read_history, write_history
    from harness.output import check_writable, write_files
    from harness.publish import check_destination, publish, write_dashboard
    from harness.report.changes import as_data, as_junit
    from harness.run_cache import run_or_reuse
    from harness.selection import Selection

    now, catalog = datetime.now(UTC), project.catalog()
    selection = Selection.named(catalog, [])
    check_destination(out, catalog, project.baseline_file, html=True)
    check_destination(state, catalog, project.baseline_file)
    check_writable(out, [SUMMARY_NAME, ENVELOPE_NAME, JUNIT_NAME, HISTORY_NAME])
    try:
        baseline, history = project.read_baseline(), read_history(state / HISTORY_NAME)
        previous = read_run(state) if (state / RESULTS_NAME).exists() else None
        choice = replace(source.flags(), ref=ref).with_environment()
        with Builder(choice, catalog.subject) as builder:
            with builder.chosen() as build:
                live = run_or_reuse(build, selection, pace.pace())
            publish(live.run, out, catalog, live.quotes)
            gate = compare(baseline, live.run, catalog)
            day = compare(previous, live.run, catalog) if previous else gate
            try:
                culprits = blame(day, builder, selection, pace.pace(), max_builds)
            except HarnessError as error:  # The night's verdict stands without it.
                warn(f"Could not find the commits behind the changes: {error}")
                culprits = {}
    except HarnessError as error:
        failure = {
            SUMMARY_NAME: texts.failure_markdown(str(error)),
            ENVELOPE_NAME: texts.failure_envelope(now, str(error)),
        }
        write_files(out, failure)
        raise

    counts = [{str(k): n for k, n in found.items()} for found in (count_verdicts(live.run.rows), day.counts)]
    night = Night(now.date().isoformat(), live.run.header.commit, len(live.run.rows), *counts)
    if record and not (history and (history[-1].date, history[-1].commit) == (night.date, night.commit)):
        history.append(night)
    digest = texts.digest_lines(
        day, "last night" if previous else "the baseline", gate, culprits, builder.builds_made
    )
    write_dashboard(live.run, out, catalog, gate, history)
    write_files(
        out,
        {
            SUMMARY_NAME: texts.summary_markdown(digest, day, gate, culprits),
            ENVELOPE_NAME: texts.envelope(now, gate, fail_on),
            JUNIT_NAME: as_junit(gate, fail_on),
            **({HISTORY_NAME: history_text(history)} if history else {}),
        },
    )
    if record:
        write_history(state / HISTORY_NAME, history)
        write_run(live.run, state / RESULTS_NAME)
    if as_json:
        effort = {"builds": builder.builds_made, "cached": live.from_cache}
        say_json(
            {"digest": digest, **effort, "since_last_night": as_data(day, culprits), "baseline": gate.counts}
        )
    else:
        say_all(digest)
    return CHANGED if gate.fails(fail_on) else AS_BASELINE_SAYS
