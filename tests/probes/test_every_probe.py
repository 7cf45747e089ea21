"""What every probe owes its readers: it can fail, it cannot pass on nonsense, and its findings are tight."""

import json
import random
import re

import pytest
from corruption import KINDS, corrupt

from harness.model.answers import (
    DECLINED,
    DEFECTS,
    PASSING,
    UNJUDGED,
    Verdict,
    as_json_data,
    verdict_without_answer,
)
from harness.model.catalog import load_catalog
from harness.model.judging import Outcome, judge_answer, judge_outcome

PROBES = load_catalog().probes
SAMPLE = 12

every_probe = pytest.mark.parametrize("probe", PROBES.values(), ids=PROBES)


def sample(rows):
    return random.Random(0).sample(rows, min(SAMPLE, len(rows)))


def has_answer(row):
    return row.actual != DECLINED and not verdict_without_answer(row.actual)


def passing_answers(probe, rows):
    recorded = [(row.input, row.actual) for row in rows if row.verdict is Verdict.OK and has_answer(row)]
    return sample(recorded) or [
        (row.input, as_json_data(probe.right_answer(row.input))) for row in sample(rows)
    ]


@every_probe
def test_is_declared_in_full(probe, baseline):
    assert probe.title and len(probe.rule) > 40 and probe.source
    assert re.fullmatch(r"[\w.]+", probe.target)
    assert set(probe.tolerates) <= set(KINDS)
    assert [other.title for other in PROBES.values() if other.topic == probe.topic].count(probe.title) == 1
    if any(row.verdict is Verdict.CONVENTION for row in baseline.by_probe[probe.name]):
        assert probe.convention, "the verdict `convention` needs a named source"


@every_probe
def test_baseline_has_every_case_judged_and_explained(probe, baseline):
    rows = baseline.by_probe[probe.name]
    assert set(probe.declared_cases()) <= {row.input for row in rows}
    assert [row.input for row in rows if row.verdict in UNJUDGED or row.unexplained] == []


@every_probe
def test_a_right_answer_passes(probe, baseline):
    """A probe that nothing can pass would accuse GA even after a fix."""
    failing = [row for row in baseline.by_probe[probe.name] if row.verdict in DEFECTS]
    for row in sample(failing):
        right = as_json_data(probe.right_answer(row.input))
        assert judge_answer(probe, row.input, right).verdict is Verdict.OK, (row.input, right)


@every_probe
def test_a_corrupted_answer_fails(probe, baseline):
    answers = passing_answers(probe, baseline.by_probe[probe.name])
    tried = 0
    for kind in set(KINDS) - set(probe.tolerates):
        spoiled = [(case, list(corrupt(answer, kind))) for case, answer in answers]
        missed = [
            (case, variants[0])
            for case, variants in spoiled
            if variants and all(judge_answer(probe, case, variant).verdict in PASSING for variant in variants)
        ]
        applicable = sum(bool(variants) for _, variants in spoiled)
        # Where several answers are right, a change sometimes lands on another of them.
        assert len(missed) <= applicable // 4, (kind, missed)
        tried += applicable
    assert tried, "no corruption applies to this probe's answers"


@every_probe
def test_a_new_defect_is_not_swallowed_by_an_old_finding(probe, baseline):
    for name in {row.finding for row in baseline.by_probe[probe.name] if row.finding}:
        rows = sample(
            [row for row in baseline.by_probe[probe.name] if row.finding == name and has_answer(row)]
        )
        altered = [
            judge_answer(probe, row.input, variant)
            for row in rows
            for kind in {"semitone", "extra", "dropped", "other"} - set(probe.tolerates)
            for variant in list(corrupt(row.actual, kind))[:6]
        ]
        swallowed = [(row.input, row.actual) for row in altered if row.finding == name]
        assert len(swallowed) <= len(altered) // 5, (name, swallowed[:3])


NONSENSE = [
    "",
    "Something else entirely.",
    "{}",
    "[]",
    {},
    {"Unexpected": 1},
    {"prompt": "C", "text": "Something else entirely.", "confidence": 1.0, "evidence": []},
    {"prompt": "C", "text": "", "confidence": 1.0, "evidence": []},
]


@every_probe
def test_a_reply_of_another_shape_is_unreadable(probe, baseline):
    """Neither a pass nor an accusation: a new reply format is our problem."""
    for row in sample(baseline.by_probe[probe.name])[:4]:
        for reply in NONSENSE:
            verdict = judge_outcome(probe, row.input, Outcome("replied", reply)).verdict
            assert verdict is Verdict.UNREADABLE, (row.input, reply)


@every_probe
def test_rows_hold_facts_and_not_prose(probe, baseline):
    for row in baseline.by_probe[probe.name]:
        assert not re.search(r"(?:\b[a-z]{2,} ){9}|\*\*|\\n", json.dumps(row.actual)), row.input


def test_a_finding_has_one_declaration():
    findings = {finding for probe in PROBES.values() for finding, _ in probe.explanations}
    assert len({f.name for f in findings}) == len({f.title for f in findings}) == len(findings)
    assert [f.name for f in findings if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", f.name)] == []
