"""The chords that a question names, as a musician reads it."""

from functools import cache

from probes.common.finding_chords import chords_with_modes
from reference.chords import Chord


@cache
def named_chords(prompt: str, count: int) -> tuple[Chord, ...]:
    """`A minor` is one chord, and a small `a` is none. Raises ValueError unless there are `count`."""
    chords = chords_with_modes(prompt)
    if len(chords) != count:
        raise ValueError(f"it names {len(chords)} chords or keys, and should name {count}")
    return tuple(chords)
