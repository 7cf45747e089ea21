"""The corners of comparing two runs. test_changes.py has the kinds of change."""

from dataclasses import replace

from sample_tools import COUNTER_PROBES

from harness import Row, Verdict
from harness.model.catalog import load_catalog
from harness.results.changes import Kind, Origin
from harness.results.comparing import compare
from harness.results.format import Header, Run

CATALOG = load_catalog(COUNTER_PROBES)
SQUARE, TWICE = "arithmetic.square", "arithmetic.twice"


def row(probe, case, verdict):
    return Row(probe, "T.M", case, "ok", verdict, Verdict(verdict))


def run(*rows, **header):
    return Run.sorted(Header("a" * 40, "live", probes={row.probe: "1" for row in rows}, **header), rows)


def kinds(old, new):
    return [change.kind for change in compare(old, new, CATALOG).changes]


def test_the_rows_of_a_probe_that_we_removed_are_gone_by_our_doing():
    cube = row("arithmetic.cube", "2", "ok")
    (change,) = compare(run(cube), run(), CATALOG).changes
    assert (change.kind, change.origin, change.old, change.new) == (Kind.GONE, Origin.HARNESS, cube, None)


def test_a_run_of_one_probe_is_compared_on_that_probe_alone():
    part = run(row(SQUARE, "2", "ok"), whole=False)
    whole = run(row(SQUARE, "2", "wrong"), row(TWICE, "2", "wrong"))
    assert (kinds(part, whole), kinds(whole, part)) == ([Kind.REGRESSED], [Kind.FIXED])


def test_a_chosen_case_that_fails_is_news_though_the_old_run_lacks_its_probe():
    old = run(row(SQUARE, "2", "ok"), whole=False)
    assert kinds(old, run(row(TWICE, "2", "wrong"), cases="chosen", whole=False)) == [Kind.NEW]


def test_a_case_that_stays_unjudged_has_not_changed():
    absent = row(SQUARE, "2", "absent")
    assert kinds(run(absent), run(replace(absent, expected="reworded"))) == []


def test_the_largest_group_of_a_kind_comes_first():
    cases = [(SQUARE, "1"), (TWICE, "1"), (TWICE, "2")]
    old = run(*(row(*case, "ok") for case in cases), row(SQUARE, "3", "wrong"))
    new = run(*(row(*case, "wrong") for case in cases), row(SQUARE, "3", "ok"))
    comparison = compare(old, new, CATALOG)
    assert [group.probe for group in comparison.groups] == [TWICE, SQUARE, SQUARE]
    assert comparison.describe_counts() == "3 regressed, 1 fixed"


def test_a_groups_example_is_a_failure_if_it_has_one():
    old = run(row(SQUARE, "1", "absent"), row(SQUARE, "100", "absent"))
    (group,) = compare(old, run(row(SQUARE, "1", "ok"), row(SQUARE, "100", "wrong")), CATALOG).groups
    assert group.example.row.input == "100"
