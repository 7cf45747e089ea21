"""Readers of notes, intervals or keys side by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from harness import DECLINED, Row, Table, Verdict
from harness.model.answers import PASSING, UNJUDGED

_OUTCOMES = ("read right", "refused", "silently misread", "threw")


def _outcome(row: Row) -> str:
    if row.verdict is Verdict.ERROR:
        return "threw"
    if row.actual == DECLINED:
        return "refused"
    return "read right" if row.verdict in PASSING else "silently misread"


def reader_tally(rows: Iterable[Row]) -> Table:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        if row.verdict not in UNJUDGED:
            counts[row.target][_outcome(row)] += 1
    return Table(
        ("reader", *_OUTCOMES),
        [(target, *(count[outcome] for outcome in _OUTCOMES)) for target, count in sorted(counts.items())],
        "The readers side by side. Refusing is right for nonsense, and for what a reader never claimed.",
    )
