"""The geometry of the trend chart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from harness.dashboard.tally import Tally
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
        return ", ".join(f"{count:,} {kind}" for kind, count in self.night.changes.items()) or "no change"


@dataclass(frozen=True)
class Trend:
    points: list[Point]
    # A percentage and its height.
    gridlines: list[tuple[int, float]]


def trend_of(history: Sequence[Night]) -> Trend | None:
    nights = sorted(history, key=lambda night: night.date)[-MAX_NIGHTS:]
    if not nights:
        return None
    tallies = [Tally(night.verdicts) for night in nights]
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
    return Trend(points, [(percent, height(percent)) for percent in (low, (low + high) // 2, high)])
