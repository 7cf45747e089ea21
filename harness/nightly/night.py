"""Carries out a night: judges a revision, writes its output, then looks for the commits to blame."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.nightly import texts
from harness.nightly.gate import GateSummary
from harness.nightly.quiet import KeptNight
from harness.nightly.state import State
from harness.nightly.texts import NightResult
from harness.publish import check_destination, clear_destination
from harness.report.index import render_reports
from harness.report.junit import as_junit
from harness.results.changes import Comparison, FailOn
from harness.results.comparing import compare, require_overlap
from harness.results.following import following
from harness.results.format import Run, existing_results, header_line, read_header, read_run, results_text
from harness.results.history import HISTORY_NAME, Night, history_text
from harness.results.replies import REPLIES_NAME, replies_if_any, write_replies
from harness.run.bisection import blame
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.system.errors import HarnessError, SetupError
from harness.system.files import write_atomically
from harness.system.locations import ENVELOPE_NAME, JUNIT_NAME, RESULTS_NAME, SUMMARY_NAME
from harness.system.output import check_writable, remove_own, write_files
from harness.system.progress import warn


@dataclass(frozen=True)
class Plan:
    catalog: Catalog
    baseline: Path
    state: Path
    out: Path
    fail_on: FailOn
    settings: RunSettings
    full: bool
    max_builds: int
    blame_seconds: float
    # Whether the next night starts from this one.
    record: bool


def run_night(plan: Plan, choice: GaChoice) -> NightResult:
    if (plan.state / RESULTS_NAME).resolve() == plan.baseline.resolve():
        raise SetupError(
            f"{plan.state} holds the baseline, which only `accept` may write. Choose another --state."
        )
    check_writable(plan.state, [])
    shared = (
        {RESULTS_NAME, REPLIES_NAME, HISTORY_NAME} if plan.state.resolve() == plan.out.resolve() else set()
    )
    check_destination(plan.out, plan.catalog, plan.baseline, html=True)
    check_writable(plan.out, [SUMMARY_NAME, ENVELOPE_NAME, JUNIT_NAME, HISTORY_NAME])
    clear_destination(plan.out, keep=shared)
    remove_own(plan.out, {HISTORY_NAME} - shared)
    now = datetime.now(UTC)
    try:
        with Builder(choice, plan.catalog.subject) as builder:
            return _Night(plan, builder, now).run()
    except BaseException as error:
        reason = str(error) or "The night was interrupted."
        with suppress(OSError):  # The disk may be what failed.
            clear_destination(plan.out, keep={RESULTS_NAME, REPLIES_NAME})
            failure = texts.failure_markdown(reason), texts.failure_envelope(now, reason)
            write_files(plan.out, dict(zip((SUMMARY_NAME, ENVELOPE_NAME), failure, strict=True)))
        raise


class _Night:
    def __init__(self, plan: Plan, builder: Builder, now: datetime) -> None:
        self._plan, self._builder, self._now = plan, builder, now
        self._state = State(plan.state)
        self._history = self._state.history()

    def run(self) -> NightResult:
        plan = self._plan
        with self._builder.chosen() as build:
            kept = KeptNight(
                build, plan.catalog, existing_results(plan.baseline), f"{plan.fail_on} {plan.full}"
            )
            result = (plan.settings.use_cache and self._quiet(build, kept)) or self._judge(build, kept)
        self._tell(result)
        self._record(result)
        # Last, so that a job that is stopped here has left its verdict and its state.
        if result.day.changes:
            result = self._with_culprits(result)
            self._tell(result)
        return result

    def _quiet(self, build: Build, kept: KeptNight) -> NightResult | None:
        """Nothing that matters has changed since last night, whose rows and output serve again."""
        last_text = self._state.last_text()
        if not (found := kept.recall(last_text)):
            return None
        gate, files = found
        first_line, _, rows = last_text.partition("\n")
        try:
            last = read_header(self._state.results, first_line)
        except SetupError:
            return None
        header = replace(read_header(self._state.results, files.pop(RESULTS_NAME)), commit=build.commit)
        write_files(self._plan.out, {RESULTS_NAME: f"{header_line(header)}\n{rows}", **files})
        _copy(REPLIES_NAME, self._plan.state, self._plan.out)
        day = Comparison(Run(last, []), Run(header, []), [])
        return NightResult(gate, day, builds=self._builder.builds_made)

    def _judge(self, build: Build, kept: KeptNight) -> NightResult:
        from harness.dashboard.page import render_dashboard
        from harness.dashboard.repeat import repeat_options

        plan, catalog = self._plan, self._plan.catalog
        baseline, previous = read_run(plan.baseline), self._state.last_run()
        if previous:  # Its replies are replaced before the summary is last written.
            previous = replace(previous, replies=replies_if_any(previous))
        live = run_or_reuse(build, Selection.named(catalog, [], plan.full), plan.settings)
        run = following(live.run, catalog, baseline, previous)
        comparison = compare(baseline, run, catalog)
        day = compare(previous, run, catalog) if previous else comparison
        results = results_text(run)
        write_files(plan.out, {RESULTS_NAME: results})  # First: all else can be made again from it.
        write_replies(run, plan.out)
        require_overlap(comparison)
        gate = GateSummary.of(comparison, plan.fail_on)
        result = NightResult(gate, day, previous is None, live.from_cache, self._builder.builds_made)
        # The page outlives the night's folders, so its commands name the commit.
        options = repeat_options(run.header, replace(self._builder.choice, checkout=None))
        files = {
            **render_reports(run, catalog, live.quotes, baseline),
            **render_dashboard(run, catalog, comparison, self._history_with(result), options, live.quotes),
            JUNIT_NAME: as_junit(comparison, plan.fail_on),
        }
        write_files(plan.out, files)
        if not live.had_faults:
            kept.keep(results, gate, files | {RESULTS_NAME: header_line(run.header)})
        # The baseline cannot gate the cases that only a full run asks, so last night does.
        beyond = any(c.is_regression and c.row.key not in baseline.by_key for c in day.changes)
        return replace(result, gate=replace(gate, fails=True)) if plan.full and beyond else result

    def _with_culprits(self, result: NightResult) -> NightResult:
        plan, builder = self._plan, self._builder
        seconds = min(builder.choice.build_timeout, plan.blame_seconds)
        builder.choice = replace(builder.choice, build_timeout=seconds)
        selection = Selection.named(plan.catalog, [], plan.full)
        deadline = time.monotonic() + plan.blame_seconds
        try:
            culprits = blame(result.day, builder, selection, plan.settings, plan.max_builds, deadline)
        except HarnessError as error:  # The night's verdict stands without it.
            warn(f"Could not find the commits behind the changes: {error}")
            culprits = {}
        return replace(result, culprits=culprits, builds=builder.builds_made)

    def _history_with(self, result: NightResult) -> list[Night]:
        earlier, gate, day = self._history, result.gate, result.day
        changes = {str(kind): count for kind, count in day.counts.items()}
        date, commit = self._now.date().isoformat(), day.new.header.commit
        is_repeat = earlier and (earlier[-1].date, earlier[-1].commit) == (date, commit)
        night = Night(
            date, commit, gate.cases, gate.verdicts, changes, day.regressions, gate.refused, gate.fails
        )
        return [*earlier, night] if self._plan.record and not is_repeat else earlier

    def _tell(self, result: NightResult) -> None:
        history = self._history_with(result)
        files = {
            SUMMARY_NAME: texts.summary_markdown(result),
            ENVELOPE_NAME: texts.envelope(self._now, result),
        }
        write_files(self._plan.out, files | ({HISTORY_NAME: history_text(history)} if history else {}))

    def _record(self, result: NightResult) -> None:
        plan = self._plan
        if plan.record:
            write_atomically(plan.state / HISTORY_NAME, history_text(self._history_with(result)))
            _copy(REPLIES_NAME, plan.out, plan.state)
            _copy(RESULTS_NAME, plan.out, plan.state)


def _copy(name: str, source: Path, destination: Path) -> None:
    if (source / name).exists():
        write_atomically(destination / name, (source / name).read_bytes())
