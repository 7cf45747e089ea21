"""The readers of intervals and of their sizes."""

import re

from harness import DECLINED, Probe, Row, Verdict, explains
from probes.common.hooks import fact
from probes.ga.library import intervals
from probes.intervals.hooks import INTERVAL_SOURCE, or_refusal
from reference.intervals import Interval

INTERVAL_NAMES = tuple(
    f"{quality}{number}"
    for number in range(1, 16)
    for quality in ("dPA" if Interval(number).is_perfect_kind else "dmMA")
)


def _name_or_degree(text: str) -> str:
    return str(Interval.from_degree(text) if re.match(r"[#b♯♭\d]", text) else Interval.parse(text))


class _IntervalReader(Probe):
    source = INTERVAL_SOURCE
    inputs = (
        *INTERVAL_NAMES,
        *("dd5", "AA4", "3", "5", "b3", "#4", "b5", "bb7", "♭6", "9", "b9", "#9", "#11", "b13"),
        *("M5", "P3", "m4", "P9", "M11", "Q5", "Q9", "m", "M0", "H"),
    )
    actual = fact("value")
    expected = or_refusal(_name_or_degree)

    @explains("impossible-quality-accepted")
    def takes_any_quality(self, row: Row) -> bool:
        return bool(row.expected == DECLINED and row.actual == row.input)

    @explains("interval-prefix-ignored")
    def only_the_last_digit(self, row: Row) -> bool:
        last = row.input[1:][-1:]
        return "1" <= last <= "9" and row.actual == str(Interval(int(last))) != row.input


class SimpleIntervalReader(_IntervalReader):
    """Reading a simple interval

    Names such as m3 and degrees such as b3 are read up to the octave. A wider one is read right or refused,
    and nonsense is refused.
    """

    asks = intervals.SimpleIntervalParser


class CompoundIntervalReader(_IntervalReader):
    """Reading a compound interval

    Names such as M9 and degrees such as #11 are read from the ninth up, and nonsense is refused.
    """

    asks = intervals.CompoundIntervalParser


class AnyIntervalReader(_IntervalReader):
    """Reading any interval

    Names and degrees are read from the unison to the fifteenth, and nonsense is refused.
    """

    asks = intervals.AnyIntervalParser
    featured = ("m3", "M9", "M13", "#11", "M5")


class _SizeReader(Probe):
    source = INTERVAL_SOURCE
    inputs = (*map(str, range(16)), "-1", "x", "3rd")
    actual = fact("value")
    expected = or_refusal(lambda text: Interval(int(text)).number)

    @explains("size-readers-throw")
    def throws_on_other_text(self, row: Row) -> bool:
        return row.verdict is Verdict.ERROR and "Argument" in row.actual and not self.claims(row.input)


class SimpleSizeReader(_SizeReader):
    """Reading the number of a simple interval

    The numbers 1 to 8 are read. Any other text gives false, and no exception.
    """

    asks = intervals.SimpleSizeParser
    featured = ("3", "9", "x")


class CompoundSizeReader(_SizeReader):
    """Reading the number of a compound interval

    The numbers 9 to 15 are read. Any other text gives false, and no exception.
    """

    asks = intervals.CompoundSizeParser
