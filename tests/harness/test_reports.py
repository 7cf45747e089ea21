"""What the Markdown reports count, and how they show a row."""

from dataclasses import replace

import pytest
from spelled_runs import CATALOG, EXAMPLES, FIRST, NOTES, baseline_run

from harness.model.answers import ABSENT, Verdict
from harness.model.rows import Row
from harness.report.cells import answers
from harness.report.index import render_reports
from harness.report.questions import Questions
from harness.report.topic import TopicReport
from harness.results.format import Run
from harness.results.ranking import simplest

UNTRIED = "chords.untried"


def without(probe):
    run = baseline_run()
    absent = {"actual": ABSENT, "verdict": Verdict.ABSENT, "finding": None}
    return Run(run.header, [replace(row, **absent) if row.probe == probe else row for row in run.rows])


def test_an_absent_unproven_probe_is_no_gap():
    reports = render_reports(without(UNTRIED), CATALOG)
    assert "## Not judged" not in reports["README.md"]
    for page in ("README.md", "chords.md"):
        assert "absent" not in reports[page] and "yet to meet the real code" in reports[page]
    assert "## Not judged" in render_reports(without(NOTES), CATALOG)["README.md"]


def test_only_a_proven_probe_s_gap_suppresses_the_overview():
    topic = replace(CATALOG.topic("chords"), overview=lambda rows: [f"{len(rows)} rows."])
    run = baseline_run()
    unasked = Run(run.header, [row for row in run.rows if row.probe != UNTRIED])
    for whole in (run, without(UNTRIED), unasked):
        assert TopicReport(topic, whole, CATALOG, Questions(run, CATALOG, {})).overview() == ["7 rows."]
    assert TopicReport(topic, without(NOTES), CATALOG, Questions(run, CATALOG, {})).overview() == []


def test_the_note_on_the_build_is_in_one_place():
    run = baseline_run()
    header = replace(run.header, assemblies={"note": "Half of it is <missing>."})
    reports = render_reports(Run(header, run.rows), CATALOG)
    assert [name for name, text in reports.items() if r"Half of it is \<missing>." in text] == ["README.md"]
    assert (
        "caveat: [how the answers were obtained](README.md#how-the-answers-were-obtained)"
        in reports["sums.md"]
    )


def test_a_digest_is_the_last_choice_of_example():
    digest = Row(EXAMPLES, "T", FIRST, 1, 2, Verdict.WRONG)
    readable = replace(digest, input="a question that is much longer than a digest", finding_changed=True)
    assert simplest([digest, readable], CATALOG) == readable


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (["a b"], ["a", "b"]),
        ("1", 1),
        ("a b", "a  b"),
        ("x" * 200 + "a", "x" * 200 + "b"),
        ("a", "a"),
        ([], None),
    ],
)
def test_a_wrong_answer_never_reads_like_the_right_one(expected, actual):
    first, second = answers(Row(NOTES, "T", "C", expected, actual, Verdict.WRONG))
    assert first != second and max(len(first), len(second)) <= 160
