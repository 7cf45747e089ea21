"""The chords that a question names, as a musician reads it."""

import re
from functools import cache

from reference.chords import Chord
from reference.errors import TheoryError

_NAME = re.compile(r"(?<!\S)[A-G][^\s,?]*(?: major| minor)?")


@cache
def named_chords(prompt: str, count: int) -> tuple[Chord, ...]:
    """`A minor` is one chord, and a small `a` is none. Raises ValueError unless there are `count`."""
    chords = []
    for name in _NAME.findall(prompt):
        try:
            chords.append(Chord.parse(name))
        except TheoryError:
            continue
    if len(chords) != count:
        raise ValueError(f"it names {len(chords)} chords or keys, and should name {count}")
    return tuple(chords)
