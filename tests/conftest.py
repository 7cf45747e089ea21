import lzma
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.model.answers import ABSENT
from harness.model.catalog import load_catalog
from harness.model.judging import judge_answer
from harness.results.format import Run, read_run
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from harness.system.locations import BASELINE, BASELINE_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

FROZEN = Path(__file__).parent / "frozen" / "results-c781df5.jsonl.xz"
SWEPT = FROZEN.with_name("swept-c781df5.jsonl.xz")
NO_GA = "needs real GA: set GA_CHECKOUT to a built checkout"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so there only the lack of GA may skip a test."""
    report = yield
    skipped = report.skipped and not hasattr(report, "wasxfail")
    if skipped and os.environ.get("REQUIRE_ALL_TOOLS") and "GA_CHECKOUT" not in str(report.longrepr):
        report.outcome, report.longrepr = (
            "failed",
            f"skipped, but REQUIRE_ALL_TOOLS is set: {report.longrepr}",
        )
    return report


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture(scope="session")
def baseline():
    """Any `accept` changes it, so a test that rests on what GA answered takes `swept`."""
    return read_run(Path(os.environ.get(BASELINE_VARIABLE) or BASELINE))


def unpacked(packed, tmp_path_factory):
    path = tmp_path_factory.mktemp("frozen") / "results.jsonl"
    path.write_bytes(lzma.decompress(packed.read_bytes()))
    return path


@pytest.fixture(scope="session")
def frozen_file(tmp_path_factory):
    """GA's answers at c781df5, as release 1dd976e stored them. No `accept` changes it."""
    return unpacked(FROZEN, tmp_path_factory)


@pytest.fixture(scope="session")
def frozen(frozen_file, catalog):
    return with_every_probe(read_run(frozen_file), catalog)


@pytest.fixture(scope="session")
def swept_file(tmp_path_factory):
    """The same commit in format 2, with the probes that came after that release."""
    return unpacked(SWEPT, tmp_path_factory)


@pytest.fixture(scope="session")
def swept(swept_file, catalog):
    return with_every_probe(read_run(swept_file), catalog)


def with_every_probe(old, catalog):
    """A newer probe has no answers in the run: its own inputs, or else the baseline's, are `absent`."""

    def inputs(probe):
        return probe.declared_cases() or [row.input for row in read_run(BASELINE).by_probe[probe.name]]

    newer = (probe for name, probe in catalog.probes.items() if name not in old.by_probe)
    rows = (judge_answer(probe, case, ABSENT) for probe in newer for case in inputs(probe))
    return Run.sorted(old.header, [*old.rows, *rows])


@pytest.fixture(scope="session")
def real_ga():
    if not os.environ.get("GA_CHECKOUT"):
        pytest.skip(NO_GA)
    return GaChoice().with_environment()


@pytest.fixture(scope="session")
def real_build(real_ga, catalog):
    with Builder(real_ga, catalog.subject) as builder, builder.chosen() as build:
        yield build


@pytest.fixture(scope="session")
def live_topic(real_ga, catalog, frozen):
    @cache
    def run_of(topic):
        return answer(real_ga, Selection.named(catalog, [topic]), frozen, RunSettings()).run

    return run_of


@pytest.fixture(scope="session", params=["recorded", "live"])
def rows_of(request, catalog, frozen):
    """`rows_of("topic.probe")` gives input -> row at the frozen commit: recorded, and again from real GA."""

    @cache
    def run_of(topic):
        return answer(GaChoice(), Selection.named(catalog, [topic]), frozen, RunSettings()).run

    if request.param == "live":
        if request.getfixturevalue("real_build").commit != frozen.header.commit:
            pytest.skip(f"needs GA_CHECKOUT at {frozen.header.revision}")
        run_of = request.getfixturevalue("live_topic")
    return lambda name: {row.input: row for row in run_of(name.partition(".")[0]).by_probe[name]}
