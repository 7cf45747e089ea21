"""Writing grips as tablature."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from harness import Answer, Ga, Row, explains
from probes.common.base import MusicProbe
from probes.common.reading import find_all
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, grip_from, grips_in, played, up_the_neck
from reference.fretboard import Diagram

STRINGS = "eBGDAE"


def _columns(lines: Sequence[str]) -> Iterator[str]:
    """The grips of one staff. Numbers sound together where their columns overlap."""
    marks = sorted(
        (mark.span(), string, int(mark[0]))
        for string, line in enumerate(lines, start=1)
        for mark in re.finditer(r"\d+", line)
    )
    frets: dict[int, int] = {}
    edge = 0
    for (start, end), string, fret in marks:
        if frets and start >= edge:
            yield grip_from(frets)
            frets = {}
        frets[string], edge = fret, max(edge, end)
    yield grip_from(frets)


def _by_string(grips: Iterable[str]) -> list[list[int]]:
    columns = zip(*(Diagram.parse(grip).frets for grip in grips), strict=True)
    return [[fret for fret in column if fret is not None] for column in columns]


class WrittenTab(MusicProbe):
    """The tablature of PositionToTabGenerator

    Given grips a second apart, each fret is on the line of its string, and the notes of a grip are in one
    column. The answer is the tablature read back into grips.
    """

    target = "PositionToTabGenerator.GenerateTab"
    host = "GaApi"
    source = HANDBOOK
    featured = ("x32010 320003", "8(10)(10)988 577655")

    def cases(self) -> Iterator[str]:
        for fret in (0, 9):
            grips = up_the_neck(OPEN_GRIPS, [fret])
            yield from (f"{first} {second}" for first, second in pairwise(grips[:8]))
            yield " ".join(grips[:6])
        yield from (f"{grip} {OPEN_GRIPS[0]}" for grip in up_the_neck(OPEN_GRIPS[:8], [8]))

    def ask(self, ga: Ga, case: str) -> Any:
        frames = [
            ga.new(
                "TimestampedGuitarPosition",
                second,
                [ga.new("HandPose.GuitarPosition", string, fret, None, 1.0) for string, fret in played(grip)],
            )
            for second, grip in enumerate(grips_in(case))
        ]
        return ga.call(self.target, frames)

    def read(self, reply: str, case: str) -> Answer:
        staff = "\n".join(rf"^{name}\|(.*)" for name in STRINGS)
        return [grip for match in find_all(staff, reply) for grip in _columns(match.groups())]

    def expected(self, case: str) -> Answer:
        return [grip.compact for grip in grips_in(case)]

    @explains("tab-columns-drift")
    def right_on_each_string(self, row: Row) -> bool:
        return "(" in row.input and _by_string(row.actual) == _by_string(row.expected)
