"""Whole runs on real GA."""

import pytest
from sample_tools import cli, git

from harness.results.comparing import compare
from harness.results.following import following
from harness.results.format import read_run
from harness.run.replay import read_again
from harness.run.runner import RunSettings, run_live
from harness.run.selection import Selection


@pytest.fixture(scope="module")
def live(real_build, catalog):
    return run_live(real_build, Selection.named(catalog, []), RunSettings(jobs=1)).run


def test_ga_answers_as_the_baseline_says(live, baseline, catalog):
    if live.header.commit != baseline.header.commit:
        pytest.skip(f"needs GA_CHECKOUT at the baseline's commit, {baseline.header.revision}")
    assert [
        change.row.key for change in compare(baseline, following(live, catalog, baseline), catalog).changes
    ] == []


def test_the_released_baseline_still_gates(live, frozen, frozen_file, catalog):
    if live.header.commit != frozen.header.commit:
        pytest.skip(f"needs GA_CHECKOUT at {frozen.header.revision}")
    released = read_run(frozen_file)
    changes = compare(released, following(live, catalog, released), catalog).changes
    # New cases and tightened rules differ, but none of GA's answers does.
    assert [it.row.key for it in changes if it.old and (not it.new or it.new.actual != it.old.actual)] == []


def test_the_kept_replies_give_the_same_rows_without_ga(live, catalog):
    again = read_again(live, Selection.named(catalog, []))
    assert (again.run.rows, again.unrecorded) == (live.rows, [])


def test_jobs_and_order_change_no_row_and_no_file(live, real_build, catalog):
    before = git(real_build.checkout, "status", "--porcelain", "--ignored")
    assert run_live(real_build, Selection.named(catalog, []), RunSettings(jobs=3, shuffle=7)).run == live
    assert git(real_build.checkout, "status", "--porcelain", "--ignored") == before


def test_every_entry_point_has_a_probe_or_a_reason(real_ga):
    points = cli("coverage", "--json").json["entry_points"]
    assert [point["name"] for point in points if point["status"] == "uncovered"] == []
    assert sum(point["status"] == "probed" for point in points) >= 100
