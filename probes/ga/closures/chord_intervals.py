"""domain.chordIntervals, by its own tool and through ga_dsl_eval."""

import re

from probes.ga.base import TextTool
from probes.ga.closures import DSL_TOOL
from probes.ga.fields import Phrase
from probes.ga.tools.dsl_eval import Evaluated
from reference.intervals import Interval

INTERVAL = r"(?:[PMmAd]+\d+|TT|\+\d+)"
# A list that goes on with something else is none.
INTERVALS = rf"{INTERVAL}(?:,? {INTERVAL}\b)++(?!,)"


def semitones_of(name: str) -> int:
    """The closures give an interval's short name, TT for a tritone, or `+` and its size."""
    return 6 if name == "TT" else int(name) if name.startswith("+") else Interval.parse(name).semitones


def steps_of(intervals: str) -> list[int]:
    return [semitones_of(name) for name in re.split(",? ", intervals)]


class ChordIntervals(TextTool):
    """ga_chord_intervals: a symbol."""

    target = f"{DSL_TOOL}.GaChordIntervals"
    covers = ("domain.chordIntervals",)
    # Semitones above the root.
    steps = Phrase(steps_of, rf"(?<![\w,])(?<!, )({INTERVALS})")


class EvaluatedIntervals(Evaluated):
    """A symbol."""

    covers = ChordIntervals.covers

    def __init__(self, symbol: str) -> None:
        super().__init__(self.covers[0], {"symbol": symbol})

    @property
    def steps(self) -> list[int]:
        return steps_of(" ".join(self.result))
