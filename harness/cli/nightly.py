"""`nightly`: all that the scheduled workflow does."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say_all, say_json
from harness.cli.options import AskingOptions, BuildOptions, Gate, Json, ProjectOptions
from harness.results.changes import Comparison, FailOn
from harness.system.errors import HarnessError
from harness.system.locations import RESULTS_NAME

SUMMARY_NAME = "summary.md"
ENVELOPE_NAME = "quality-snapshot.json"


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
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's main, say in ten lines what changed since last night and why, and gate on the baseline."""
    from harness.checkout.builder import Builder
    from harness.cli.publish import check_destination
    from harness.nightly import texts
    from harness.nightly.night import JUNIT_NAME, Plan, carry_out
    from harness.nightly.standing import Standing
    from harness.report.changes import as_data
    from harness.report.topic import REPORT
    from harness.results.format import existing_results
    from harness.results.history import HISTORY_NAME, Night, history_text, read_history, write_history
    from harness.system.output import check_writable, remove_outdated, write_files

    now, catalog = datetime.now(UTC), project.catalog()
    check_destination(out, catalog, project.baseline_file, html=True)
    check_destination(state, catalog, project.baseline_file)
    check_writable(out, [SUMMARY_NAME, ENVELOPE_NAME, JUNIT_NAME, HISTORY_NAME])

    def history_with(standing: Standing, day: Comparison) -> list[Night]:
        changes = {str(kind): count for kind, count in day.counts.items()}
        night = Night(
            now.date().isoformat(), day.new.header.commit, standing.cases, standing.verdicts, changes
        )
        is_repeat = earlier and (earlier[-1].date, earlier[-1].commit) == (night.date, night.commit)
        return [*earlier, night] if record and not is_repeat else earlier

    try:
        earlier = read_history(state / HISTORY_NAME)
        baseline = existing_results(project.baseline_file)
        plan = Plan(catalog, baseline, state, out, fail_on, asking.settings(), max_builds)
        with Builder(replace(source.flags(), ref=ref).with_environment(), catalog.subject) as builder:
            tonight = carry_out(plan, builder, history_with)
    except HarnessError as error:
        failure = {
            SUMMARY_NAME: texts.failure_markdown(str(error)),
            ENVELOPE_NAME: texts.failure_envelope(now, str(error)),
        }
        write_files(out, failure)
        raise

    history = history_with(tonight.standing, tonight.day)
    digest = texts.digest_lines(tonight, builder.builds_made)
    files = {
        **tonight.files,
        SUMMARY_NAME: texts.summary_markdown(digest, tonight),
        ENVELOPE_NAME: texts.envelope(now, tonight),
        **({HISTORY_NAME: history_text(history)} if history else {}),
    }
    write_files(out, files)
    remove_outdated(out, REPORT, keep=files)
    if record:
        write_history(state / HISTORY_NAME, history)
        write_files(state, {RESULTS_NAME: tonight.results})
    if as_json:
        effort = {"builds": builder.builds_made, "cached": tonight.from_cache}
        day = as_data(tonight.day, tonight.culprits)
        say_json({"digest": digest, **effort, "since_last_night": day, "baseline": tonight.standing.changes})
    else:
        say_all(digest)
    return CHANGED if tonight.standing.fails else AS_BASELINE_SAYS
