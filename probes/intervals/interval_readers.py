"""The readers of intervals and of their sizes."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.intervals.reader import TryParse
from reference.intervals import Interval

INTERVAL_NAMES = tuple(
    f"{quality}{number}"
    for number in range(1, 16)
    for quality in ("dPA" if Interval(number).is_perfect_kind else "dmMA")
)


class _IntervalReader(TryParse):
    source = "Open Music Theory, Intervals"
    corpus = (
        *INTERVAL_NAMES,
        *("dd5", "AA4", "3", "5", "b3", "#4", "b5", "bb7", "♭6", "9", "b9", "#9", "#11", "b13"),
        *("M5", "P3", "m4", "P9", "M11", "Q5", "Q9", "m", "M0", "H"),
    )
    numbers = range(1, 16)

    def meaning(self, text: str) -> Answer:
        return str(Interval.from_degree(text) if re.match(r"[#b♯♭\d]", text) else Interval.parse(text))

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.on(parsed, "Name")

    def claims(self, case: str) -> bool:
        return Interval.parse(self.meaning(case)).number in self.numbers

    @explains("impossible-quality-accepted")
    def takes_any_quality(self, row: Row) -> bool:
        return bool(row.expected == DECLINED and row.actual == row.input)

    @explains("interval-prefix-ignored")
    def only_the_last_digit(self, row: Row) -> bool:
        return len(row.input) > 1 and row.actual == str(Interval(int(row.input[-1])))


class SimpleIntervalReader(_IntervalReader):
    """Reading a simple interval

    Names such as m3 and degrees such as b3 are read up to the octave. A wider one is read right or refused,
    and nonsense is refused.
    """

    target = "Interval.Simple.TryParse"
    numbers = range(1, 9)


class CompoundIntervalReader(_IntervalReader):
    """Reading a compound interval

    Names such as M9 and degrees such as #11 are read from the ninth up, and nonsense is refused.
    """

    target = "Interval.Compound.TryParse"
    numbers = range(9, 16)


class AnyIntervalReader(_IntervalReader):
    """Reading any interval

    Names and degrees are read from the unison to the fifteenth, and nonsense is refused.
    """

    target = "Interval.Diatonic.TryParse"
    featured = ("m3", "M9", "M13", "#11", "M5")


class _SizeReader(TryParse):
    source = "Open Music Theory, Intervals"
    corpus = (*map(str, range(16)), "-1", "x", "3rd")
    numbers: range

    def meaning(self, text: str) -> Answer:
        return Interval(int(text)).number

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.on(parsed, "Value")

    def claims(self, case: str) -> bool:
        return case.isdigit() and int(case) in self.numbers

    @explains("size-readers-throw")
    def throws_on_other_text(self, row: Row) -> bool:
        return row.verdict is Verdict.ERROR and "Argument" in row.actual and not self.claims(row.input)


class SimpleSizeReader(_SizeReader):
    """Reading the number of a simple interval

    The numbers 1 to 8 are read. Any other text gives false, and no exception.
    """

    target = "SimpleIntervalSize.TryParse"
    featured = ("3", "9", "x")
    numbers = range(1, 9)


class CompoundSizeReader(_SizeReader):
    """Reading the number of a compound interval

    The numbers 9 to 15 are read. Any other text gives false, and no exception.
    """

    target = "CompoundIntervalSize.TryParse"
    numbers = range(9, 16)
