"""The distance by which ga_voice_leading_pair ranks two voicings."""

from functools import cache
from itertools import product

from harness import Answer, Probe
from probes.common.hooks import fact, of_input, with_arguments
from probes.common.inputs import two_parts
from probes.ga.tools.voice_leading_pair import VoicingDistance
from probes.voice_leading.moves import MOTION_SOURCE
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
    start, end = two_parts(case, "to")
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

    asks = VoicingDistance
    source = MOTION_SOURCE
    featured = ("x32010 to x02210", "320003 to x32010", "xx2010 to x32010")
    inputs = tuple(f"{start} to {end}" for start, end in product(_GRIPS, repeat=2))
    question = with_arguments(_voicings)
    actual = fact("distance")
    expected = of_input(_least)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return ["too long" if actual > _least(case) else "too short"]

    def axes(self, case: str) -> tuple[str, str]:
        return two_parts(case, "to")
