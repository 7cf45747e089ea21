"""What a test asserts: the right answer where it can be put into GA's reply, else that the reply changes."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from harness.answers import DECLINED
from harness.errors import SetupError
from harness.evidence.csharp import UnwritableError, literal
from harness.evidence.mending import Edit, applied, mend
from harness.evidence.readings import Reading, columns
from harness.evidence.trace import Trace

DIGEST = "\x04Digest\x04"
_LONGEST_LITERAL = 400
_SHORT_TEXT = 24
_MAX_VALUES = 32
_MAX_TRIED = 200
_CONTEXT = re.compile(r"(?:\w+[^\w\n]*){0,2}$")

Claim = Literal["right answer", "changed answer", "no exception"]


@dataclass(frozen=True)
class Assertions:
    claim: Claim
    # The two arguments of each Assert.That.
    pairs: list[tuple[str, str]]


def is_prose(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(is_prose, value))
    return isinstance(value, str) and len(re.findall(r"[^\W\d_]{3,}", value)) > 3


def assertions_for(trace: Trace, again: Trace, wordless: bool) -> Assertions:
    """`again` is a second trace of the case. A `wordless` test holds no sentence of GA's."""
    if trace.threw:
        return Assertions("no exception", [])
    readings = trace.readings.by_code
    decisive = _decisive(trace)
    edits = mend(trace, [readings[part] for column in decisive for part in column.parts])
    pairs = [_mended(readings[code], new, edits, wordless) for code, new in applied(edits).items()]
    if pairs and all(pairs):
        return Assertions("right answer", [pair for found in pairs for pair in found])
    if any(not _is_steady(readings[part], again) for column in decisive for part in column.parts):
        raise UnwritableError("the reply holds a time, a path or something else that varies between calls")
    # A list's values say how long it is.
    listed = {reading.code for reading in decisive} | {
        reading.code.partition(".Select(")[0] for reading in decisive
    }
    kept = [
        r for r in decisive if not (r.code.endswith(".Count()") and r.code.removesuffix(".Count()") in listed)
    ]
    if not kept:
        raise UnwritableError("the probe's answer does not come from calling the code")
    if len(kept) > _MAX_VALUES:
        raise UnwritableError(f"the probe's answer rests on {len(kept):,} separate values")
    codes, values = zip(*(_today(reading, wordless) for reading in kept), strict=True)
    if len(kept) > 1:
        codes, values = (
            ("new object[]\n{\n    " + ",\n    ".join(part) + "\n}",) for part in (codes, values)
        )
    return Assertions("changed answer", [(codes[0], f"Is.Not.EqualTo({values[0]})")])


def _decisive(trace: Trace) -> list[Reading]:
    """The readings, in columns, on which the probe's answer depends."""
    found = columns(
        r for r in trace.readings.by_code.values() if not str(r.value).startswith(_folders(trace))
    )
    if len(found) > _MAX_TRIED:
        # Mostly lists within a list that was not read in full: too many to try one by one.
        return _decisive_among(trace, found)
    return [column for column in found if _decides(trace, column.parts)]


def _decisive_among(trace: Trace, found: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    waiting = [found]
    while waiting and len(kept) <= _MAX_VALUES:
        group = waiting.pop()
        if _decides(trace, [part for column in group for part in column.parts]):
            if len(group) == 1:
                kept += group
            else:
                waiting += [group[len(group) // 2 :], group[: len(group) // 2]]
    return kept


def _decides(trace: Trace, codes: Sequence[str]) -> bool:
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


def _is_steady(reading: Reading, again: Trace) -> bool:
    second = again.readings.by_code.get(reading.code)
    here = any(folder in str(reading.value) for folder in _folders(again))
    return second is not None and repr(second.value) == repr(reading.value) and not here


def _mended(reading: Reading, new: Any, edits: Sequence[Edit], wordless: bool) -> list[tuple[str, str]]:
    own = sorted(
        (edit for edit in edits if edit.reading is reading and edit.span), key=lambda e: e.span or ()
    )
    if not own or (len(new) <= _SHORT_TEXT and "\n" not in new):
        return [(reading.code, f"Is.EqualTo({literal(new)})")]
    pairs, shift = [], 0
    for edit in own:
        first, last = edit.span or (0, 0)
        start, end = first + shift, first + shift + len(edit.new)
        shift += len(edit.new) - (last - first)
        context = _CONTEXT.search(new[:start].rpartition("\n")[2][-80:])
        start -= len(context[0]) if context else 0
        # As little as will do, since the rest of the line may be wrong too.
        parts = (new[start : end + more] for more in range(3))
        part = next((part for part in parts if part not in reading.value), None)
        if part is None or re.search("[\r\n]", part) or (wordless and is_prose(part.replace(edit.new, ""))):
            return []
        pairs.append((reading.code, f"Does.Contain({literal(part)})"))
    return pairs


def _today(reading: Reading, wordless: bool) -> tuple[str, str]:
    """C# for a reading, and for the value that it has now."""
    code, value = reading.code, reading.value
    written = literal(value)
    if isinstance(value, str) and "\n" in value and len(written) <= _LONGEST_LITERAL and not wordless:
        return f'$"{{{code}}}".ReplaceLineEndings("\\n")', literal(value.replace("\r\n", "\n"))
    if len(written) > _LONGEST_LITERAL or "\\n" in written or (wordless and is_prose(value)):
        flat = _flat(value).replace("\r\n", "\n").encode(errors="replace")
        return f"{DIGEST}({code})", literal(hashlib.sha256(flat).hexdigest()[:16].upper())
    return code, written


def _flat(value: Any) -> str:
    """As `Flat` in the test's Digest helper."""
    if isinstance(value, float):
        return str(round(value * 1e6))
    if isinstance(value, list):
        return f"[{','.join(map(_flat, value))}]"
    return "" if value is None else str(value)
