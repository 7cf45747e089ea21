"""Interval-class vectors as GA prints and weighs them."""

from collections.abc import Iterable

from reference.sets import format_vector, interval_vector

VECTOR = r"<\d+(?: \d+){5}>"
# What becomes of the twelve-note set's <12 12 12 12 12 6> as a number in base 12.
OVERFLOWED_VECTOR = "<1 1 1 1 0 6>"
# GA's cost for each unit of distance between two vectors.
COST_PER_STEP = 0.6


def vector_of(pcs: Iterable[int]) -> str:
    return format_vector(interval_vector(pcs))
