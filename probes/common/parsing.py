"""The reference's parsers, cached: the same few hundred names are judged over and over."""

from functools import cache

from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import Key
from reference.scales import Scale

parse_chord = cache(Chord.parse)
key_of = cache(Key.parse)
scale_of = cache(Scale.parse)


@cache
def chord_or_none(symbol: str) -> Chord | None:
    try:
        return Chord.parse(symbol)
    except TheoryError:
        return None
