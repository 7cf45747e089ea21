"""The corners of comparing two runs. test_changes.py has the kinds of change."""

from sample_tools import COUNTER_PROBES

from harness import Row, Verdict
from harness.catalog import load_catalog
from harness.changes import Kind, Origin, compare
from harness.results import Header, Run

CATALOG = load_catalog(COUNTER_PROBES)


def test_the_rows_of_a_probe_that_we_removed_are_gone_by_our_doing():
    row = Row("arithmetic.cube", "Arithmetic.Cube", "2", 8, 8, Verdict.OK)
    old = Run(Header("a" * 40, "live", probes={row.probe: "1"}), [row])
    (change,) = compare(old, Run(Header("b" * 40, "live"), []), CATALOG).changes
    assert (change.kind, change.origin, change.old, change.new) == (Kind.GONE, Origin.HARNESS, row, None)
