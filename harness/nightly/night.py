"""Carries out a night, the long way or the quiet way."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.checkout.builder import Builder
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.nightly.quiet import KeptNight
from harness.nightly.standing import Standing
from harness.report.changes import Blame, as_junit
from harness.report.index import render_reports
from harness.results.changes import Comparison, FailOn
from harness.results.comparing import compare
from harness.results.format import Run, header_line, read_header, read_run, results_text
from harness.results.history import Night
from harness.run.bisection import blame
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.system.errors import HarnessError
from harness.system.locations import RESULTS_NAME
from harness.system.output import write_files
from harness.system.progress import warn

JUNIT_NAME = "junit.xml"


@dataclass(frozen=True)
class Plan:
    catalog: Catalog
    baseline: Path
    # The folder with last night's run.
    state: Path
    out: Path
    fail_on: FailOn
    settings: RunSettings
    max_builds: int


@dataclass(frozen=True)
class Tonight:
    results: str
    # The reports, the dashboard and the JUnit file.
    files: dict[str, str]
    standing: Standing
    day: Comparison
    # Whether `day` starts from the baseline, for want of a last night.
    is_first: bool = False
    from_cache: bool = True
    culprits: Blame = field(default_factory=dict)


# The history, with the night that these facts describe at its end.
HistoryWith = Callable[[Standing, Comparison], list[Night]]


def carry_out(plan: Plan, builder: Builder, history_with: HistoryWith) -> Tonight:
    with builder.chosen() as build:
        kept = KeptNight(build, plan.catalog, plan.baseline, plan.fail_on)
        if plan.settings.use_cache and (quiet := _quiet_night(plan, build, kept)):
            return quiet
        baseline = read_run(plan.baseline)
        previous = read_run(plan.state) if (plan.state / RESULTS_NAME).exists() else None
        selection = Selection.named(plan.catalog, [])
        live = run_or_reuse(build, selection, plan.settings)
    results = results_text(live.run)
    write_files(plan.out, {RESULTS_NAME: results})  # First: the rows are dear.
    gate = compare(baseline, live.run, plan.catalog)
    day = compare(previous, live.run, plan.catalog) if previous else gate
    try:
        culprits = blame(day, builder, selection, plan.settings, plan.max_builds)
    except HarnessError as error:  # The night's verdict stands without it.
        warn(f"Could not find the commits behind the changes: {error}")
        culprits = {}

    from harness.dashboard.page import render_dashboard

    standing = Standing.of(gate, plan.fail_on)
    files = {
        **render_reports(live.run, plan.catalog, live.quotes),
        **render_dashboard(live.run, plan.catalog, gate, history_with(standing, day)),
        JUNIT_NAME: as_junit(gate, plan.fail_on),
    }
    if not live.had_faults:
        kept.keep(results, standing, files | {RESULTS_NAME: header_line(live.run.header)})
    return Tonight(results, files, standing, day, previous is None, live.from_cache, culprits)


def _quiet_night(plan: Plan, build: Build, kept: KeptNight) -> Tonight | None:
    path = plan.state / RESULTS_NAME
    last_results = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
    if not (found := kept.recall(last_results)):
        return None
    standing, files = found
    first_line, _, rows = last_results.partition("\n")
    last = read_header(path, first_line)
    header = replace(read_header(path, files.pop(RESULTS_NAME)), commit=build.commit)
    results = f"{header_line(header)}\n{rows}"
    write_files(plan.out, {RESULTS_NAME: results})
    return Tonight(results, files, standing, Comparison(Run(last, []), Run(header, []), []))
