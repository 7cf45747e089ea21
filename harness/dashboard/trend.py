"""The geometry of the trend chart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from harness.dashboard.tally import Tally
from harness.model.answers import Verdict
from harness.results.changes import Comparison, FailOn
from harness.results.format import REFUSED, count_refused, count_verdicts
from harness.results.history import Night

MAX_NIGHTS = 120
_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 980, 14, 150


@dataclass(frozen=True)
class Point:
    night: Night
    tally: Tally
    x: float
    y: float

    @property
    def changes(self) -> str:
        counts = ", ".join(f"{count:,} {kind}" for kind, count in self.night.changes.items()) or "no change"
        return f"{counts}; fails the gate" if self.night.fails else counts


@dataclass(frozen=True)
class Trend:
    points: list[Point]
    # A percentage and its height.
    gridlines: list[tuple[int, float]]
    measure: str


def _with_this_run(nights: list[Night], comparison: Comparison | None) -> list[Night]:
    """A run that is not the last night ends the line, which would otherwise not show its regression."""
    if not comparison or not comparison.new.header.whole or comparison.new.header.shard:
        return nights
    header, rows = comparison.new.header, comparison.new.rows
    verdicts = {str(verdict): count for verdict, count in count_verdicts(rows).items()}
    last = nights[-1]
    is_marked = last.regressed or last.fails or not comparison.regressions
    if (last.commit, last.verdicts) == (header.commit, verdicts) and is_marked:
        return nights
    changes = {str(kind): count for kind, count in comparison.counts.items()}
    gate = (comparison.regressions, count_refused(rows), comparison.fails(FailOn.REGRESSION))
    return [*nights, Night("this run", header.commit, len(rows), verdicts, changes, *gate)]


def _tally(night: Night, refusals_apart: bool) -> Tally:
    refused = (night.refused or 0) if refusals_apart else 0
    return Tally(night.verdicts | {Verdict.OK: night.verdicts.get(Verdict.OK, 0) - refused, REFUSED: refused})


def trend_of(history: Sequence[Night], comparison: Comparison | None = None) -> Trend | None:
    if not history:
        return None
    nights = _with_this_run(sorted(history, key=lambda night: night.date)[-MAX_NIGHTS:], comparison)
    # Older records did not count refusals, and a line must measure one thing.
    apart = all(night.refused is not None for night in nights)
    tallies = [_tally(night, apart) for night in nights]
    shares = [tally.share * 100 for tally in tallies]
    low = min(98, 2 * math.floor(min(shares) / 2))
    high = max(low + 2, 2 * math.ceil(max(shares) / 2))

    def height(percent: float) -> float:
        return round(_BOTTOM - (percent - low) / (high - low) * (_BOTTOM - _TOP), 1)

    step = (_RIGHT - _LEFT) / max(1, len(nights) - 1)
    points = [
        Point(night, tally, round(_LEFT + index * step, 1), height(share))
        for index, (night, tally, share) in enumerate(zip(nights, tallies, shares, strict=True))
    ]
    gridlines = [(percent, height(percent)) for percent in (low, (low + high) // 2, high)]
    return Trend(points, gridlines, "are right" if apart else "pass, refusals included")
