"""Which of the values that a probe read decide its answer: found by spoiling them on playback."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.evidence.readings import Reading, columns
from harness.evidence.trace import Trace
from harness.model.answers import DECLINED
from harness.system.errors import SetupError

# More than a test should list.
MAX_VALUES = 32
_MAX_TRIED = 200
_CLOCK = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d")


def decisive_readings(trace: Trace) -> list[Reading]:
    """The readings, in columns, on which the probe's answer depends."""
    found = columns(
        r for r in trace.readings.by_code.values() if not str(r.value).startswith(_folders(trace))
    )
    if len(found) > _MAX_TRIED:
        # Mostly lists within a list that was not read in full: too many to try one by one.
        return _decisive_among(trace, found)
    return [column for column in found if decides(trace, column.parts)]


def _decisive_among(trace: Trace, found: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    waiting = [found]
    while waiting and len(kept) <= MAX_VALUES:
        group = waiting.pop()
        if decides(trace, [part for column in group for part in column.parts]):
            if len(group) == 1:
                kept += group
            else:
                waiting += [group[len(group) // 2 :], group[: len(group) // 2]]
    return kept


def decides(trace: Trace, codes: Sequence[str]) -> bool:
    values = {code: trace.readings.by_code[code].value for code in codes}
    # Nothing can stand for what is missing, so a fix might be to supply it.
    if any(v is None or v == [] or (v == 0 and code.endswith(".Count()")) for code, v in values.items()):
        return True
    # A number or a flag that can only turn the answer into a refusal is no part of the answer.
    gate = trace.row.expected != DECLINED and all(isinstance(v, bool | float) for v in values.values())
    for spoil in (_emptied, _altered):
        try:
            actual = trace.with_changes({code: spoil(value) for code, value in values.items()}).actual
        except SetupError:
            continue  # It belongs to the probe's check of its own set-up.
        except Exception:
            return True
        if actual != trace.row.actual and not (gate and actual == DECLINED):
            return True
    return False


def _emptied(value: Any) -> Any:
    return type(value)()


def _altered(value: Any) -> Any:
    if isinstance(value, list):
        return [item if item is None else _altered(item) for item in value]
    return (
        not value if isinstance(value, bool) else f"x{value[::-1]}" if isinstance(value, str) else value + 1
    )


def _folders(trace: Trace) -> tuple[str, ...]:
    """Paths that are this machine's, and no part of any answer."""
    return tuple(map(str, (Path.cwd(), trace.ga.store, trace.ga.checkout)))


def is_steady(reading: Reading, again: Trace) -> bool:
    second = again.readings.by_code.get(reading.code)
    here = any(folder in str(reading.value) for folder in _folders(again))
    # Two calls may well fall in the same second.
    varies = here or _CLOCK.search(str(reading.value))
    return second is not None and repr(second.value) == repr(reading.value) and not varies
