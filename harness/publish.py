"""Writes a run's folder: results.jsonl and the reports."""

from collections.abc import Collection, Mapping
from pathlib import Path

from harness.model.catalog import Catalog
from harness.model.rows import CaseKey
from harness.report.index import render_reports, report_names
from harness.report.topic import REPORT
from harness.results.format import Run, write_run
from harness.results.replies import REPLIES_NAME, write_replies
from harness.system.errors import SetupError
from harness.system.locations import BASELINE, ENVELOPE_NAME, JUNIT_NAME, RESULTS_NAME, SUMMARY_NAME
from harness.system.output import check_writable, remove_outdated, remove_own, write_files

_DASHBOARD_NAMES = ("index.html", "badge.json")


def check_destination(folder: Path, catalog: Catalog, baseline_file: Path, html: bool = False) -> None:
    if (folder / RESULTS_NAME).resolve() in (baseline_file.resolve(), BASELINE):
        raise SetupError(f"{folder} holds the baseline, which only `accept` may write. Choose another --out.")
    check_writable(
        folder,
        [RESULTS_NAME, REPLIES_NAME, *report_names(catalog.topic_names), *(_DASHBOARD_NAMES if html else ())],
    )


def clear_destination(folder: Path, keep: Collection[str] = ()) -> None:
    """Call it before the work: if that breaks off, nothing of an earlier run may pass for this one's."""
    names = {RESULTS_NAME, REPLIES_NAME, *_DASHBOARD_NAMES, SUMMARY_NAME, ENVELOPE_NAME, JUNIT_NAME}
    remove_own(folder, names - set(keep))
    if folder.is_dir():
        remove_outdated(folder, REPORT, keep=())


def write_reports(folder: Path, reports: Mapping[str, str]) -> None:
    write_files(folder, reports)
    remove_outdated(folder, REPORT, keep=reports)


def publish(
    run: Run,
    folder: Path,
    catalog: Catalog,
    quotes: Mapping[CaseKey, str] | None = None,
    baseline: Run | None = None,
) -> None:
    write_run(run, folder / RESULTS_NAME)  # First: the reports can be made again from it.
    write_replies(run, folder)
    write_reports(folder, render_reports(run, catalog, quotes, baseline))
