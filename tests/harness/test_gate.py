"""What counts as a regression, a fix or a change when the code under test changes."""

from dataclasses import replace

import pytest
from spelled_runs import (
    CATALOG,
    EXAMPLES,
    FIRST,
    NOTES,
    SECOND,
    THIRD,
    baseline_run,
    holds,
    raw_run,
    run_with,
)

from harness import DECLINED, Verdict
from harness.model.judging import Outcome
from harness.model.parts import Parts
from harness.report.change_markdown import as_markdown
from harness.report.changes import as_data, terminal_lines
from harness.report.index import render_reports
from harness.results.changes import FailOn, Kind
from harness.results.comparing import compare
from harness.results.following import following
from harness.results.format import Run
from harness.results.ranking import rank_findings

THROWS = Outcome("threw", kind="NullReferenceException")
REFUSAL = "Sorry, that symbol is unknown to me."


def against_today(replies):
    return compare(baseline_run(), run_with(replies), CATALOG)


def kinds(comparison):
    return [(change.kind, change.is_regression) for change in comparison.changes]


@pytest.mark.parametrize(
    ("before", "after", "reason"),
    [
        ("C E G D", "C E G D F", "F appears"),
        ("C E G D", "C Eb G D", "E is gone; Eb appears"),
        ("C E G D", "C G D", "E is gone"),
        ("C E G D", "C E G B D", "B appears"),
        ("C E F# Bb D", "C E G Bb D", "it sounded right before"),
        ("C E F# Bb D", REFUSAL, "it sounded right before"),
        ("C E G D", THROWS, "now an error"),
        (REFUSAL, "C E G D", "a wrong answer in place of a refusal"),
        ("C E G D", "C E G Bb D", ""),
        ("C E G D", "C E Gb D", ""),
        ("C E G D", "C E G A# D", ""),
        ("C E G D", "D G E C", ""),
        ("C E G D", "C E G# D", ""),
        ("C E G D", "C E F# Bb D", ""),
        ("C E G D", REFUSAL, ""),
        (THROWS, "C E G D", ""),
    ],
)
def test_a_failing_case_regresses_only_when_it_gets_worse(before, after, reason):
    def run(answer):
        return raw_run({"C9b5": answer} if answer in (THROWS, REFUSAL) else holds(C9b5=answer))

    (change,) = compare(run(before), run(after), CATALOG).changes
    assert (change.kind, change.reason) == (Kind.REGRESSED if reason else Kind.STILL_WRONG, reason)


def test_losing_a_note_that_the_rule_lets_go_is_not_worse():
    assert kinds(against_today(holds(C9="C E D"))) == [(Kind.STILL_WRONG, False)]


@pytest.mark.parametrize(
    ("right", "old", "new", "lost"),
    [
        ({"key": "C major", "n": 2}, {"key": "C major", "n": 3}, {"key": "G major", "n": 2}, True),
        ({"key": "C major", "n": 2}, {"key": "F major", "n": 3}, {"key": "A minor", "n": 4}, False),
        ({"a": 1, "b": 2}, {"a": 1, "b": 0}, {"b": 0}, True),
        ("<1 2 3>", "<2 1 1>", "<1 1 1>", False),
        ("<1 2 3>", "<1 2 0>", "<1 5 0>", True),
        ([1, 2, 3, 9], [0, 2, 5, 6], [0, 1, 2, 5], False),
        ([0, 4, 7, 10], [0, 2, 4, 8], [0, 2, 5, 8], True),
        (["I", "ii", "V"], ["I", "ii", "x"], ["ii", "I", "x"], True),
        (["Am 2", "F 1"], ["Am 2", "F 2"], ["Am 2", "G 2"], True),
        ([], ["late"], ["late", "foreign"], True),
        ([], ["late", "foreign"], ["late"], False),
        ("C7b9", "C", "C7", False),
        ("Bm7b5", "Bm7", "Cm7", True),
        (4, -4, 5, False),
    ],
)
def test_parts_of_any_shape(right, old, new, lost):
    def trial(answer):
        return Verdict.OK if answer == right else Verdict.WRONG

    assert bool(list(Parts(CATALOG.subject.notation).lost(right, old, new, trial))) is lost


def test_a_right_answer_that_becomes_a_refusal_regresses_though_the_refusal_is_ok():
    right = holds(C7alt=" ".join(CATALOG.probe(NOTES).expected("C7alt")))
    answering, refusing = raw_run(right), raw_run({"C7alt": REFUSAL})
    assert {run.by_key[NOTES, "C7alt"].verdict for run in (answering, refusing)} == {Verdict.OK}
    assert kinds(compare(answering, refusing, CATALOG)) == [(Kind.REGRESSED, True)]
    assert kinds(compare(refusing, answering, CATALOG)) == [(Kind.STILL_RIGHT, False)]


def test_refusing_is_no_loss_where_another_probe_failed_the_same_reply():
    def run(actual, other_actual, other_verdict, other_input):
        base = raw_run({"C7alt": REFUSAL})
        own = replace(base.by_key[NOTES, "C7alt"], actual=actual)
        other = replace(own, probe=EXAMPLES, input=other_input, actual=other_actual, verdict=other_verdict)
        return Run(base.header, [other, own])

    for case, kind in (("C7alt", Kind.STILL_RIGHT), ("G7alt", Kind.REGRESSED)):
        old = run(CATALOG.probe(NOTES).expected("C7alt"), "A minor", Verdict.WRONG, case)
        changes = compare(old, run(DECLINED, DECLINED, Verdict.OK, case), CATALOG).changes
        assert {c.row.probe: c.kind for c in changes} == {EXAMPLES: Kind.FIXED, NOTES: kind}
        # The baseline knows it also where the other probe was not asked.
        sides = [Run(old.header, side.rows[1:]) for side in (old, run(DECLINED, DECLINED, Verdict.OK, case))]
        assert [change.kind for change in compare(*sides, CATALOG, old).changes] == [kind]


@pytest.mark.parametrize(("notes", "kind"), [("G B D A", Kind.STILL_WRONG), ("G Bb D A", Kind.REGRESSED)])
def test_mending_a_refusal_may_uncover_another_known_defect(notes, kind):
    old = raw_run({"G9": REFUSAL})
    old = Run(old.header, [replace(r, finding="all-on-c") if r.input == "G9" else r for r in old.rows])
    new = following(raw_run(holds(G9=notes)), CATALOG, old)
    assert [change.kind for change in compare(old, new, CATALOG).changes] == [kind]


def test_fixes_that_refuse_are_counted_apart():
    old = raw_run(holds(C7alt="C D"))
    comparison = compare(old, raw_run(holds(C9="C E G Bb D") | {"C7alt": REFUSAL}), CATALOG)
    assert comparison.describe_counts() == "2 fixed (1 now right, 1 now refuses)"
    assert as_data(comparison)["fixes"] == {"now right": 1, "now refuses": 1}


def test_a_passing_case_that_is_no_longer_listed_regresses_and_a_failing_one_is_not_fixed():
    assert kinds(against_today({FIRST: None})) == [(Kind.GONE, True)]
    dropped = against_today({SECOND: None})
    assert kinds(dropped) == [(Kind.GONE, False)]
    assert dropped.findings["examples-in-minor"].status == "not judged"


@pytest.mark.parametrize(
    ("gone", "key", "kind", "finding"),
    [
        (FIRST, "C major", Kind.STILL_RIGHT, None),
        (FIRST, "D major", Kind.REGRESSED, None),
        (SECOND, "A minor", Kind.STILL_WRONG, "examples-in-minor"),
        (SECOND, "C major", Kind.FIXED, "examples-in-minor"),
    ],
)
def test_a_reworded_example_is_paired_with_its_successor(gone, key, kind, finding):
    comparison = against_today({gone: None, THIRD: f"In the key of {key}."})
    (change,) = comparison.changes
    assert (change.kind, change.old.input, change.new.input, change.finding) == (kind, gone, THIRD, finding)
    assert f"({gone}), now a prompt from Speller ({THIRD})" in "\n".join(terminal_lines(comparison))


@pytest.mark.parametrize(
    "old_new", [("C major", "C minor"), ("C major", "G major"), ("0 sharps", "1 sharps")]
)
def test_a_fact_that_no_probe_reads_is_a_change_and_is_shown(old_new):
    reply = "C holds C E G. It is in the key of C major, with 0 sharps."
    comparison = against_today({"C": reply.replace(*old_new)})
    assert kinds(comparison) == [(Kind.UNREAD, False)]
    assert (comparison.fails(FailOn.CHANGE), comparison.fails(FailOn.REGRESSION)) == (True, False)
    for text in ("\n".join(terminal_lines(comparison)), as_markdown(comparison)):
        assert f"- {reply}" in text and f"+ {reply.replace(*old_new)}" in text


def test_new_wording_is_counted_and_fails_nothing():
    comparison = against_today(
        {"C": "## Chord\n**C** holds `C E G`. Its home is the key of C major (0 sharps)!"}
    )
    assert (comparison.changes, comparison.reworded, comparison.fails(FailOn.CHANGE)) == ([], 1, False)
    assert list(terminal_lines(comparison)) == ["Only the wording of the reply changed in 1 case"]


def test_a_case_keeps_its_finding_while_it_fails_unless_another_explains_it():
    rows = run_with(holds(C9b5="C E G Bb D", G9="C E G D")).by_key
    assert (rows[NOTES, "C9b5"].finding, rows[NOTES, "C9b5"].finding_changed) == ("no-seventh", True)
    assert (rows[NOTES, "G9"].finding, rows[NOTES, "G9"].formerly) == ("all-on-c", ("no-seventh",))
    assert not run_with({}).by_key[NOTES, "C9b5"].finding_changed


def test_a_case_that_passes_by_a_milder_rule_is_no_fix_to_remember():
    old = baseline_run()
    excused = replace(old.by_key[NOTES, "C9"], verdict=Verdict.CONVENTION, finding=None)
    mended = run_with(holds(C9="C E G Bb D")).by_key[NOTES, "C9"]
    assert following(Run(old.header, [excused]), CATALOG, old).rows[0].formerly == ()
    assert mended.formerly == ("no-seventh",)


FIXED = holds(C9="C E G Bb D", G9="G B D F A", C9b5="C E Gb Bb D")


@pytest.mark.parametrize(
    ("replies", "status", "heading", "counts"),
    [
        (FIXED, "fixed", "Fixed", "3 now right"),
        (
            FIXED | holds(C9b5="C E G Bb D"),
            "partly fixed",
            "Partly fixed",
            "2 now right, 1 still failing; 1 with a changed answer",
        ),
        (FIXED | holds(G9="C E G"), "partly fixed", "Partly fixed", "2 now right, 1 still failing"),
        (FIXED | {"G9": "?"}, "not judged", "Findings that were not judged", "2 now right, 1 not judged"),
        (holds(C9="C", G9="G", C9b5="C"), "open", "Open, with a remark", "3 with a changed answer"),
    ],
)
def test_a_finding_is_fixed_only_when_its_cases_pass(replies, status, heading, counts):
    from harness.dashboard.page import render_dashboard

    run = run_with(replies)
    assert compare(baseline_run(), run, CATALOG).findings["no-seventh"].status == status
    # The run remembers, so the same holds once it has become the baseline.
    for known in (run, following(raw_run(replies), CATALOG, run)):
        (item,) = (item for item in rank_findings(known, CATALOG) if item.finding.name == "no-seventh")
        assert (item.status, item.remark()) == (status, counts)
    section = render_reports(run, CATALOG)["README.md"].partition(f"## {heading}\n")[2].partition("\n## ")[0]
    assert f"(`no-seventh`): {counts}." in section
    page = render_dashboard(run, CATALOG, None, [])["index.html"]
    fixed = page.partition('id="fixed"')[2].partition("</details>")[0]
    assert counts in page and (item.finding.title in fixed) is (status == "fixed")


def test_the_failures_of_an_unproven_probe_are_leads():
    reply = "C holds C E G. It is in the key of C minor, with 0 sharps."
    comparison = against_today({"C": reply})
    assert [row.probe for row in comparison.leads] == ["chords.untried"]
    assert not comparison.fails(FailOn.REGRESSION)
    reports = render_reports(comparison.new, CATALOG)
    assert "## Leads" in reports["README.md"] and "## Unexplained" not in reports["README.md"]
    assert "fail no gate" in reports["chords.md"]


def test_an_unreadable_reply_names_its_adapter_and_is_shown():
    from harness.model.judging import read_outcome

    _, reason = read_outcome(
        CATALOG.probe(NOTES), "C", Outcome("replied", "C holds C E G. Or it holds C Eb G.")
    )
    assert "spelling_probes/ga/__init__.py" in reason and "Or it holds C Eb G." in reason


def test_a_missing_type_leads_to_the_file_that_names_it():
    from harness.model.catalog import load_catalog
    from harness.model.judging import read_outcome

    outcome = Outcome("absent", detail="no type named GaDslTool")
    _, reason = read_outcome(load_catalog().probe("transposition.moved"), "C +2", outcome)
    assert reason.endswith("(in probes/ga/closures/__init__.py)")
