"""Looks for the change to GA's reply that makes the probe's own reader and judge pass it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from harness.evidence.readings import Reading
from harness.evidence.trace import Trace
from harness.evidence.words import whole_word
from harness.model.answers import DECLINED, Answer, Verdict, as_json_data, verdict_without_answer
from harness.model.rows import Row

_SEPARATORS = (" ", ", ", ",", "-", " - ", " – ", "–", " → ", '","', '", "')
_MAX_EDITS = 8
_MAX_TRIES = 400


@dataclass(frozen=True)
class Edit:
    reading: Reading
    new: Any
    # The part of a text that is replaced; None for the whole value.
    span: tuple[int, int] | None = None

    def overlaps(self, other: "Edit") -> bool:
        if self.reading.code != other.reading.code:
            return False
        return not (self.span and other.span) or (
            self.span[0] < other.span[1] and other.span[0] < self.span[1]
        )


def applied(edits: Sequence[Edit]) -> dict[str, Any]:
    """The code of each reading that is edited -> its new value."""
    changes: dict[str, Any] = {}
    for edit in sorted(edits, key=lambda edit: edit.span or (0, 0), reverse=True):
        old = changes.get(edit.reading.code, edit.reading.value)
        changes[edit.reading.code] = (
            old[: edit.span[0]] + edit.new + old[edit.span[1] :] if edit.span else edit.new
        )
    return changes


def mend(trace: Trace, readings: Sequence[Reading]) -> list[Edit]:
    """Edits, each of them needed, that put the reference's answer in place of GA's. There may be none."""
    right = as_json_data(trace.probe.right_answer(trace.case))
    edits: list[Edit] = []
    row = trace.row
    while not _passes(row, right):
        if len(edits) == _MAX_EDITS or not (step := _improve(trace, readings, edits, row, right)):
            return []
        edits, row = step
    for edit in list(edits):
        if passes_with(trace, applied(rest := [other for other in edits if other is not edit])):
            edits = rest
    return edits


def passes_with(trace: Trace, changes: Mapping[str, Any]) -> bool:
    return _passes(_row_with(trace, changes), trace.probe.right_answer(trace.case))


def _passes(row: Row | None, right: Answer) -> bool:
    # Refusing passes where GA claims nothing, but is not what a test should demand.
    return row is not None and row.verdict is Verdict.OK and (row.actual != DECLINED or right == DECLINED)


def _row_with(trace: Trace, changes: Mapping[str, Any]) -> Row | None:
    try:
        row = trace.with_changes(changes)
    except Exception:  # The probe cannot go on from such a value, so it mends nothing.
        return None
    return None if verdict_without_answer(row.actual) else row


def _improve(
    trace: Trace, readings: Sequence[Reading], edits: list[Edit], row: Row, right: Answer
) -> tuple[list[Edit], Row] | None:
    pairs = list(_differences(row.actual, right))
    candidates = (edit for pair in pairs for reading in readings for edit in _edits(reading, *pair))
    for edit in islice((edit for edit in candidates if not any(map(edit.overlaps, edits))), _MAX_TRIES):
        tried = _row_with(trace, applied([*edits, edit]))
        if tried and (_passes(tried, right) or _distance(tried.actual, right) < _distance(row.actual, right)):
            return [*edits, edit], tried
    return None


def _parts(wrong: Answer, right: Answer) -> list[tuple[Answer, Answer]]:
    if isinstance(wrong, dict) and isinstance(right, dict):
        return [(wrong[key], right[key]) for key in wrong if key in right]
    if isinstance(wrong, list) and isinstance(right, list) and len(wrong) == len(right):
        return list(zip(wrong, right, strict=True))
    return []


def _differences(wrong: Answer, right: Answer) -> Iterator[tuple[Answer, Answer]]:
    """The whole, then the parts."""
    if wrong != right:
        yield wrong, right
        for pair in _parts(wrong, right):
            yield from _differences(*pair)


def _distance(wrong: Answer, right: Answer) -> float:
    """From 0 for equal answers to 1 for those with no part in common."""
    parts = _parts(wrong, right)
    return sum(_distance(*pair) for pair in parts) / len(parts) if parts else float(wrong != right)


def _edits(reading: Reading, wrong: Answer, right: Answer) -> Iterator[Edit]:
    value = reading.value
    if isinstance(value, bool):
        yield Edit(reading, not value)
    elif DECLINED in (wrong, right):
        return
    elif value == wrong and type(wrong) is type(right):
        yield Edit(reading, right)
    elif isinstance(value, str):
        for old, new in dict.fromkeys(zip(_spellings(wrong), _spellings(right), strict=False)):
            for match in whole_word(old).finditer(value):
                yield Edit(reading, new, match.span())


def _spellings(answer: Answer) -> list[str]:
    """The ways in which a text might hold this answer."""
    items = answer if isinstance(answer, list) else [answer]
    if not items or not all(type(item) in (str, int) and item != "" for item in items):
        return []
    return [separator.join(map(str, items)) for separator in _SEPARATORS]
