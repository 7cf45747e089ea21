"""Judging and comparing, on rows made here."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest
from sample_tools import COUNTER_PROBES

from harness import DECLINED, Finding, Probe, Severity, Verdict, explains, show
from harness.model.catalog import load_catalog
from harness.model.judging import Outcome, judge_answer, judge_outcome, read_outcome
from harness.model.rows import Row
from harness.nightly.gate import GateSummary
from harness.nightly.texts import NightResult, digest_lines, summary_markdown
from harness.report.change_markdown import GITHUB_LIMIT, as_markdown
from harness.report.index import render_reports
from harness.report.junit import as_junit
from harness.results.changes import FailOn, Kind, Origin
from harness.results.comparing import compare
from harness.results.format import Header, Run
from harness.results.ranking import rank_findings
from harness.system.errors import SetupError

CATALOG = load_catalog(COUNTER_PROBES)
SQUARE, EXAMPLES = "arithmetic.square", "arithmetic.examples"
SHOUTS = Finding("shouts", "It shouts", "Upper case.", Severity.SPELLING, "a.cs", "A")


class Words(Probe):
    target = "T.M"
    featured = ("word",)
    refuses_with = ("ArgumentException",)

    def read(self, reply, case):
        return reply["word"]

    def expected(self, case):
        return {"word": "word", "rare": "rare", "junk": DECLINED}[case]

    def claims(self, case):
        return case != "rare"

    def judge(self, case, expected, actual):
        return (
            Verdict.OK
            if actual == expected
            else Verdict.SPELLING
            if actual.lower() == case
            else Verdict.WRONG
        )

    @explains(SHOUTS)
    def third_letter_is_upper_case(self, row):
        return row.actual[2].isupper()


@pytest.mark.parametrize(
    ("case", "outcome", "actual", "verdict", "finding"),
    [
        ("word", Outcome("replied", {"word": "word"}), "word", "ok", None),
        ("word", Outcome("replied", {"word": "WORD"}), "WORD", "spelling", "shouts"),
        ("word", Outcome("replied", {"word": "Word"}), "Word", "spelling", None),
        ("word", Outcome("replied", {"word": "x"}), "x", "wrong", None),
        ("word", Outcome("replied", {"word": ("a", {1: 2.5})}), ["a", {"1": 2.5}], "unreadable", None),
        ("word", Outcome("replied", {"word": {"a set"}}), "(unreadable)", "unreadable", None),
        ("word", Outcome("replied", {}), "(unreadable)", "unreadable", None),
        ("word", Outcome("broken"), "(unreadable)", "unreadable", None),
        ("word", Outcome("absent"), "(absent)", "absent", None),
        ("word", Outcome("threw", kind="ArgumentException"), DECLINED, "declined", None),
        ("word", Outcome("threw", kind="FormatException"), "(error: FormatException)", "error", None),
        ("word", Outcome("fault", kind="ArgumentException"), "(error: ArgumentException)", "error", None),
        ("rare", Outcome("replied", {"word": DECLINED}), DECLINED, "ok", None),
        ("rare", Outcome("fault", kind="crash"), "(error: crash)", "error", None),
        ("junk", Outcome("replied", {"word": DECLINED}), DECLINED, "ok", None),
        ("junk", Outcome("replied", {"word": "word"}), "word", "wrong", None),
    ],
)
def test_from_outcome_to_row(case, outcome, actual, verdict, finding):
    probe = Words("t")
    assert judge_outcome(probe, case, outcome) == Row(
        "t.words", "T.M", case, probe.expected(case), actual, verdict, finding
    )


def test_the_reason_for_no_answer_is_kept():
    probe = Words("t")
    assert read_outcome(probe, "word", Outcome("replied", {})) == (
        "(unreadable)",
        "KeyError: 'word'. The reply: {}",
    )
    assert read_outcome(probe, "word", Outcome("replied", {"word": 1})) == (1, "")
    for status in ("absent", "broken", "threw", "fault"):
        assert (
            read_outcome(probe, "word", Outcome(status, kind="ArgumentException", detail="why"))[1] == "why"
        )
    with pytest.raises(SetupError) as refusal:
        judge_answer(probe, "other", "x")
    assert str(refusal.value) == "t.words cannot ask 'other': 'other'. An input looks like 'word'."
    assert judge_answer(probe, "(discovery)", "(absent)").expected == "a list of cases"


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (True, "yes"),
        (False, "no"),
        (0, "0"),
        (None, "(none)"),
        ("", "(none)"),
        ([], "(none)"),
        ({}, "(none)"),
        (["C", "E"], "C E"),
        (["C 2", "F"], "C 2, F"),
        ({"a": [1, 2], "b": None}, "a: 1 2; b: (none)"),
        ([{"a": 1}, {"a": 2}], "(a: 1), (a: 2)"),
    ],
)
def test_answers_on_one_line(answer, text):
    assert show(answer) == text


def run_of(answers, probe=SQUARE, commit="a", code="1", **header):
    rows = (judge_answer(CATALOG.probe(probe), case, actual) for case, actual in answers.items())
    return Run.sorted(Header(commit * 40, "live", **{"probes": {probe: code}} | header), rows)


def changes(old, new):
    return [(c.kind, c.origin, c.is_regression) for c in compare(old, new, CATALOG).changes]


@pytest.mark.parametrize(
    ("before", "after", "kind", "regression"),
    [
        (4, 5, Kind.REGRESSED, True),
        (4, DECLINED, Kind.REGRESSED, True),
        (4, "(error: crash)", Kind.REGRESSED, True),
        (-4, 4, Kind.FIXED, False),
        (-4, 5, Kind.STILL_WRONG, False),
        (-4, "(absent)", Kind.LOST, True),
        (-4, "(unreadable)", Kind.LOST, True),
        ("(absent)", "(unreadable)", Kind.LOST, True),
        ("(absent)", 4, Kind.NEW, False),
        ("(absent)", 5, Kind.NEW, True),
    ],
)
def test_kinds_of_change(before, after, kind, regression):
    old, new = run_of({"-2": before, "3": 9}), run_of({"-2": after, "3": 9}, commit="b")
    assert changes(old, new) == [(kind, Origin.GA, regression)]
    comparison = compare(old, new, CATALOG)
    assert (comparison.fails(FailOn.CHANGE), comparison.fails(FailOn.REGRESSION)) == (True, regression)
    assert comparison.describe_counts() == f"1 {kind}"
    assert compare(old, old, CATALOG).describe_counts() == "no change"


def test_groups_put_regressions_first_and_name_the_finding_that_was_fixed():
    old = run_of({"-1": -1, "-2": -4, "-3": -9, "10": 100, "3": 9})
    groups = compare(old, run_of({"-1": 1, "-2": 4, "-3": 0, "10": 1, "3": 1}), CATALOG).groups
    assert [(g.kind, g.finding, len(g.changes), g.example.row.input) for g in groups] == [
        (Kind.REGRESSED, None, 2, "3"),
        (Kind.FIXED, "square-keeps-sign", 2, "-1"),
        (Kind.STILL_WRONG, None, 1, "-3"),
    ]


def test_our_changes_are_told_from_ga_s():
    old = run_of({"2": 4})
    stricter = Run(old.header, [replace(old.rows[0], expected=5, verdict=Verdict.WRONG)])
    assert changes(old, stricter) == [(Kind.REGRESSED, Origin.HARNESS, True)]
    reworded = Run(old.header, [replace(old.rows[0], expected="four")])
    assert changes(old, reworded) == [(Kind.STILL_RIGHT, Origin.HARNESS, False)]
    assert changes(old, Run(old.header, [replace(old.rows[0], edited=True)])) == [
        (Kind.EDITED, Origin.FILE, True)
    ]
    assert changes(old, run_of({"2": 5}, code="2"))[0][1] is Origin.HARNESS
    for other_ga in (
        {"commit": "b"},
        {"dirty": True},
        {"assemblies": {"note": "full"}},
        {"other_commits": {SQUARE: "b"}},
    ):
        assert changes(old, run_of({"2": 5}, code="2", **other_ga))[0][1] is Origin.EITHER
    assert changes(old, run_of({"3": 0}, commit="b")) == [
        (Kind.NEW, Origin.HARNESS, False),
        (Kind.GONE, Origin.HARNESS, False),
    ]


def test_cases_that_ga_supplies():
    old = run_of({"2": 4}, EXAMPLES)
    assert changes(old, run_of({"3": 0}, EXAMPLES, "b")) == [
        (Kind.NEW, Origin.GA, True),
        (Kind.GONE, Origin.GA, True),
    ]
    lost = run_of({"(discovery)": "(absent)"}, EXAMPLES, "b")
    assert changes(old, lost) == [(Kind.NEW, Origin.GA, True), (Kind.LOST, Origin.GA, True)]


def test_only_what_both_runs_set_out_to_ask_is_compared():
    old = run_of({"2": 4, "3": 9})
    assert changes(old, run_of({"2": 4}, EXAMPLES, whole=False)) == [(Kind.NEW, Origin.HARNESS, False)]
    assert changes(old, run_of({"2": 4}, shard="1/2")) == changes(run_of({"2": 4}, shard="1/2"), old) == []
    assert changes(old, run_of({"7": 49}, cases="chosen")) == []
    assert changes(old, run_of({"-7": -49}, cases="chosen")) == [(Kind.NEW, Origin.GA, True)]
    full = run_of({"2": 4, "3": 9, "-30": -900}, cases="full")
    assert changes(old, full) == changes(full, old) == []
    assert changes(full, run_of({"2": 4, "3": 9}, cases="full")) == [(Kind.GONE, Origin.HARNESS, False)]
    for news in (1, "(unreadable)"):
        assert changes(old, run_of({"2": 4, "3": 9, "30": news}, cases="full")) == [
            (Kind.NEW, Origin.GA, True)
        ]


def test_a_finding_is_fixed_only_when_its_cases_were_judged():
    def status(run):
        return [(item.status, len(item.rows), item.out_of) for item in rank_findings(run, CATALOG)]

    assert status(run_of({"-2": -4, "2": 4})) == [("open", 1, 2)]
    assert status(run_of({"-2": 4})) == [("fixed", 0, 0)]
    assert status(run_of({"-2": "(absent)"})) == [("not judged", 0, 0)]
    assert status(run_of({"2": 4}, EXAMPLES)) == status(run_of({"2": 4}, shard="1/2")) == []
    assert "## Fixed" in render_reports(run_of({"-2": 4}), CATALOG)["README.md"]


def test_a_reply_that_is_wrong_in_a_new_way_is_listed_first_as_unexplained():
    index = render_reports(run_of({"-2": -5, "-3": -9}), CATALOG)["README.md"]
    assert index.index("## Unexplained") < index.index("| -5 ") < index.index("## Findings")


def test_a_flood_of_changes_still_fits_github_and_ten_lines():
    header = Header("a" * 40, "live")
    old = Run.sorted(
        header, (Row(f"t.p{n % 90}", "T.M", f"{n}" + "𝄪" * 99, 1, 1, Verdict.OK) for n in range(900))
    )
    new = Run(header, [replace(row, actual="\x00<&", verdict=Verdict.WRONG) for row in old.rows])
    day, gate = compare(old, new, CATALOG), compare(old, new, CATALOG)
    night = NightResult(GateSummary.of(gate, FailOn.REGRESSION), day)
    digest = digest_lines(night)
    assert len(digest) == 10 and digest[7] == "and 84 more groups"
    assert max(map(len, digest)) == 120
    # A summary gives each of its two comparisons a fixed share, so it fills less.
    for text, least in ((as_markdown(day), 0.8), (summary_markdown(night), 0.7)):
        assert GITHUB_LIMIT * least < len(text.encode("utf-16-le")) // 2 <= GITHUB_LIMIT
        assert "Cut to fit" in text
    assert ElementTree.fromstring(as_junit(day, FailOn.REGRESSION)).get("failures") == "90"
