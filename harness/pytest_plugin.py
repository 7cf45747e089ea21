"""Makes probes pytest items: `pytest probes -k tritone`. Live when the environment names a GA."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from harness.checkout.choice import GaChoice
from harness.model.answers import PASSING, show
from harness.model.catalog import Catalog, load_catalog
from harness.model.probe import Probe
from harness.report.changes import terminal_lines
from harness.results.changes import Comparison
from harness.results.comparing import compare
from harness.results.format import Run, read_run, results_file
from harness.run.recorder import Answered
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from harness.system.errors import HarnessError
from harness.system.locations import BASELINE, BASELINE_VARIABLE

_SHOWN_ROWS = 5


class KnownDifferenceError(AssertionError):
    """GA still gives the wrong answers that the baseline records."""


class _Answers:
    """One run for all the selected items, made when the first needs it."""

    def __init__(self) -> None:
        self.baseline_file = results_file(Path(os.environ.get(BASELINE_VARIABLE) or BASELINE))
        self.catalog: Catalog = load_catalog().beside(self.baseline_file)
        self.choice = GaChoice().with_environment()
        self.selected: list[Probe] = []

    @cached_property
    def baseline(self) -> Run:
        return read_run(self.baseline_file)

    @cached_property
    def outcome(self) -> tuple[Answered, Comparison] | HarnessError:
        try:
            answered = answer(
                self.choice, Selection(self.catalog, self.selected), self.baseline, RunSettings()
            )
        except HarnessError as error:
            return error
        return answered, compare(self.baseline, answered.run, self.catalog)


_ANSWERS = pytest.StashKey[_Answers]()


class ProbeItem(pytest.Item):
    """Without `known`: nothing differs from the baseline. With it: that finding's cases pass."""

    def __init__(self, *, probe: Probe, known: str | None = None, **node: Any) -> None:
        super().__init__(**node)
        self.probe = probe
        self.known = known
        if known:
            self.add_marker(pytest.mark.xfail(reason=known, strict=True, raises=KnownDifferenceError))

    def runtest(self) -> None:
        answers = self.config.stash[_ANSWERS]
        if isinstance(answers.outcome, HarnessError):
            raise answers.outcome
        answered, comparison = answers.outcome
        if self.known:
            self._check_known(answers.baseline, answered.run)
            return
        changes = [change for change in comparison.changes if change.row.probe == self.probe.name]
        lines = list(terminal_lines(Comparison(comparison.old, comparison.new, changes)))
        lines += [f"not recorded: {case!r}" for name, case in answered.unrecorded if name == self.probe.name]
        if lines:
            raise AssertionError("\n".join([answered.run.header.describe(), *lines]))

    def _check_known(self, baseline: Run, run: Run) -> None:
        old = [
            row for row in baseline.by_probe[self.probe.name] if (row.finding or row.verdict) == self.known
        ]
        now = [run.by_key[row.key] for row in old if row.key in run.by_key]
        if failing := [row for row in now if row.verdict not in PASSING]:
            lines = (f"{row.input}: {show(row.actual)}, not {show(row.expected)}" for row in failing)
            raise KnownDifferenceError("\n".join(list(lines)[:_SHOWN_ROWS]))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, AssertionError | HarnessError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class ProbeFile(pytest.File):
    def collect(self) -> Iterator[ProbeItem]:
        answers = self.config.stash[_ANSWERS]
        parts = self.path.relative_to(answers.catalog.folder.parent).with_suffix("").parts
        for probe in answers.catalog.topic(parts[1]).probes:
            if type(probe).__module__ == ".".join(parts).removesuffix(".__init__"):
                yield ProbeItem.from_parent(self, name=probe.name, probe=probe)
                rows = () if probe.unproven else answers.baseline.by_probe.get(probe.name, ())
                # Plain text, since pytest-xdist cannot send an enum to another process.
                causes = {row.finding or str(row.verdict) for row in rows if row.verdict not in PASSING}
                for known in sorted(causes):
                    yield ProbeItem.from_parent(self, name=f"{probe.name}[{known}]", probe=probe, known=known)


def pytest_configure(config: pytest.Config) -> None:
    try:
        config.stash[_ANSWERS] = _Answers()
    except HarnessError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_report_header(config: pytest.Config) -> str:
    return f"probes: {'live' if config.stash[_ANSWERS].choice.is_live else 'recorded'}"


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ProbeFile | None:
    catalog = parent.config.stash[_ANSWERS].catalog
    if file_path.suffix == ".py" and file_path.is_relative_to(catalog.folder):
        topic = file_path.relative_to(catalog.folder).with_suffix("").parts[0]
        if topic in catalog.topic_names:
            return ProbeFile.from_parent(parent, path=file_path)
    return None


def pytest_collection_finish(session: pytest.Session) -> None:
    probes = (item.probe for item in session.items if isinstance(item, ProbeItem))
    session.config.stash[_ANSWERS].selected = list(dict.fromkeys(probes))
