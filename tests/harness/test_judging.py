"""Answers as data, and how a failing row gets its finding. test_changes.py follows an outcome to its row."""

import json

import pytest

from harness import DECLINED, Finding, Probe, Severity, Verdict, explains, show
from harness.model.answers import as_json_data, error_answer, verdict_without_answer
from harness.model.judging import Outcome, judge_answer, judge_outcome
from harness.system.errors import SetupError

BY_ONE, TOO_LARGE, SILENT = (
    Finding(name, name, "A cause.", Severity.WRONG_ANSWER, "a.cs", "A")
    for name in ("by-one", "too-large", "silent")
)


class Length(Probe):
    target = "Text.Length"

    def read(self, reply, case):
        return reply[case]

    def expected(self, case):
        if not case.isalpha():
            raise ValueError("it is not a word.")
        return len(case)

    @explains(TOO_LARGE)
    def is_larger(self, row):
        return row.actual >= self.expected(row.input)

    @explains(SILENT)
    def is_refused(self, row):
        return row.actual == DECLINED


class Narrower(Length):
    @explains(BY_ONE)
    def is_one_off(self, row):
        return abs(row.actual - row.expected) == 1

    def is_refused(self, row):
        return True


def findings(probe, *answers):
    return [judge_answer(probe("t"), "four", answer).finding for answer in answers]


def test_only_a_defect_has_a_finding():
    assert findings(Length, 4, "(absent)", "(unreadable)", 5, 3) == [None, None, None, "too-large", None]


def test_a_predicate_that_trips_leaves_the_row_to_the_next():
    assert findings(Length, DECLINED, "five") == ["silent", None]


def test_a_probes_own_findings_come_before_those_it_inherits():
    assert findings(Narrower, 5, 3, 9) == ["by-one", "by-one", "too-large"]


def test_a_predicate_overridden_without_the_mark_explains_nothing():
    assert findings(Narrower, DECLINED) == [None]


def test_marking_a_method_declares_its_finding_and_leaves_it_callable():
    class Marked(Probe):
        @explains(SILENT)
        def is_empty(self, row):
            return not row

    assert [(mark.declared, mark.matches) for mark in Marked("t").explanations] == [(SILENT, Marked.is_empty)]
    assert Marked("t").is_empty(None) is True


def test_severities_sort_by_harm():
    labels = [severity.label for severity in sorted(Severity)]
    assert labels == ["wrong answer", "refusal", "spelling", "docs"]


def test_the_reader_knows_its_case():
    row = judge_outcome(Length("t"), "four", Outcome("replied", {"four": 4, "three": 5}))
    assert (row.actual, row.verdict) == (4, Verdict.OK)


def test_an_input_that_the_reference_refuses_is_a_usage_error():
    with pytest.raises(SetupError) as refusal:
        judge_answer(Length("t"), "4", 1)
    assert str(refusal.value) == "t.length cannot ask '4': it is not a word."


@pytest.mark.parametrize("returned", [None, True, "fine"])
def test_a_judge_that_returns_no_verdict_passes_nothing(returned):
    class Careless(Length):
        def judge(self, case, expected, actual):
            return returned

    assert judge_answer(Careless("t"), "four", 4).verdict is Verdict.UNREADABLE


@pytest.mark.parametrize(
    "value", [None, True, 0, 2.5, "C", (1, ("a", [None])), {1: (2,), "b": {"c": ()}}, [Verdict.OK]]
)
def test_a_live_answer_is_what_its_file_would_give_back(value):
    assert repr(as_json_data(value)) == repr(json.loads(json.dumps(value)))


@pytest.mark.parametrize(("value", "kind"), [({"C"}, "set"), ([b"C"], "bytes"), ({"a": range(2)}, "range")])
def test_other_values_are_no_answers(value, kind):
    with pytest.raises(TypeError, match=f"JSON data, not {kind}"):
        as_json_data(value)


def test_only_the_harness_s_own_marks_stand_for_no_answer():
    marks = [error_answer("timeout"), "(absent)", "(unreadable)"]
    assert [verdict_without_answer(mark) for mark in marks] == ["error", "absent", "unreadable"]
    for answer in (DECLINED, "error", "absent", "", None, ["(absent)"], {"a": "(error: crash)"}):
        assert verdict_without_answer(answer) is None


def test_nested_answers_stay_apart_on_one_line():
    assert show([["C", "E"], ["D", "F"]]) == "C E, D F"
    assert show((True, None, 1.5)) == "yes (none) 1.5"
