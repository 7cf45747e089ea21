"""Chords that are known by a name of their own, at the pitch where they are usually quoted.

Source: Wikipedia's article under each of these names.
"""

from collections.abc import Iterable

from reference.notes import parse_notes

NAMED_CHORDS = {
    "elektra chord": parse_notes("E B Db F Ab"),
    "farben chord": parse_notes("C G# B E A"),
    "hendrix chord": parse_notes("E G# B D F##"),
    "mu chord": parse_notes("C D E G"),
    "mystic chord": parse_notes("C F# Bb E A D"),
    "petrushka chord": parse_notes("C E G F# A# C#"),
    "so what chord": parse_notes("E A D G B"),
    "tristan chord": parse_notes("F B D# G#"),
}


def is_transposition(first: Iterable[int], second: Iterable[int]) -> bool:
    """Whether one set of pitch classes is the other, moved by some number of semitones."""
    pcs, other = set(first), {pc % 12 for pc in second}
    return any({(pc + shift) % 12 for pc in pcs} == other for shift in range(12))
