"""The distance by which ga_voice_leading_pair ranks two voicings."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any

from harness import Answer, Ga, Probe, Row, UnreadableError, explains
from probes.voice_leading.skill import MOTION_SOURCE
from reference.fretboard import Diagram
from reference.voice_leading import voicing_leading

_GRIPS = (
    *("xxx010", "xxx003", "xxx231", "xx2010", "xx0232", "xx3211", "3x343x"),
    *("x32010", "x02210", "x35453", "320003", "022100"),
)
# What the method says that it charges for a voice that enters or leaves.
_SPARE_VOICE = 3


@cache
def _voicings(case: str) -> tuple[list[int], list[int]]:
    start, _, end = case.partition(" to ")
    return list(Diagram.parse(start).midi()), list(Diagram.parse(end).midi())


@cache
def _least(case: str) -> int:
    return voicing_leading(*_voicings(case), spare_voice_cost=_SPARE_VOICE).total


class Distance(Probe):
    """The distance between two voicings

    An input is two guitar diagrams, written from the low string. By the method's own account, the notes of
    the smaller voicing go to their nearest neighbours and each note left over costs three semitones. The
    distance is the least such sum.
    """

    target = "CompositionTools.VoiceLeadingDistance"
    source = MOTION_SOURCE
    featured = ("x32010 to x02210", "320003 to x32010", "xx2010 to x32010")

    def cases(self) -> Iterable[str]:
        return (f"{start} to {end}" for start, end in product(_GRIPS, repeat=2))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, *_voicings(case))

    def read(self, reply: Any, case: str) -> Answer:
        if not isinstance(reply, int | float):
            raise UnreadableError("not a number")
        return int(reply) if reply == int(reply) else reply

    def expected(self, case: str) -> Answer:
        return _least(case)

    def axes(self, case: str) -> tuple[str, str]:
        start, _, end = case.partition(" to ")
        return start, end

    @explains("voicing-distance-pairs-from-bass")
    def the_top_notes_are_the_spare_ones(self, row: Row) -> bool:
        smaller, larger = sorted(map(sorted, _voicings(row.input)), key=len)
        lowest = voicing_leading(smaller, larger[: len(smaller)]).total
        return bool(row.actual == lowest + _SPARE_VOICE * (len(larger) - len(smaller)))
