"""Inputs such as `G7 to C`."""

from functools import cache

from probes.common.inputs import two_parts
from reference.chords import Chord

WORDING = "lead the voices from {}"
MOTION_SOURCE = "Dmitri Tymoczko, A Geometry of Music"


@cache
def two_chords(case: str) -> tuple[Chord, Chord]:
    start, end = map(Chord.parse, two_parts(case, "to"))
    return start, end
