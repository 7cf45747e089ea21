"""From GA's reply to a row: read, judge, explain."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from harness.model.answers import (
    ABSENT,
    DECLINED,
    DEFECTS,
    UNREADABLE,
    Answer,
    Verdict,
    as_json_data,
    error_answer,
    verdict_without_answer,
)
from harness.model.probe import DISCOVERY, Probe
from harness.model.rows import Row
from harness.system.errors import SetupError

# `threw` is an exception in GA, `fault` the end of the worker, `broken` an exception in our own probe.
Status = Literal["replied", "threw", "fault", "absent", "broken"]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of asking one case. `kind` is stable from run to run; `detail` is for people."""

    status: Status
    reply: Any = None
    kind: str = ""
    detail: str = ""


def expected_answer(probe: Probe, case: str) -> Answer:
    if case == DISCOVERY:
        return "a list of cases"
    try:
        return as_json_data(probe.expected(case))
    except (ValueError, LookupError) as error:
        example = next(iter(probe.declared_cases()), None)
        hint = f" An input looks like {example!r}." if example else ""
        raise SetupError(f"{probe.name} cannot ask {case!r}: {str(error).rstrip('.')}.{hint}") from error


def read_outcome(probe: Probe, case: str, outcome: Outcome) -> tuple[Answer, str]:
    """The answer to record and, when there is none, the reason."""
    if outcome.status == "absent":
        return ABSENT, outcome.detail
    if outcome.status == "broken":
        return UNREADABLE, outcome.detail
    if outcome.status == "threw" and outcome.kind in probe.refuses_with:
        return DECLINED, outcome.detail
    if outcome.status != "replied":
        return error_answer(outcome.kind), outcome.detail
    try:
        return as_json_data(probe.read(outcome.reply, case)), ""
    except Exception as error:  # Whatever trips a reader is our fault, and must not end the run.
        return UNREADABLE, f"{type(error).__name__}: {error}"


def judge_answer(probe: Probe, case: str, actual: Answer) -> Row:
    expected = expected_answer(probe, case)
    row = Row(probe.name, probe.target, case, expected, actual, _verdict(probe, case, expected, actual))
    return replace(row, finding=_finding(probe, row)) if row.verdict in DEFECTS else row


def judge_outcome(probe: Probe, case: str, outcome: Outcome) -> Row:
    return judge_answer(probe, case, read_outcome(probe, case, outcome)[0])


def _verdict(probe: Probe, case: str, expected: Answer, actual: Answer) -> Verdict:
    if verdict := verdict_without_answer(actual):
        return verdict
    try:
        if actual == DECLINED:
            return Verdict.DECLINED if expected != DECLINED and probe.claims(case) else Verdict.OK
        return Verdict(probe.judge(case, expected, actual))
    except Exception:  # An answer that the judge cannot handle is neither a pass nor an accusation.
        return Verdict.UNREADABLE


def _finding(probe: Probe, row: Row) -> str | None:
    for finding, matches in probe.explanations:
        try:
            if matches(probe, row):
                return finding.name
        except Exception:  # A row of a shape that the predicate did not foresee is not its symptom.
            continue
    return None
