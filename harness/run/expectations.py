"""Applies the answers that a user's case file expects."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.model.answers import Answer, Verdict, as_json_data, show, verdict_without_answer
from harness.model.catalog import Catalog
from harness.model.judging import judge_answer
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.results.format import Run
from harness.run.case_file import UserCase
from harness.system.progress import warn


def with_expectations(run: Run, cases: Sequence[UserCase], catalog: Catalog) -> Run:
    stated = {(case.probe, case.input): case for case in cases if case.expected}
    rows = [
        _apply(catalog.probe(row.probe), row, stated[row.key]) if row.key in stated else row
        for row in run.rows
    ]
    return replace(run, rows=rows)


def _apply(probe: Probe, row: Row, case: UserCase) -> Row:
    """An expectation that the reference shares is judged as usual. Any other is compared to the letter."""
    wanted = probe.typed(case.expected)
    right = as_json_data(probe.right_answer(row.input))
    if _says(wanted, row.expected) or _says(wanted, right):
        return row
    if judge_answer(probe, row.input, _shaped_like(right, wanted)).verdict is Verdict.OK:
        return row
    warn(f"Line {case.line} expects {case.expected!r}, the reference {show(row.expected)!r}. The line wins.")
    verdict = verdict_without_answer(row.actual) or (
        Verdict.OK if _says(wanted, row.actual) else Verdict.WRONG
    )
    return replace(row, expected=case.expected, verdict=verdict, finding=None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;()]+", text)


def _says(text: str, answer: Answer) -> bool:
    """Whether the text is the answer as reports print it, or one named part of it."""
    if isinstance(answer, bool):
        return text.lower() in (show(answer), str(answer).lower())
    parts = answer.values() if isinstance(answer, dict) else ()
    return _words(text) == _words(show(answer)) or any(_says(text, part) for part in parts)


def _shaped_like(model: Answer, text: str) -> Answer:
    if not isinstance(model, list):
        return text
    return [item.strip() for item in text.split(",")] if "," in text else text.split()
