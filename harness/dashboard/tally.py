"""Counts of verdicts, as the page and the badge state them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from harness.model.answers import DEFECTS, PASSING, UNJUDGED, Verdict
from harness.results.format import REFUSED

# Each verdict has a sign of its own, so that nothing rests on colour. The worst comes first.
MARKS = {
    Verdict.WRONG: "✕",
    Verdict.ERROR: "!",
    Verdict.DECLINED: "–",
    Verdict.SPELLING: "≈",
    Verdict.UNREADABLE: "?",
    Verdict.ABSENT: "∅",
    Verdict.CONVENTION: "○",
    REFUSED: "·",
    Verdict.OK: "✓",
}


@dataclass(frozen=True)
class Tally:
    # By `outcome_of`, so `ok` holds no excused refusal.
    counts: Mapping[Any, int]

    def _sum(self, verdicts: frozenset[Verdict]) -> int:
        return sum(self.counts.get(verdict, 0) for verdict in verdicts)

    @property
    def cases(self) -> int:
        return sum(self.counts.values())

    @property
    def right(self) -> int:
        return self._sum(PASSING)

    @property
    def refused(self) -> int:
        return self.counts.get(REFUSED, 0)

    @property
    def failing(self) -> int:
        return self._sum(DEFECTS)

    @property
    def unjudged(self) -> int:
        return self._sum(UNJUDGED)

    @property
    def share(self) -> float:
        return self.right / self.cases if self.cases else 0.0

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means every case."""
        return f"{self.right * 1000 // self.cases / 10:g}%" if self.cases else "–"
