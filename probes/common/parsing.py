"""The reference's parsers, cached: the same few hundred names are judged over and over."""

from collections.abc import Iterable
from functools import cache

from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import Key
from reference.notes import Note, parse_notes, pitch_classes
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


def pcs_of(notes: str | Iterable[str]) -> frozenset[int]:
    """Of a list of names, or of a text that holds nothing else."""
    return pitch_classes(parse_notes(notes) if isinstance(notes, str) else map(Note.parse, notes))
