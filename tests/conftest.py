import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.model.catalog import load_catalog
from harness.results.format import read_run
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from harness.system.locations import BASELINE, BASELINE_VARIABLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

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
    return read_run(Path(os.environ.get(BASELINE_VARIABLE) or BASELINE))


@pytest.fixture(scope="session")
def real_ga():
    if not os.environ.get("GA_CHECKOUT"):
        pytest.skip(NO_GA)
    return GaChoice().with_environment()


@pytest.fixture(scope="session")
def real_build(real_ga, catalog):
    with Builder(real_ga, catalog.subject) as builder, builder.chosen() as build:
        yield build


@pytest.fixture(scope="session", params=["recorded", "live"])
def rows_of(request, catalog, baseline):
    """`rows_of("topic.probe")` gives input -> row, from the recording and again from real GA."""
    choice = request.getfixturevalue("real_ga") if request.param == "live" else GaChoice()

    @cache
    def run_of(topic):
        return answer(choice, Selection.named(catalog, [topic]), baseline, RunSettings()).run

    return lambda name: {row.input: row for row in run_of(name.partition(".")[0]).by_probe[name]}
