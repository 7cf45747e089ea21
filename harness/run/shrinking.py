"""The simplest input that shows a cause, and the nearest one that passes."""

from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from harness.model.answers import DECLINED, PASSING, Verdict
from harness.model.probe import Probe
from harness.model.rows import Row
from harness.run.selection import can_ask

MAX_QUESTIONS = 60
_BUDGET_SECONDS = 10.0


def shrink(probe: Probe, row: Row, ask: Callable[[str], Row]) -> tuple[Row, list[Row]]:
    """The simplest row with the same verdict and finding that `simpler` leads to, and every row asked."""
    # A count, not a clock: the result must not depend on the machine's speed.
    budget = min(MAX_QUESTIONS, int(_BUDGET_SECONDS / probe.seconds_per_case))
    asked: list[Row] = []
    seen = {row.input}
    waiting = _simpler(probe, row.input)
    while waiting and len(asked) < budget:
        if (case := waiting.pop(0)) in seen:
            continue
        seen.add(case)
        asked.append(tried := ask(case))
        if (tried.verdict, tried.finding) == (row.verdict, row.finding):
            row, waiting = tried, _simpler(probe, case)
    return row, asked


def nearest_passing(row: Row, others: Iterable[Row]) -> Row | None:
    """Of the same probe's passing rows, the one whose input is most like this one."""
    matcher = SequenceMatcher(b=row.input, autojunk=False)

    def distance(other: Row) -> tuple[bool, bool, float, int, str]:
        matcher.set_seq1(other.input)
        # A refusal of what GA never claimed passes too, but shows nothing that works.
        idle = other.actual == DECLINED and other.expected != DECLINED
        return (idle, other.verdict is not Verdict.OK, -matcher.ratio(), len(other.input), other.input)

    passing = (other for other in others if other.probe == row.probe and other.verdict in PASSING)
    return min(passing, key=distance, default=None)


def _simpler(probe: Probe, case: str) -> list[str]:
    return sorted((other for other in probe.simpler(case) if can_ask(probe, other)), key=len)
