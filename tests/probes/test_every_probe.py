"""What every probe owes its readers: it can fail, it cannot pass on nonsense, and its findings are tight."""

import json
import random
import re
from dataclasses import replace

import pytest
from corruption import KINDS, corrupt

from harness import Probe
from harness.model.answers import (
    DECLINED,
    DEFECTS,
    PASSING,
    Verdict,
    as_json_data,
    error_answer,
)
from harness.model.catalog import load_catalog
from harness.model.finding_files import NAME, read_findings
from harness.model.judging import Outcome, judge_answer, judge_outcome, winners

PROBES = load_catalog().probes
SAMPLE = 12

every_probe = pytest.mark.parametrize("probe", PROBES.values(), ids=PROBES)


def sample(rows):
    return random.Random(0).sample(rows, min(SAMPLE, len(rows)))


def passing_answers(probe, rows):
    """GA's own, and where it has too few, those that a fix would give."""
    recorded = sample([(row.input, row.actual) for row in rows if row.verdict is Verdict.OK and row.answered])
    others = [row for row in rows if row.verdict in DEFECTS or not recorded]
    fixed = [(row.input, as_json_data(probe.right_answer(row.input))) for row in sample(others)]
    return (recorded + fixed)[:SAMPLE]


@every_probe
def test_is_declared_in_full(probe, swept):
    assert probe.title and len(probe.rule) > 40 and probe.source
    assert re.fullmatch(r"[\w.]+", probe.target)
    assert set(probe.tolerates) <= set(KINDS)
    assert [other.title for other in PROBES.values() if other.topic == probe.topic].count(probe.title) == 1
    if any(row.verdict is Verdict.CONVENTION for row in swept.by_probe[probe.name]):
        assert probe.convention, "the verdict `convention` needs a named source"


@every_probe
def test_no_predicate_raises_and_none_ties(probe, swept, catalog):
    assert {
        name for mark in probe.explanations for name in (mark.name, *mark.over)
    } <= catalog.findings.keys()
    for row in swept.by_probe[probe.name]:
        if row.verdict in DEFECTS:
            matches = [mark for mark in probe.explanations if mark.matches(probe, row)]
            assert len(winners(matches)) == bool(matches), ("say which wins with `over`", row, matches)


@every_probe
def test_a_predicate_copes_with_any_failing_row(probe, swept):
    for row in sample(swept.by_probe[probe.name]):
        for actual, verdict in ((DECLINED, Verdict.DECLINED), (error_answer("crash"), Verdict.ERROR)):
            failing = replace(row, actual=actual, verdict=verdict)
            assert all(isinstance(mark.matches(probe, failing), bool) for mark in probe.explanations)


@every_probe
def test_a_right_answer_passes(probe, swept):
    """A probe that nothing can pass would accuse GA even after a fix."""
    failing = [row for row in swept.by_probe[probe.name] if row.verdict in DEFECTS]
    for row in sample(failing):
        right = as_json_data(probe.right_answer(row.input))
        assert judge_answer(probe, row.input, right).verdict is Verdict.OK, (row.input, right)


@every_probe
def test_a_corrupted_answer_fails(probe, swept):
    answers = passing_answers(probe, swept.by_probe[probe.name])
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


def new_defects(probe, row):
    """Other failing rows for the case: its answer spoiled, or the right one where it has none."""
    answer = row.actual if row.answered else as_json_data(probe.right_answer(row.input))
    kinds = {"semitone", "extra", "dropped", "other"} - set(probe.tolerates)
    variants = [variant for kind in sorted(kinds) for variant in list(corrupt(answer, kind))[:6]]
    return [judge_answer(probe, row.input, variant) for variant in (*variants, error_answer("NewException"))]


@every_probe
def test_a_predicate_does_not_swallow_a_new_defect(probe, swept):
    failing = [row for row in swept.by_probe[probe.name] if row.verdict in DEFECTS]
    for mark in probe.explanations:
        rows = sample([row for row in failing if row.finding == mark.name and mark.matches(probe, row)])
        altered = [other for row in rows for other in new_defects(probe, row)]
        swallowed = [(row.input, row.actual) for row in altered if row.finding == mark.name]
        assert altered or probe.more_cases() or not failing, f"{mark.name} explains no case"
        assert len(swallowed) <= len(altered) // 5, (mark.name, swallowed[:3])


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
def test_a_reply_of_another_shape_is_unreadable(probe, swept):
    """Neither a pass nor an accusation: a new reply format is our problem."""
    for row in sample(swept.by_probe[probe.name])[:4]:
        for reply in NONSENSE:
            verdict = judge_outcome(probe, row.input, Outcome("replied", reply)).verdict
            assert verdict is Verdict.UNREADABLE, (row.input, reply)


@every_probe
def test_rows_hold_facts_and_not_prose(probe, swept):
    for row in swept.by_probe[probe.name]:
        assert not re.search(r"(?:\b[a-z]{2,} ){9}|\*\*|\\n", json.dumps(row.actual)), row.input


@every_probe
def test_is_a_rule_only(probe):
    """Calling and reading are the adapter's. Two classes of the topic at most stand behind a probe."""
    own = [kind for kind in type(probe).__mro__ if kind.__module__.split(".")[:2] == ["probes", probe.topic]]
    assert probe.has_adapter and probe.asks.__module__.startswith("probes.ga.")
    assert (type(probe).ask, type(probe).read) == (Probe.ask, Probe.read)
    assert len(own) <= 2


def test_a_finding_has_one_declaration(catalog):
    declared = [f for path in catalog.finding_files for f in read_findings(path).values()]
    assert len({f.name for f in declared}) == len({f.title for f in declared}) == len(declared)
    assert [f.name for f in declared if not NAME.fullmatch(f.name)] == []
