"""Chords borrowed from the parallel modes of a key.

Source: Open Music Theory, "Modal Mixture", for the parallel major and minor. Jazz and rock practice extends
the idea to every diatonic mode, as modal interchange.
"""

from dataclasses import dataclass
from functools import lru_cache

from reference.chords import Chord
from reference.keys import Key
from reference.numerals import Numeral, numeral_of
from reference.scale_table import DIATONIC_MODES
from reference.scales import Scale


@dataclass(frozen=True)
class Borrowed:
    chord: Chord
    #: Read against the major scale, so a lowered root shows its flat.
    numeral: Numeral
    #: Every parallel diatonic mode that has the chord; crediting any of them is right.
    modes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.numeral} {self.chord}"


@lru_cache(maxsize=512)
def borrowed_from(key: Key, mode: str) -> tuple[Borrowed, ...]:
    """The triads of one parallel scale that the key lacks, in scale order."""
    triads = Scale.of(key.tonic, mode).triads
    return tuple(
        Borrowed(triad, numeral_of(triad, key), source_modes(triad, key))
        for triad in triads
        if triad not in key.triads
    )


def borrowed_by_mode(key: Key) -> dict[str, tuple[Borrowed, ...]]:
    """For each of the six other diatonic modes, by name, the triads that it lends."""
    return {mode.name: borrowed_from(key, mode.name) for mode in DIATONIC_MODES if mode != key.scale.type}


def borrowed_chords(key: Key) -> tuple[Borrowed, ...]:
    """Every triad that some parallel diatonic mode lends, each once."""
    return tuple(dict.fromkeys(chord for chords in borrowed_by_mode(key).values() for chord in chords))


def source_modes(chord: Chord, key: Key) -> tuple[str, ...]:
    """The diatonic modes on the key's tonic that hold the chord as it is spelled."""
    notes = set(chord.notes)
    return tuple(mode.name for mode in DIATONIC_MODES if notes <= set(Scale(key.tonic, mode).notes))
