"""`accept`: make a live run the baseline."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, command, say, say_all, say_json
from harness.cli.options import Json, ProjectOptions
from harness.model.catalog import Catalog
from harness.results.changes import compare
from harness.results.format import Run, read_run, write_run
from harness.system.errors import SetupError
from harness.system.locations import INSTALLED


@command("accept")
def accept(
    path: Annotated[Path, Argument(metavar="RUN", help="A live run's folder or results.jsonl.")],
    *,
    probe: Annotated[list[str] | None, Option(metavar="NAME", help="Take only this probe or topic.")] = None,
    finding: Annotated[
        list[str] | None, Option(metavar="NAME", help="Take only this finding's cases.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would change, and write nothing.")] = False,
    allow_unjudged: Annotated[
        bool, Option("--allow-unjudged", help="Take absent and unreadable rows too.")
    ] = False,
    as_json: Json = False,
    project: ProjectOptions,
) -> int:
    """Make a live run, or a part of it, the baseline, and show what that changes."""
    from harness.report.changes import as_data, terminal_lines
    from harness.results.baseline import accepted, newly_unjudged, refuse_unjudged
    from harness.system.cache import Entry
    from harness.system.files import digest

    if INSTALLED and project.baseline is None:
        raise SetupError("The baseline of an installed package is read-only. Name your own with --baseline.")
    catalog, target, run = project.catalog(), project.baseline_file, read_run(path)
    with Entry("stores", digest(str(target.resolve()))).locked():  # Two partial accepts must both count.
        old = project.baseline_if_any()
        new = accepted(old, run, catalog, probe or [], finding or [])
        comparison = compare(old or Run(new.header, []), new, catalog)
        if not as_json:
            say(f"{new.header.revision}: {comparison.describe_counts()}")
            say_all(terminal_lines(comparison) if old else ())
        if not allow_unjudged:
            refuse_unjudged(newly_unjudged(old, new))
        if not dry_run:
            write_run(new, target)
            _refresh_reports(new, target, catalog)
    if as_json:
        say_json({"baseline": str(target), "written": not dry_run, "changes": as_data(comparison)})
    else:
        say("Nothing was written." if dry_run else f"Baseline: {target}")
    return AS_BASELINE_SAYS


def _refresh_reports(baseline: Run, target: Path, catalog: Catalog) -> None:
    """A baseline in reports/baseline/ is the source of the reports above it."""
    from harness.cli.publish import write_reports
    from harness.run.replay import replay
    from harness.run.selection import Selection

    folder = target.resolve().parent
    if (folder.parent.name, folder.name) == ("reports", "baseline"):
        write_reports(replay(baseline, Selection.named(catalog, [])).run, folder.parent, catalog)
