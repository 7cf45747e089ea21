"""Applies the answers that a user's case file expects."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.model.answers import (
    DECLINED,
    PASSING,
    Answer,
    Verdict,
    as_json_data,
    show,
    verdict_without_answer,
)
from harness.model.catalog import Catalog
from harness.model.judging import judge_answer
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.results.format import Run
from harness.run.case_file import UserCase
from harness.system.progress import warn

# Words in brackets or after a dash or `#`. They may belong to the answer, so the whole is tried first.
_REMARK = re.compile(
    r" (?:\([A-Za-z]+\b(?! ?\d\d?\)).*\)$|(?:--|[–—]) .*|#(?![ivIV]+(?![A-Za-z]))[A-Za-z].*)"
)


def with_expectations(run: Run, cases: Sequence[UserCase], catalog: Catalog) -> Run:
    stated = {(case.probe, case.input): case for case in cases if case.expected}
    rows = [
        _apply(catalog.probe(row.probe), row, stated[row.key]) if row.key in stated else row
        for row in run.rows
    ]
    return replace(run, rows=rows)


def _apply(probe: Probe, row: Row, case: UserCase) -> Row:
    """An expectation that the reference shares is judged as usual. Any other is compared to the letter."""
    stated = _without_remark(probe, row, case)
    wanted = probe.typed(stated)
    if _is_right(probe, row, wanted):
        if row.verdict in PASSING and _is_refusal(probe, row) and not _says(wanted, row.actual):
            return replace(row, expected=f"{stated}, not a refusal", verdict=Verdict.DECLINED)
        return row
    warn(f"Line {case.line} expects {stated!r}, the reference {show(row.expected)!r}. The line wins.")
    failure = Verdict.DECLINED if row.actual == DECLINED else Verdict.WRONG
    verdict = verdict_without_answer(row.actual) or (Verdict.OK if _says(wanted, row.actual) else failure)
    return replace(row, expected=stated, verdict=verdict, finding=None)


def _without_remark(probe: Probe, row: Row, case: UserCase) -> str:
    remark, whole = _REMARK.search(case.expected), probe.typed(case.expected)
    if not remark or _is_right(probe, row, whole) or _says(whole, row.actual):
        return case.expected
    warn(f"Line {case.line}: {remark[0].strip()!r} is read as a comment.")
    return case.expected[: remark.start()]


def _is_right(probe: Probe, row: Row, wanted: str) -> bool:
    right = as_json_data(probe.right_answer(row.input))
    if _says(wanted, row.expected) or _says(wanted, right):
        return True
    return judge_answer(probe, row.input, _shaped_like(right, wanted)).verdict is Verdict.OK


def _is_refusal(probe: Probe, row: Row) -> bool:
    """A look-up that finds nothing refuses too. Neither counts where it is the reference's own answer."""
    return row.actual in (DECLINED, None) and row.actual != probe.right_answer(row.input)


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
