"""PositionToTabGenerator: grips as six-line tablature."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness import Adapter, Ga
from probes.common.reading import find_all
from probes.ga.diagrams import STRING_NAMES, from_strings, played
from reference.fretboard import Diagram

_TIME = re.compile(r"\d{4}-\d\d-\d\d[ T][\d:.]+")
_STAFF = "\n".join(rf"^ *{name}\d? ?\|(.*)" for name in STRING_NAMES)


def _columns(lines: Sequence[str]) -> Iterator[Diagram]:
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
            yield from_strings(frets)
            frets = {}
        frets[string], edge = fret, max(edge, end)
    yield from_strings(frets)


class GeneratedTab(Adapter):
    """Grips with spaces between them, which are played a second apart."""

    target = "PositionToTabGenerator.GenerateTab"
    host = "GaApi"

    def call(self, ga: Ga) -> Any:
        frames = []
        for second, grip in enumerate(map(Diagram.parse, self.arguments[0].split())):
            places = [ga.new("HandPose.GuitarPosition", *place, None, 1.0) for place in played(grip)]
            frames.append(ga.new("TimestampedGuitarPosition", second, places))
        return _TIME.sub("", ga.call(self.target, frames))

    @property
    def grips(self) -> list[Diagram]:
        return [grip for staff in find_all(_STAFF, self.reply) for grip in _columns(staff.groups())]
