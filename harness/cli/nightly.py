"""`nightly`: all that the scheduled workflow does."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say_all, say_json
from harness.cli.options import AskingOptions, BuildOptions, Full, Gate, Json, ProjectOptions
from harness.results.changes import FailOn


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
    full: Full = False,
    max_builds: Annotated[int, Option(min=0, help="Most builds to spend on finding commits.")] = 8,
    blame_minutes: Annotated[float, Option(min=0, help="After this long, find no more commits.")] = 45,
    record: Annotated[bool, Option(help="Make this run the one that the next night starts from.")] = True,
    as_json: Json = False,
    source: BuildOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's main, say in ten lines what changed since last night and why, and gate on the baseline."""
    from harness.nightly.night import Plan, run_night
    from harness.nightly.texts import digest_lines
    from harness.report.changes import as_data

    places, limits = (project.baseline_file, state, out), (max_builds, blame_minutes * 60)
    plan = Plan(project.catalog(), *places, fail_on, asking.settings(), full, *limits, record)
    result = run_night(plan, replace(source.flags(), ref=ref, pin_file=project.pin_file).with_environment())
    digest = digest_lines(result)
    if as_json:
        effort = {"builds": result.builds, "cached": result.from_cache}
        day = as_data(result.day, result.culprits)
        say_json({"digest": digest, **effort, "since_last_night": day, "baseline": result.gate.changes})
    else:
        say_all(digest)
    return CHANGED if result.gate.fails else AS_BASELINE_SAYS
