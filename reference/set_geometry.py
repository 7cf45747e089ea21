"""Distances between chords as points, and a set's spectrum.

Sources: Callender, Quinn and Tymoczko, "Generalized Voice-Leading Spaces"; David Lewin, "Re: Intervallic
Relations between Two Collections of Notes".
"""

import cmath
from collections.abc import Iterable, Sequence
from itertools import permutations, product

from reference.errors import TheoryError
from reference.voice_leading import pc_distance


def optic_distance(first: Sequence[int], second: Sequence[int], equivalences: str = "") -> int:
    """The fewest semitones that the voices move in all, when the changes of OPTI that are named are free.

    O is a voice's octave, P the order of the voices, T transposition by whole semitones, and I inversion.
    """
    if len(first) != len(second) or set(equivalences) - set("OPTI"):
        raise TheoryError("expected two chords with equally many voices, and letters of OPTI")
    orders = permutations(second) if "P" in equivalences else [tuple(second)]
    totals = []
    for order, sign in product(orders, (1, -1) if "I" in equivalences else (1,)):
        moves = [sign * end - start for start, end in zip(first, order, strict=True)]
        # Some best transposition leaves a voice in place.
        for shift in (moves or [0]) if "T" in equivalences else [0]:
            totals.append(
                sum(pc_distance(m, shift) if "O" in equivalences else abs(m - shift) for m in moves)
            )
    return min(totals)


def spectrum(pcs: Iterable[int]) -> tuple[complex, ...]:
    """The twelve Fourier coefficients."""
    members = set(pcs)
    return tuple(sum((cmath.exp(-2j * cmath.pi * k * pc / 12) for pc in members), 0j) for k in range(12))


def spectral_distance(first: Iterable[int], second: Iterable[int]) -> float:
    """The sum of the differences in magnitude: 0 for sets with one interval-class vector."""
    return sum(abs(abs(a) - abs(b)) for a, b in zip(spectrum(first), spectrum(second), strict=True))
