"""`accept`: make a live run the baseline."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import AS_BASELINE_SAYS, command, say, say_all, say_json
from harness.cli.options import Json, ProjectOptions
from harness.cli.upkeep import FindingOptions, store_finding
from harness.model.catalog import Catalog
from harness.report.markdown import plural
from harness.results.comparing import compare
from harness.results.format import Run, read_run, write_run
from harness.system.errors import SetupError
from harness.system.files import digest, write_atomically
from harness.system.locations import BASELINE, INSTALLED, PIN_FILE


@command("accept")
def accept(
    path: Annotated[
        Path | None, Argument(metavar="[RUN]", help="A live run's folder or results.jsonl.")
    ] = None,
    *,
    probe: Annotated[list[str] | None, Option(metavar="NAME", help="Take only this probe or topic.")] = None,
    finding: Annotated[
        list[str] | None, Option(metavar="NAME", help="Take only this finding's cases.")
    ] = None,
    forget: Annotated[
        list[str] | None, Option(metavar="INPUT", help="Take this case of your own out of the baseline.")
    ] = None,
    pin: Annotated[bool, Option("--pin", help="Move ga-pin.txt to the baseline's commit.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would change, and write nothing.")] = False,
    allow_unjudged: Annotated[
        bool, Option("--allow-unjudged", help="Take absent and unreadable rows too.")
    ] = False,
    as_json: Json = False,
    upkeep: FindingOptions,
    project: ProjectOptions,
) -> int:
    """Make a live run, or a part of it, the baseline. Without a run, file the baseline's own rows."""
    from harness.evidence.recording import carry_tests_over
    from harness.report.changes import as_data, terminal_lines
    from harness.results.baseline import accepted, filed_under, newly_unjudged, refuse_unjudged
    from harness.results.reported import without_own_cases
    from harness.system.cache import Entry

    if INSTALLED and project.baseline is None:
        raise SetupError("The baseline of an installed package is read-only. Name your own with --baseline.")
    if path is None and (finding or not (upkeep.under or upkeep.wont_fix or pin or forget)):
        raise SetupError("Name the run to accept, such as ga-results.")
    target, run = project.baseline_file, read_run(path) if path else None
    with Entry("stores", digest(str(target.resolve()))).locked():  # Two partial accepts must both count.
        catalog, filed = project.catalog(), 0
        findings = upkeep.findings(catalog)
        old = project.baseline_if_any()
        new = accepted(old, run, catalog, probe or [], finding or []) if run else project.read_baseline()
        if forget:
            new = without_own_cases(new, forget, catalog)
        if upkeep.under:
            probes = [chosen.name for chosen in catalog.select(probe or [])]
            new, filed = filed_under(new, upkeep.under, probes, upkeep.case or [])
        if pin and (new.header.dirty or new.header.other_commits):
            raise SetupError("--pin needs a baseline of one commit, with no uncommitted changes.")
        comparison = compare(old or Run(new.header, []), new, catalog)
        if not as_json:
            say(f"{new.header.revision}: {comparison.describe_counts()}")
            say_all(terminal_lines(comparison) if old else ())
        if not allow_unjudged:
            refuse_unjudged(newly_unjudged(old, new, catalog))
        written: list[Path] = []
        if not dry_run:
            written += [store_finding(changed, catalog, target) for changed in findings]
            write_run(new, target)
            written += [_move_pin(new, target)] if pin else []
            if old:
                carry_tests_over(target, old, new)
            _refresh_reports(new, target, project.catalog())
    unexplained = sum(row.unexplained for row in new.rows if not catalog.is_unproven(row.probe))
    if as_json:
        upkept = {"filed": filed, "unexplained": unexplained, "files": list(map(str, written))}
        say_json({"baseline": str(target), "written": not dry_run, "changes": as_data(comparison)} | upkept)
        return AS_BASELINE_SAYS
    if filed:
        say(f"Under {upkeep.under}: {plural(filed, 'more case')}")
    if unexplained:
        say(
            f"{plural(unexplained, 'failing case')} with no known cause; `accept --under FINDING` files them."
        )
    say_all(f"Also written: {file}" for file in written)
    say("Nothing was written." if dry_run else f"Baseline: {target}")
    return AS_BASELINE_SAYS


def _move_pin(baseline: Run, target: Path) -> Path:
    path = PIN_FILE if target.resolve() == BASELINE else target.with_name(PIN_FILE.name)
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    comments = [line[line.index("#") :] for line in lines if "#" in line]
    write_atomically(path, "".join(f"{line}\n" for line in (*comments, baseline.header.commit)))
    return path


def _refresh_reports(baseline: Run, target: Path, catalog: Catalog) -> None:
    """A baseline in reports/baseline/ is the source of the reports above it."""
    from harness.checkout.choice import GaChoice
    from harness.publish import write_reports
    from harness.report.index import render_reports
    from harness.run.runner import RunSettings
    from harness.run.selection import Selection
    from harness.run.source import answer

    folder = target.resolve().parent
    if (folder.parent.name, folder.name) == ("reports", "baseline"):
        replayed = answer(GaChoice(), Selection.named(catalog, []), baseline, RunSettings())
        write_reports(folder.parent, render_reports(replayed.run, catalog, baseline=baseline))
