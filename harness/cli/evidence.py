"""`evidence`: an issue draft for each finding."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, CHANGED, command, say, say_json
from harness.cli.options import AskingOptions, Full, GaOptions, Json, ProjectOptions
from harness.report.markdown import plural
from harness.results.format import results_file
from harness.system.errors import SetupError
from harness.system.progress import warn


@command("evidence")
def evidence(
    names: Annotated[list[str] | None, Argument(metavar="[FINDING]...", show_default=False)] = None,
    *,
    out: Annotated[Path, Option(metavar="DIR", help="Where the drafts go.")] = Path("ga-results/evidence"),
    stored: Annotated[
        Path | None, Option("--run", metavar="RUN", help="Take the rows from this folder or results file.")
    ] = None,
    clone: Annotated[
        Path | None, Option(metavar="PATH", help="Find source lines in this clone, which need not be built.")
    ] = None,
    keep_tests: Annotated[
        bool, Option("--keep-tests", help="Keep the NUnit tests beside --run, for drafts made without GA.")
    ] = False,
    full: Full = False,
    as_json: Json = False,
    source: GaOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Write an issue draft for each finding. Posts nothing. Exit 1 if a case no longer shows its finding."""
    from harness.evidence.filing import check_destination, describe, write_drafts
    from harness.evidence.gathering import Gatherer
    from harness.evidence.recording import KeptTests

    choice, results = source.choice(project), stored and results_file(stored)
    gatherer = Gatherer(project.catalog(), names or [], clone, project.baseline_if_any())
    if keep_tests and not (choice.is_live and results):
        raise SetupError(
            "--keep-tests needs a run to keep them beside (--run), and GA itself (--ga or --ref)."
        )
    if full and (results or not choice.is_live):
        raise SetupError("--full asks GA more cases, so it needs --ga or --ref, and cannot go with --run.")
    check_destination(out, gatherer.names)
    if choice.is_live:
        gathered = gatherer.live(choice, results, full, asking.settings())
    else:
        gathered = gatherer.recorded(results or project.baseline_file)
    header = gathered.run.header
    write_drafts(out, gathered.drafts, gatherer.names)
    if keep_tests and results:
        exhibits = (draft.exhibit for draft in gathered.drafts)
        tests = {exhibit.ranked.finding.name: (exhibit.picked, exhibit.test) for exhibit in exhibits}
        KeptTests(results, header).save(tests, keep_others=bool(names))
    drafts = [describe(draft, out) for draft in gathered.drafts]
    for draft in drafts:
        if draft["source"]["file"] and draft["source"]["status"].endswith("gone"):
            warn(
                "{finding}: {symbol} in {file}: the {status}.".format(
                    finding=draft["finding"], **draft["source"]
                )
            )
    if unexplained := sum(row.unexplained for row in gathered.run.rows):
        warn(
            f"No finding explains {plural(unexplained, 'failing case')}, so no draft does; `run` lists them."
        )
    if as_json:
        say_json(header.origin() | {"drafts": drafts, "without_draft": gathered.without})
    else:
        say(header.describe())
        for draft in drafts:
            say("", f"{draft['file']}: {draft['cases']:,} of {plural(draft['out_of'], 'case')}")
            say(f"  {draft['gh'] or 'already reported: ' + draft['reported']}")
        say("", *(f"no draft for {name}: {reason}" for name, reason in gathered.without.items()))
        say(f"{plural(len(drafts), 'draft')} in {out}. Nothing was posted.")
    return CHANGED if gathered.not_reproduced else AS_BASELINE_SAYS
