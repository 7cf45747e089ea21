"""Inputs that several sections share."""

import re

from probes.common.vectors import VECTOR
from reference.set_relations import format_set
from reference.sets import invert, set_classes

FORTE_SOURCE = "Allen Forte, The Structure of Atonal Music"
RAHN_SOURCE = "John Rahn, Basic Atonal Theory"
# Chords that the skills' patterns let through and their tables lack.
UNLISTED = ("add9", "13", "11", "m11", "7b9", "7#9", "7b5", "5", "aug7", "maj13")


def parse_vector(text: str) -> tuple[int, ...]:
    if not re.fullmatch(VECTOR, text):
        raise ValueError("a vector is six counts in angle brackets")
    return tuple(map(int, text.strip("<>").split()))


def one_of_each_class() -> list[str]:
    """Members that are seldom prime forms themselves, so that GA has work to do."""
    return [format_set(invert(prime, index)) for index, prime in enumerate(set_classes()) if prime]
