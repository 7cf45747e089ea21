"""From GA's reply to a row: read, judge, explain."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from harness.model.adapter import Adapter, describe_unreadable
from harness.model.answers import (
    ABSENT,
    DECLINED,
    DEFECTS,
    PASSING,
    UNREADABLE,
    Answer,
    Verdict,
    as_json_data,
    error_answer,
    verdict_without_answer,
)
from harness.model.findings import Explanation
from harness.model.probe import DISCOVERY, Probe, calls_of
from harness.model.rows import Row
from harness.system.errors import SetupError
from harness.system.progress import warn

# `threw` is an exception in GA, `fault` the end of the worker, `broken` an exception in our own probe.
Status = Literal["replied", "threw", "fault", "absent", "broken"]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of a call or a case. `kind` is stable from run to run; `detail` is for people."""

    status: Status
    reply: Any = None
    kind: str = ""
    detail: str = ""


def joined(probe: Probe, case: str, outcomes: Sequence[Outcome]) -> Outcome:
    """A case's outcome from those of its calls."""
    if not calls_of(probe, case) or isinstance(asked := probe.question(case), Adapter):
        return outcomes[0]
    replies = []
    for call, outcome in zip(asked, outcomes, strict=True):
        if outcome.status == "threw" and outcome.kind in call.refuses_with:
            replies.append(DECLINED)
        elif outcome.status == "replied":
            replies.append(outcome.reply)
        else:
            return outcome
    return Outcome("replied", replies)


def expected_answer(probe: Probe, case: str) -> Answer:
    if case == DISCOVERY:
        return "a list of cases"
    try:
        return as_json_data(probe.expected(case))
    except (ValueError, LookupError) as error:
        raise cannot_ask(probe, case, error) from error


def cannot_ask(probe: Probe, case: str, error: Exception) -> SetupError:
    example = next(iter(probe.declared_cases()), None)
    hint = f" An input looks like {example!r}." if example else ""
    return SetupError(f"{probe.name} cannot ask {case!r}: {str(error).rstrip('.')}.{hint}")


def why_unaskable(probe: Probe, case: str) -> str:
    """GA may list an input that our rule cannot take, which costs that row and not the run."""
    try:
        expected_answer(probe, case)
        calls_of(probe, case)
    except Exception as error:
        return str(error) or type(error).__name__
    return ""


def read_outcome(probe: Probe, case: str, outcome: Outcome) -> tuple[Answer, str]:
    """The answer to record and, when there is none, the reason."""
    if outcome.status in ("absent", "broken"):
        file = probe.asks.target_file if outcome.detail.startswith("no type named") else probe.asks.file
        where = f" (in {file()})" if probe.has_adapter else ""
        reason = outcome.detail.removesuffix(where) + where
        return ABSENT if outcome.status == "absent" else UNREADABLE, reason
    if outcome.status == "threw" and outcome.kind in _refusing_exceptions(probe, case):
        return DECLINED, outcome.detail
    if outcome.status != "replied":
        return error_answer(outcome.kind), outcome.detail
    try:
        return as_json_data(probe.read(outcome.reply, case)), ""
    except Exception as error:  # Whatever trips an adapter is our fault, and must not end the run.
        return UNREADABLE, describe_unreadable(calls_of(probe, case), error, outcome.reply)


def _refusing_exceptions(probe: Probe, case: str) -> tuple[str, ...]:
    return (*probe.refuses_with, *(kind for call in calls_of(probe, case) for kind in call.refuses_with))


def judge_answer(probe: Probe, case: str, actual: Answer) -> Row:
    """The row's finding is that of the predicates; `following` adds what earlier runs know."""
    if actual == UNREADABLE and why_unaskable(probe, case):
        return Row(probe.name, probe.target, case, UNREADABLE, UNREADABLE, Verdict.UNREADABLE)
    expected = expected_answer(probe, case)
    row = Row(probe.name, probe.target, case, expected, actual, verdict_of(probe, case, expected, actual))
    return replace(row, finding=_finding(probe, row)) if row.verdict in DEFECTS else row


def judge_outcome(probe: Probe, case: str, outcome: Outcome) -> Row:
    return judge_answer(probe, case, read_outcome(probe, case, outcome)[0])


def verdict_of(probe: Probe, case: str, expected: Answer, actual: Answer) -> Verdict:
    if verdict := verdict_without_answer(actual):
        return verdict
    try:
        if actual == DECLINED:
            return Verdict.DECLINED if expected != DECLINED and probe.claims(case) else Verdict.OK
        verdict = Verdict(probe.judge(case, expected, actual))
    except Exception:  # An answer that the judge cannot handle is neither a pass nor an accusation.
        return Verdict.UNREADABLE
    is_disputed = verdict is Verdict.WRONG and _is_right_for_others(probe, case, actual)
    return Verdict.CONVENTION if is_disputed else verdict


def _is_right_for_others(probe: Probe, case: str, actual: Answer) -> bool:
    """Whether the answer passes for what other sources mean by the input."""
    with suppress(ValueError, LookupError):
        meanings = ((other, as_json_data(probe.expected(other))) for other in probe.other_meanings(case))
        return any(probe.judge(other, expected, actual) in PASSING for other, expected in meanings)
    return False


def matching(probe: Probe, row: Row) -> list[Explanation]:
    found = []
    for explanation in probe.explanations:
        try:
            if explanation.matches(probe, row):
                found.append(explanation)
        except Exception as error:  # Our slip; the row is then judged without this predicate.
            _warn_once(f"The predicate of {explanation.name} in {probe.name} raised {type(error).__name__}.")
    return found


def winners(matches: Sequence[Explanation]) -> list[str]:
    """The findings that no other match wins against. More than one is a tie."""
    beaten = {name for match in matches for name in match.over}
    return list(dict.fromkeys(match.name for match in matches if match.name not in beaten))


def _finding(probe: Probe, row: Row) -> str | None:
    return next(iter(winners(matching(probe, row))), None)


_warn_once = cache(warn)
