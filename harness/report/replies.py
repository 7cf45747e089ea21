"""The difference between the two replies of a changed case, where both sides kept theirs."""

import difflib
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from harness.model.probe import DIGEST, Probe
from harness.model.rows import CaseKey, Row
from harness.report.markdown import clip
from harness.results.changes import Change, Comparison
from harness.results.replies import Replies, decoded, replies_if_any

_SHOWN_LINES = 6
_LINE_CHARACTERS = 200
_REASON_CHARACTERS = 900


def quote_in(replies: Replies, row: Row, probe: Probe | None) -> str | None:
    """The words behind a row's digest, from a live run's replies."""
    with suppress(Exception):
        return probe.quote(decoded(replies[row.key][1]).reply, row.input) if probe else None
    return None


class ReplyDifferences:
    def __init__(self, comparison: Comparison) -> None:
        self._runs = (comparison.old, comparison.new)

    @cached_property
    def _replies(self) -> list[Replies]:
        return [replies_if_any(run) for run in self._runs]

    def quotes(self, row: Row, probe: Probe | None) -> dict[CaseKey, str]:
        """The words behind the row's digest, if either run kept them."""
        if not DIGEST.search(row.input):  # Spares reading the replies.
            return {}
        words = quote_in(self._replies[1], row, probe) or quote_in(self._replies[0], row, probe)
        return {row.key: words} if words else {}

    def why_unjudged(self, change: Change) -> list[str]:
        kept = self._replies[1].get(change.row.key) if change.new else None
        return [clip(decoded(kept[1]).detail, _REASON_CHARACTERS)] if kept else []

    def of(self, change: Change) -> list[str]:
        """Lines that start with `-` or `+`."""
        rows = [row for row in (change.old, change.new) if row and row.text]
        if len(rows) < 2 or any(row.key not in kept for row, kept in zip(rows, self._replies, strict=True)):
            return []
        old, new = (
            list(_lines(decoded(kept[row.key][1]).reply))
            for row, kept in zip(rows, self._replies, strict=True)
        )
        matcher = difflib.SequenceMatcher(None, old, new)
        lines = []
        for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            if tag != "equal":
                removed, added = old[old_start:old_end][:_SHOWN_LINES], new[new_start:new_end][:_SHOWN_LINES]
                skip = _shared_start(removed, added)
                lines += [f"- {_from(line, skip)}" for line in removed[: _SHOWN_LINES // 2]]
                lines += [f"+ {_from(line, skip)}" for line in added[: _SHOWN_LINES // 2]]
        return lines[:_SHOWN_LINES]


def _lines(reply: Any, name: str = "") -> Iterator[str]:
    if isinstance(reply, dict):
        for key, value in reply.items():
            yield from _lines(value, f"{key}: ")
    elif isinstance(reply, list) and any(isinstance(item, dict | list) or " " in str(item) for item in reply):
        for item in reply:
            yield from _lines(item, name)
    else:
        text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        yield from (f"{name}{line}" for line in text.splitlines())


def _shared_start(removed: list[str], added: list[str]) -> int:
    """How much of two long lines to leave out, so that the difference shows."""
    if len(removed) != 1 or len(added) != 1:
        return 0
    same = next(
        (i for i, (a, b) in enumerate(zip(removed[0], added[0], strict=False)) if a != b), len(added[0])
    )
    return max(0, same - _LINE_CHARACTERS // 2)


def _from(line: str, start: int) -> str:
    return clip(("…" if start else "") + line[start:], _LINE_CHARACTERS)
