"""`run`: ask, judge, compare with the baseline, write the reports. `merge` does the same for shards."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import command
from harness.cli.options import AskingOptions, Full, GaOptions, ProjectOptions, ReportOptions
from harness.results.format import read_run
from harness.system.errors import SetupError


@command("run")
def run(
    names: Annotated[list[str] | None, Argument(metavar="TOPIC or PROBE", show_default=False)] = None,
    *,
    full: Full = False,
    cases: Annotated[
        Path | None, Option(metavar="FILE", help="Ask your own cases, from CSV or plain text.")
    ] = None,
    shard: Annotated[str | None, Option(metavar="I/N", help="Ask one part of N; `merge` joins them.")] = None,
    report: ReportOptions,
    source: GaOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's answers and write the reports. With no GA named, judge the recorded answers."""
    from harness.cli.conclusion import conclude
    from harness.cli.publish import check_destination
    from harness.run.case_file import read_case_file
    from harness.run.expectations import with_expectations
    from harness.run.selection import Selection
    from harness.run.source import answer

    catalog = project.catalog()
    if cases and (names or full or shard):
        raise SetupError("--cases names every case to ask, so it cannot go with topics, --full or --shard.")
    own = read_case_file(cases, catalog) if cases else []
    if own:
        selection = Selection.of_cases(catalog, [(case.probe, case.input) for case in own])
    else:
        selection = Selection.named(catalog, names or [], full, shard)
    check_destination(report.out, catalog, project.baseline_file, report.html)
    choice = source.choice()
    baseline = project.baseline_if_any() if choice.is_live else project.read_baseline()
    answered = answer(choice, selection, baseline, asking.settings())
    if own:
        answered.run = with_expectations(answered.run, own, catalog)
    return conclude(answered, baseline, project.baseline_file, catalog, report)


@command("merge")
def merge(
    paths: Annotated[list[Path], Argument(metavar="RUN...", help="The folders or files of all the shards.")],
    *,
    report: ReportOptions,
    project: ProjectOptions,
) -> int:
    """Join the shards of a run, compare with the baseline and write the reports."""
    from harness.cli.conclusion import conclude
    from harness.cli.publish import check_destination
    from harness.run.shards import merge_shards
    from harness.run.source import Answered

    catalog = project.catalog()
    check_destination(report.out, catalog, project.baseline_file, report.html)
    merged = merge_shards([read_run(path) for path in paths])
    if unknown := sorted(merged.by_probe.keys() - catalog.probes.keys()):
        raise SetupError(f"The shards hold the probe {unknown[0]}, which this release lacks.")
    return conclude(Answered(merged), project.baseline_if_any(), project.baseline_file, catalog, report)
