"""Modes of a pitch-class set, and paths between sets by their interval-class vectors.

Source: John Rahn, Basic Atonal Theory.
"""

from collections.abc import Iterable
from functools import cache

from reference.sets import (
    PcSet,
    Vector,
    interval_vector,
    invert,
    l1_distance,
    pc_set,
    set_classes,
    set_id,
    transpose,
)


def format_set(pcs: Iterable[int]) -> str:
    """`047T`, which `parse_set` reads back."""
    return "".join("0123456789TE"[pc] for pc in sorted(pc_set(pcs)))


def modes_of(pcs: Iterable[int]) -> frozenset[PcSet]:
    """The distinct transpositions that put a member on 0: 7 for the major scale, 2 for the octatonic."""
    members = pc_set(pcs)
    return frozenset(transpose(members, -pc) for pc in members)


@cache
def modes_with_vector(vector: Vector) -> tuple[PcSet, ...]:
    """Every set on 0 with this vector, by id: a class's modes, its inversion's, and its Z partner's."""
    classes = [prime for prime in set_classes() if interval_vector(prime) == vector]
    modes = {mode for prime in classes for mode in modes_of(prime) | modes_of(invert(prime))}
    return tuple(sorted(modes, key=set_id))


def steps_of(pcs: Iterable[int]) -> tuple[int, ...]:
    """The semitones from each member to the next, round the octave."""
    members = sorted(pc_set(pcs))
    return tuple((b - a) % 12 or 12 for a, b in zip(members, members[1:] + members[:1], strict=True))


@cache
def vector_path(start: PcSet, end: PcSet, radius: int) -> tuple[PcSet, ...]:
    """A shortest chain of sets of one size whose vectors are at most `radius` apart; empty if none is."""
    if start == end:
        return (start,)
    unseen = [pc_set(prime) for prime in set_classes() if len(prime) == len(start)]
    paths: list[tuple[PcSet, ...]] = [(start,)] if len(start) == len(end) else []
    for path in paths:
        if l1_distance(path[-1], end) <= radius:
            return (*path, end)
        near = [other for other in unseen if l1_distance(path[-1], other) <= radius]
        unseen = [other for other in unseen if other not in near]
        paths.extend((*path, other) for other in near)
    return ()
