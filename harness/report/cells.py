"""A row's input, answers and verdict, as a reader should see them."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy

from harness.model.answers import DECLINED, PASSING, Answer, Verdict, show, verdict_without_answer
from harness.model.probe import DIGEST, Probe
from harness.model.rows import CaseKey, Row
from harness.report.markdown import clip
from harness.results.format import REFUSED

_CONTEXT = 40
_NO_ANSWER = "(should be declined)"

MEANINGS = {
    Verdict.OK: "the answer is right, or the input has none and is refused",
    REFUSED: "an input that has an answer is refused, but was never promised: no defect, and no right answer",
    Verdict.CONVENTION: "not the reference's answer, but a source supports it",
    Verdict.SPELLING: "the right sound under a wrong name, such as A# for Bb",
    Verdict.WRONG: "the answer breaks the rule",
    Verdict.DECLINED: "an input that is promised an answer is refused",
    Verdict.ERROR: "the call threw, crashed or ran out of time",
    Verdict.ABSENT: "this revision lacks what is asked, so nothing was judged",
    Verdict.UNREADABLE: "we could not read the reply, so nothing was judged",
}


def without_digests(text: str) -> str:
    return DIGEST.sub(lambda digest: f"a prompt from {'the ' * digest[1].islower()}{digest[1]}", text)


def question(row: Row, quotes: Mapping[CaseKey, str] | None = None, probe: Probe | None = None) -> str:
    """A digest says nothing: a live run quotes its words, and any other says whose they are, and on what."""
    if quote := (quotes or {}).get(row.key):
        return quote
    subject = about(probe, row)
    return without_digests(row.input) + (f" about {subject}" if subject else "")


def about(probe: Probe | None, row: Row) -> str | None:
    with suppress(Exception):
        return probe.about(row) if probe and DIGEST.search(row.input) else None
    return None


def picture(probe: Probe | None, row: Row) -> str | None:
    with suppress(Exception):
        return probe.picture(row) if probe else None
    return None


def shown(probe: Probe | None, case: str, answer: Answer) -> str:
    """An answer on one line, in its probe's words."""
    has_own = probe and type(probe).shown is not Probe.shown
    if probe and has_own and answer not in (None, DECLINED) and verdict_without_answer(answer) is None:
        # A stored answer may have an older shape, and must still be printed.
        with suppress(Exception):
            return show(probe.shown(case, deepcopy(answer)))
    return show(answer)


def apart(probe: Probe | None, case: str, pair: tuple[Answer, Answer], limit: int) -> tuple[str, str]:
    """Two answers in the plainest form that shows how they differ, if they do."""
    first, second = (shown(probe, case, answer) for answer in pair)
    for stored in (show, lambda answer: json.dumps(answer, ensure_ascii=False)):
        if first.split() == second.split() and pair[0] != pair[1]:
            first, second = map(stored, pair)
    if first != second and clip(first, limit) == clip(second, limit):
        start = len(os.path.commonprefix([first, second])) - min(_CONTEXT, limit // 2)
        first, second = f"…{first[start:]}", f"…{second[start:]}"
    return clip(first, limit), clip(second, limit)


def answers(row: Row, limit: int = 160, probe: Probe | None = None) -> tuple[str, str]:
    """The reference's and GA's, as plain text. Those of a failing row never read the same."""
    pair = (row.expected, row.actual)
    if row.verdict in PASSING:
        expected, actual = (clip(shown(probe, row.input, answer), limit) for answer in pair)
    else:
        expected, actual = apart(probe, row.input, pair, limit)
        if expected.split() == actual.split() and row.answered:
            actual = "the same, but it breaks the rule" if expected == actual else actual.replace(" ", "␣")
    return _NO_ANSWER if row.expected == DECLINED else expected, actual
