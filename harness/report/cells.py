"""A row's input and its two answers, as a reader should see them."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from harness.model.answers import DECLINED, PASSING, Answer, show, verdict_without_answer
from harness.model.probe import DIGEST, Probe
from harness.model.rows import CaseKey, Row
from harness.report.markdown import clip

_CONTEXT = 40


def question(row: Row, quotes: Mapping[CaseKey, str] | None = None) -> str:
    """A digest says nothing, so a live run quotes its words, and any other says whose they are."""
    return (quotes or {}).get(row.key) or DIGEST.sub(r"a prompt from \1 (digest \2)", row.input)


def shown(probe: Probe | None, case: str, answer: Answer) -> str:
    """An answer on one line, in its probe's words."""
    if probe and answer not in (None, DECLINED) and verdict_without_answer(answer) is None:
        # A stored answer may have an older shape, and must still be printed.
        with suppress(Exception):
            return show(probe.shown(case, deepcopy(answer)))
    return show(answer)


def answers(row: Row, limit: int = 160, probe: Probe | None = None) -> tuple[str, str]:
    """The reference's and GA's, as plain text. Those of a failing row never read the same."""
    expected, actual = shown(probe, row.input, row.expected), shown(probe, row.input, row.actual)
    if row.verdict not in PASSING:
        if expected.split() == actual.split():
            expected, actual = show(row.expected), show(row.actual)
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
