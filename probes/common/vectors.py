"""Interval-class vectors as GA prints and weighs them."""

from collections.abc import Iterable
from contextlib import suppress

from reference.intervals import Interval
from reference.sets import format_vector, interval_vector

VECTOR = r"<\d+(?: \d+){5}>"
# What becomes of the twelve-note set's <12 12 12 12 12 6> as a number in base 12.
OVERFLOWED_VECTOR = "<1 1 1 1 0 6>"
# GA's cost for each unit of distance between two vectors.
COST_PER_STEP = 0.6


def vector_of(pcs: Iterable[int]) -> str:
    return format_vector(interval_vector(pcs))


def misnamed(glosses: Iterable[tuple[int, str]]) -> dict[str, str]:
    """The intervals that are put in a class which is not theirs; no entry if there are none."""
    wrong = [f"{name} in class {number}" for number, name in glosses if _class_of(name) != number]
    return {"misnamed": ", ".join(wrong)} if wrong else {}


def _class_of(name: str) -> int | None:
    with suppress(ValueError):
        return interval_vector((0, Interval.parse(name).semitones)).index(1) + 1
    return None
