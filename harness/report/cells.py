"""A row's input and its two answers, as a reader should see them."""

import json
import os
from collections.abc import Mapping

from harness.model.answers import PASSING, show
from harness.model.probe import DIGEST
from harness.model.rows import CaseKey, Row
from harness.report.markdown import clip

_CONTEXT = 40


def question(row: Row, quotes: Mapping[CaseKey, str] | None = None) -> str:
    """A digest says nothing, so a live run quotes its words, and any other says whose they are."""
    return (quotes or {}).get(row.key) or DIGEST.sub(r"a prompt from \1 (digest \2)", row.input)


def answers(row: Row, limit: int = 160) -> tuple[str, str]:
    """The reference's and GA's, as plain text. Those of a failing row never read the same."""
    expected, actual = show(row.expected), show(row.actual)
    if row.verdict not in PASSING:
        if expected.split() == actual.split():
            expected, actual = (
                json.dumps(answer, ensure_ascii=False) for answer in (row.expected, row.actual)
            )
        if expected == actual:
            actual = "the same, but it breaks the rule"
        elif clip(expected, limit) == clip(actual, limit):
            start = len(os.path.commonprefix([expected, actual])) - min(_CONTEXT, limit // 2)
            expected, actual = f"…{expected[start:]}", f"…{actual[start:]}"
    return clip(expected, limit), clip(actual, limit)
