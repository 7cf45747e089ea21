"""`run`: ask, judge, compare with the baseline, write the reports. `merge` does the same for shards."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli.app import command
from harness.cli.options import AskingOptions, Full, GaOptions, ProjectOptions, ReportOptions
from harness.results.following import following
from harness.results.format import read_run
from harness.results.history import read_history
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
    replay: Annotated[
        Path | None,
        Option(metavar="RUN", help="Read and judge the replies that this live run kept, without GA."),
    ] = None,
    report: ReportOptions,
    source: GaOptions,
    asking: AskingOptions,
    project: ProjectOptions,
) -> int:
    """Judge GA's answers and write the reports. With no GA named, judge the recorded answers."""
    from harness.cli.conclusion import conclude
    from harness.publish import check_destination, clear_destination
    from harness.run.case_file import read_case_file
    from harness.run.expectations import with_expectations
    from harness.run.selection import Selection
    from harness.run.source import answer, answer_from_replies

    catalog = project.catalog()
    if cases and (names or full or shard):
        raise SetupError("--cases names every case to ask, so it cannot go with topics, --full or --shard.")
    own = read_case_file(cases, catalog) if cases else []
    if replay and source.flags().is_live:
        raise SetupError("--replay asks no GA, so it cannot go with --ga, --ref, --repo or --build.")
    stored = read_run(replay) if replay else None
    if stored and stored.path and stored.path.resolve().parent == report.out.resolve():
        raise SetupError(f"That would overwrite the live run in {report.out}. Choose another --out.")
    if own:
        selection = Selection.of_cases(catalog, [(case.probe, case.input) for case in own])
    elif stored and not (names or full or shard):
        selection = Selection.of_run(catalog, stored)
    else:
        selection = Selection.named(catalog, names or [], full, shard)
    check_destination(report.out, catalog, project.baseline_file, report.html)
    choice = source.choice(project)
    baseline = project.baseline_if_any() if stored or choice.is_live else project.read_baseline()
    history = read_history(report.history) if report.history else []
    if choice.checkout and not stored and not choice.checkout.expanduser().is_dir():
        raise SetupError(f"{choice.checkout} is not a folder. Point --ga or GA_CHECKOUT at a clone.")
    clear_destination(report.out)
    if stored:
        answered = answer_from_replies(stored, selection, baseline)
    else:
        answered = answer(choice, selection, baseline, asking.settings())
    if own:
        answered.run = with_expectations(answered.run, own, catalog)
    return conclude(answered, baseline, project, catalog, report, history, None if stored else choice)


@command("merge")
def merge(
    paths: Annotated[list[Path], Argument(metavar="RUN...", help="The folders or files of all the shards.")],
    *,
    report: ReportOptions,
    project: ProjectOptions,
) -> int:
    """Join the shards of a run, compare with the baseline and write the reports."""
    from harness.cli.conclusion import conclude
    from harness.publish import check_destination, clear_destination
    from harness.run.recorder import Answered
    from harness.run.shards import merge_shards

    catalog = project.catalog()
    check_destination(report.out, catalog, project.baseline_file, report.html)
    merged = merge_shards([read_run(path) for path in paths])
    if unknown := sorted(merged.by_probe.keys() - catalog.probes.keys()):
        raise SetupError(f"The shards hold the probe {unknown[0]}, which this release lacks.")
    baseline = project.baseline_if_any(like=merged)
    history = read_history(report.history) if report.history else []
    clear_destination(report.out)
    answered = Answered(following(merged, catalog, baseline))
    return conclude(answered, baseline, project, catalog, report, history)
