"""Answers are plain JSON data, so that a recorded one can be judged again."""

from enum import StrEnum
from typing import Any

# Text, a number, a truth value, None, or lists and text-keyed dicts of them.
Answer = Any


class Verdict(StrEnum):
    OK = "ok"
    CONVENTION = "convention"
    SPELLING = "spelling"
    WRONG = "wrong"
    DECLINED = "declined"
    ERROR = "error"
    ABSENT = "absent"
    UNREADABLE = "unreadable"


PASSING = frozenset({Verdict.OK, Verdict.CONVENTION})
DEFECTS = frozenset({Verdict.SPELLING, Verdict.WRONG, Verdict.DECLINED, Verdict.ERROR})
UNJUDGED = frozenset({Verdict.ABSENT, Verdict.UNREADABLE})

# What stands in a row's `actual` when there is no answer to record.
DECLINED = "(declined)"
ABSENT = "(absent)"
UNREADABLE = "(unreadable)"
_ERROR_PREFIX = "(error: "


def error_answer(kind: str) -> str:
    return f"{_ERROR_PREFIX}{kind})"


def verdict_without_answer(actual: Answer) -> Verdict | None:
    """The verdict of a case that GA never answered; None for an answer or a refusal."""
    if not isinstance(actual, str):
        return None
    if actual.startswith(_ERROR_PREFIX):
        return Verdict.ERROR
    return {ABSENT: Verdict.ABSENT, UNREADABLE: Verdict.UNREADABLE}.get(actual)


def as_json_data(value: object) -> Answer:
    """The value as a results file would give it back, so that live and recorded rows compare equal."""
    if value is None or type(value) in (str, int, float, bool):
        return value
    if isinstance(value, list | tuple):
        return [as_json_data(item) for item in value]
    if isinstance(value, dict):
        return {str(key): as_json_data(item) for key, item in value.items()}
    if isinstance(value, str):
        return str(value)
    raise TypeError(f"an answer must be JSON data, not {type(value).__name__}")


def show(answer: Answer) -> str:
    """An answer on one line, as reports print it."""
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if answer is None or answer in ("", [], {}):
        return "(none)"
    if isinstance(answer, dict):
        return "; ".join(f"{key}: {show(value)}" for key, value in answer.items())
    if isinstance(answer, list | tuple):
        parts = [f"({show(item)})" if isinstance(item, dict) else show(item) for item in answer]
        return (", " if any(" " in part for part in parts) else " ").join(parts)
    return str(answer)
