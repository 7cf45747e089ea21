"""Writing grips as tablature."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise, zip_longest

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, of_input
from probes.ga.services.tab_generator import GeneratedTab
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, compact, grips_in, up_the_neck
from reference.fretboard import Diagram


def _by_string(grips: Iterable[str]) -> list[list[int]]:
    columns = zip(*(Diagram.parse(grip).frets for grip in grips), strict=True)
    return [[fret for fret in column if fret is not None] for column in columns]


class WrittenTab(MusicProbe):
    """The tablature of PositionToTabGenerator

    Given grips a second apart, each fret is on the line of its string, and the notes of a grip are in one
    column. The answer is the tablature read back into grips.
    """

    asks = GeneratedTab
    source = HANDBOOK
    featured = ("x32010 320003", "8(10)(10)988 577655")
    actual = fact("grips", compact)
    expected = of_input(grips_in, compact)

    def cases(self) -> Iterator[str]:
        for fret in (0, 9):
            grips = up_the_neck(OPEN_GRIPS, [fret])
            yield from (f"{first} {second}" for first, second in pairwise(grips[:8]))
            yield " ".join(grips[:6])
        yield from (f"{grip} {OPEN_GRIPS[0]}" for grip in up_the_neck(OPEN_GRIPS[:8], [8]))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        """The strings with other frets. Columns that drift can break a grip in many ways."""
        lines = zip_longest(_by_string(actual), _by_string(case.split()))
        return [f"string {6 - index}" for index, (given, right) in enumerate(lines) if given != right]

    @explains("tab-columns-drift")
    def right_on_each_string(self, row: Row) -> bool:
        return row.answered and "(" in row.input and not self.mistakes(row.input, row.actual)
