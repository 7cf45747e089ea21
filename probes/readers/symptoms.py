"""Ways to describe a misreading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness import Answer, Row, explains
from probes.common.symbols import beginnings, small_m, split_root
from probes.readers.base import Reader
from probes.readers.corpus import symbol_of
from probes.readers.shapes import Shape


class Misreading(NamedTuple):
    symbol: str
    actual: Answer
    shape: Shape

    @property
    def root(self) -> str:
        return split_root(self.symbol)[0]

    @property
    def suffix(self) -> str:
        return split_root(self.symbol)[1]

    def is_read_as(self, *symbols: str) -> bool:
        return any(self.shape.fits(symbol, self.actual) for symbol in symbols)


def symptom(
    finding: str, *tests: Callable[[Misreading], bool], over: str | Sequence[str] = ()
) -> Callable[[Reader, Row], bool]:
    """A predicate for the answers that pass any of the tests."""

    @explains(finding, over)
    def matches(probe: Reader, row: Row) -> bool:
        return row.answered and any(
            test(Misreading(symbol_of(row.input), row.actual, probe.shape)) for test in tests
        )

    return matches


def is_cut_short(read: Misreading) -> bool:
    return read.is_read_as(*beginnings(read.symbol))


def is_the_bass(read: Misreading) -> bool:
    return "/" in read.symbol and read.is_read_as(read.symbol.rpartition("/")[2])


def is_major_triad(read: Misreading) -> bool:
    return read.is_read_as(read.root)


def has_small_m(read: Misreading) -> bool:
    """The capital M is taken for minor, whether or not the symbol is read to its end."""
    minor = small_m(read.symbol)
    return read.is_read_as(
        *(start for start in (minor, *beginnings(minor)) if not read.symbol.startswith(start))
    )
