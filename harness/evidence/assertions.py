"""What a test asserts: the right answer where it can be put into GA's reply, else that the reply changes."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from harness.evidence.csharp import UnwritableError, literal
from harness.evidence.mending import Edit, applied, mend, passes_with
from harness.evidence.readings import Reading
from harness.evidence.relevance import MAX_VALUES, decides, decisive_readings, is_steady
from harness.evidence.trace import Trace

DIGEST = "\x04Digest\x04"
_LONGEST_LITERAL = 400
_SHORT_TEXT = 24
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
    decisive = decisive_readings(trace)
    edits = mend(trace, [readings[part] for column in decisive for part in column.parts])
    changes = applied(edits)
    pairs = [
        _mended_list(trace, column, changes)
        if isinstance(column.value, list) or column.places
        else _mended(column, changes[column.code], edits, wordless)
        for column in decisive
        if changes.keys() & set(column.parts)
    ]
    if pairs and all(pairs):
        return Assertions("right answer", [pair for found in pairs for pair in found])
    if any(not is_steady(readings[part], again) for column in decisive for part in column.parts):
        raise UnwritableError("the reply holds a time, a path or something else that varies between calls")
    # A list's values say how long it is.
    implied = {
        re.sub(r"\.(ToArray\(\)$|Select\(.*)", ".Count()", r.code)
        for r in decisive
        if isinstance(r.value, list)
    }
    kept = [reading for reading in decisive if isinstance(reading.value, list) or reading.code not in implied]
    if not kept:
        raise UnwritableError("the probe's answer does not come from calling the code")
    if len(kept) > MAX_VALUES:
        raise UnwritableError(f"the probe's answer rests on {len(kept):,} separate values")
    codes, values = zip(*(_today(reading, wordless) for reading in kept), strict=True)
    if len(kept) > 1:
        codes, values = (
            ("new object[]\n{\n    " + ",\n    ".join(part) + "\n}",) for part in (codes, values)
        )
    return Assertions("changed answer", [(codes[0], f"Is.Not.EqualTo({values[0]})")])


def _mended_list(trace: Trace, column: Reading, changes: dict[str, Any]) -> list[tuple[str, str]]:
    """Nothing unless the probe judges the whole list: a fix may move or change the items that it ignores."""
    readings = [trace.readings.by_code[part] for part in column.parts]
    values = [changes.get(reading.code, reading.value) for reading in readings]
    if column.parts == (column.code,) and not column.places:
        new, turned = values[0], {column.code: values[0][::-1]}
    elif all(len(r.places) == 1 and decides(trace, r.parts) for r in readings) and not column.places:
        new, turned = values, dict(zip(column.parts, values[::-1], strict=True))
    else:
        return []
    any_order = new != new[::-1] and passes_with(trace, changes | turned)
    return [(column.code, f"Is.{'EquivalentTo' if any_order else 'EqualTo'}({literal(new)})")]


def _mended(reading: Reading, new: Any, edits: Sequence[Edit], wordless: bool) -> list[tuple[str, str]]:
    own = sorted(
        (edit for edit in edits if edit.reading.code == reading.code and edit.span),
        key=lambda e: e.span or (),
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
