"""The closure that reads six-line tablature."""

import re
from itertools import product

from harness import DECLINED, Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.hooks import facts, shown_as
from probes.ga.closures.tab import ParsedAsciiTab
from probes.voicings.grips import HANDBOOK, OPEN_GRIPS, grips_in, up_the_neck


class AsciiTab(MusicProbe):
    """The summary of tab.parseAscii

    The grips are written as six-line tablature, with a bar line at `|` and a new staff, after an empty line,
    at `/`. The summary counts the bars and the six strings.
    """

    asks = ParsedAsciiTab
    source = HANDBOOK
    featured = ("x32010", "x32010 | 320003", "x32010 / 320003")
    inputs = tuple(
        joint.join(up_the_neck(OPEN_GRIPS[:count], [fret]))
        for count, joint, fret in product((2, 3, 4), (" ", " | "), (0, 9))
    )
    actual = facts("bars", "strings")
    one_bar = shown_as("ascii-tab-is-one-bar", {"bars": 1, "strings": 6})

    def expected(self, case: str) -> Answer:
        bars = re.split("[|/]", case)
        if [] in [grips_in(bar) for bar in bars]:
            raise ValueError("a bar is empty")
        return {"bars": len(bars), "strings": 6}

    @explains("ascii-tab-refuses-staves")
    def second_staff(self, row: Row) -> bool:
        return row.actual == DECLINED and "/" in row.input
