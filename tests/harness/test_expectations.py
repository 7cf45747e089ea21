"""An answer that a case file expects, against the reference's and GA's. docs/own-cases.md has the rules."""

from types import SimpleNamespace

import pytest

from harness import DECLINED, Finding, Probe, Severity, Verdict, explains
from harness.model.judging import judge_answer
from harness.results.format import Header, Run
from harness.run.case_file import UserCase
from harness.run.expectations import with_expectations

ANY_DEFECT = Finding("any-defect", "Any defect", "A cause.", Severity.WRONG_ANSWER, "a.cs", "A")
HEADER = Header("a" * 40, "live")
RIGHT = {
    "notes": ["C", "Eb", "G"],
    "keys": ["C major", "A minor"],
    "parts": {"root": "C", "notes": ["C", "E"], "major": True},
    "truth": False,
    "name": "C7",
    "choice": "C#",
    "rare": "C7",
    "nothing": None,
    "nonsense": DECLINED,
    "rule": {"root": "D", "size": 3},
}


class Lookup(Probe):
    """Lists pass in any order, and two inputs have a second right answer."""

    target = "Table.Lookup"

    def expected(self, case):
        return {"choice": "C# or Db", "rule": "a triad on D"}.get(case, RIGHT[case])

    def right_answer(self, case):
        return RIGHT[case]

    def judge(self, case, expected, actual):
        if isinstance(expected, list):
            return Verdict.OK if sorted(actual) == sorted(expected) else Verdict.WRONG
        if actual is None:
            return Verdict.OK
        others = {"name": "C dominant", "choice": "Db"}
        return Verdict.OK if actual in (RIGHT[case], others.get(case)) else Verdict.WRONG

    def claims(self, case):
        return case != "rare"

    def typed(self, text):
        return text.replace("♭", "b")

    @explains(ANY_DEFECT)
    def always(self, row):
        return True


PROBE = Lookup("t")
CATALOG = SimpleNamespace(probe={PROBE.name: PROBE}.__getitem__)


def before_and_after(case, expected, actual):
    row = judge_answer(PROBE, case, actual)
    run = with_expectations(Run(HEADER, [row]), [UserCase(7, PROBE.name, case, expected)], CATALOG)
    assert run.header == HEADER
    return row, *run.rows


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("notes", ""),
        ("notes", "C Eb G"),
        ("notes", "C, E♭,  G"),
        ("notes", "G C E♭"),
        ("notes", "G, C, Eb"),
        ("keys", "A minor, C major"),
        ("parts", "root: C; notes: C E; major: yes"),
        ("parts", "C E"),
        ("parts", "yes"),
        ("truth", "No"),
        ("truth", "FALSE"),
        ("name", "C dominant"),
        ("choice", "C# or Db"),
        ("choice", "C#"),
        ("choice", "D♭"),
        ("rule", "D"),
    ],
)
def test_an_answer_that_the_reference_accepts_changes_nothing(case, expected, capsys):
    before, after = before_and_after(case, expected, ["F"])
    assert after == before and (after.verdict, after.finding) == ("wrong", "any-defect")
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("case", "expected", "actual", "verdict"),
    [
        ("notes", "C E G", ["C", "E", "G"], "ok"),
        ("notes", "C E♭", ["C", "Eb"], "ok"),
        ("notes", "C E G", ["G", "E", "C"], "wrong"),
        ("notes", "C E G", ["C", "Eb", "G"], "wrong"),
        ("notes", "C E G", ["C", "E"], "wrong"),
        ("parts", "D", {"root": "D", "notes": []}, "ok"),
        ("parts", "root", {"root": "C"}, "wrong"),
        ("truth", "true", True, "ok"),
        ("truth", "yes", False, "wrong"),
        ("name", "CM7", "Cm7", "wrong"),
        ("name", "X", "XX", "wrong"),
        ("name", "C9", DECLINED, "declined"),
        ("name", "C9", "(error: crash)", "error"),
        ("name", "absent", "(absent)", "absent"),
        ("name", "unreadable", "(unreadable)", "unreadable"),
    ],
)
def test_any_other_answer_wins_and_must_be_met_to_the_letter(case, expected, actual, verdict):
    _, row = before_and_after(case, expected, actual)
    assert (row.expected, row.actual, row.verdict, row.finding) == (expected, actual, verdict, None)


@pytest.mark.parametrize(
    ("case", "expected", "actual", "verdict"),
    [
        ("rare", "", DECLINED, "ok"),
        ("rare", "C7", DECLINED, "declined"),
        ("rare", "C7", None, "declined"),
        ("rare", "C7", "C7", "ok"),
        ("rare", "declined", DECLINED, "ok"),
        ("nothing", "(none)", None, "ok"),
        ("nonsense", "(declined)", DECLINED, "ok"),
    ],
)
def test_a_refusal_fails_a_line_that_states_an_answer(case, expected, actual, verdict):
    before, after = before_and_after(case, expected, actual)
    assert (before.verdict, after.verdict) == ("ok", verdict)


@pytest.mark.parametrize(
    ("expected", "actual", "verdict", "is_cut"),
    [
        ("C7 (GA said Cm7)", "C7", "ok", True),
        ("C7 — from the forum", "C7", "ok", True),
        ("C7 #forum", "C7", "ok", True),
        ("C9 (I think)", "C9", "ok", True),
        ("C7 (add 9)", "C7", "wrong", False),
        ("C7 (b9)", "C7", "wrong", False),
        ("C7 #iv°", "C7", "wrong", False),
        ("C7 (flat five)", "C7 (flat five)", "ok", False),
    ],
)
def test_a_remark_is_no_part_of_the_answer(expected, actual, verdict, is_cut, capsys):
    _, row = before_and_after("name", expected, actual)
    assert (row.verdict, "is read as a comment" in capsys.readouterr().err) == (verdict, is_cut)


def test_the_warning_gives_the_line_and_both_answers(capsys):
    before_and_after("notes", "C E G", [])
    assert "Line 7 expects 'C E G', the reference 'C Eb G'" in capsys.readouterr().err


def test_an_expectation_touches_only_its_own_row():
    rows = [judge_answer(PROBE, case, "C7") for case in ("choice", "name")]
    run = with_expectations(Run(HEADER, rows), [UserCase(1, PROBE.name, "name", "C9")], CATALOG)
    assert (run.rows[0], run.rows[1].expected) == (rows[0], "C9")
