"""Pitch-class sets: vectors, prime forms, names and neighbours.

Functions take any iterable of integers, read modulo 12.
Sources: Allen Forte, The Structure of Atonal Music; John Rahn, Basic Atonal Theory.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from reference.errors import TheoryError
from reference.set_table import FORTE_ORDER

PcSet = frozenset[int]
Vector = tuple[int, ...]

SET_COUNT = 4096


def pc_set(pcs: Iterable[int]) -> PcSet:
    return frozenset(pc % 12 for pc in pcs)


def parse_set(text: str) -> PcSet:
    """Read `{0,4,7}`, `[0 4 10]` or `047T`. Unseparated, each character is a member: T or A 10, E or B 11."""
    inside = text.strip().strip("{}[]()<>").upper()
    members = inside.replace(",", " ").split()
    if len(members) == 1 and members[0] not in ("10", "11"):
        members = list(members[0])
    values = {**{str(pc): pc for pc in range(12)}, "T": 10, "A": 10, "E": 11, "B": 11}
    for member in members:
        if member not in values:
            raise TheoryError(f"{text!r} is not a pitch-class set: {member!r} is not 0 to 11")
    return frozenset(values[member] for member in members)


def set_id(pcs: Iterable[int]) -> int:
    """The 12-bit number whose bit n is pitch class n: C major is 145."""
    return sum(1 << pc for pc in pc_set(pcs))


def from_id(number: int) -> PcSet:
    if not 0 <= number < SET_COUNT:
        raise TheoryError(f"a set's id is 0 to 4095, not {number}")
    return frozenset(pc for pc in range(12) if number >> pc & 1)


@cache
def all_sets() -> tuple[PcSet, ...]:
    """All 4,096 sets, indexed by id."""
    return tuple(from_id(number) for number in range(SET_COUNT))


def transpose(pcs: Iterable[int], semitones: int) -> PcSet:
    return pc_set(pc + semitones for pc in pcs)


def invert(pcs: Iterable[int], index: int = 0) -> PcSet:
    """The inversion that maps each pitch class to `index` minus itself."""
    return pc_set(index - pc for pc in pcs)


def complement(pcs: Iterable[int]) -> PcSet:
    return frozenset(range(12)) - pc_set(pcs)


def interval_vector(pcs: Iterable[int]) -> Vector:
    """How many pairs of members lie 1 to 6 semitones apart, the shorter way round."""
    return _vector(pc_set(pcs))


def vector_delta(start: Iterable[int], end: Iterable[int]) -> Vector:
    """What to add to the vector of the set `start` to reach that of `end`."""
    return tuple(b - a for a, b in zip(interval_vector(start), interval_vector(end), strict=True))


def l1_distance(first: Iterable[int], second: Iterable[int]) -> int:
    """The distance between two sets' vectors: 0 within a set class, and between Z-related classes."""
    return sum(abs(change) for change in vector_delta(first, second))


def format_vector(vector: Sequence[int]) -> str:
    """`<0 0 1 1 1 0>`."""
    return f"<{' '.join(str(count) for count in vector)}>"


def normal_form(pcs: Iterable[int]) -> tuple[int, ...]:
    """The most compact ascending order, by Rahn's rule; among equals, the one with the lowest start."""
    return min(_rotations(pc_set(pcs)), key=lambda order: _from_zero(order)[::-1], default=())


def prime_form(pcs: Iterable[int]) -> tuple[int, ...]:
    """Rahn's prime form: the smallest span, then the notes packed away from the top."""
    return _prime_form(pc_set(pcs))


def forte_prime_form(pcs: Iterable[int]) -> tuple[int, ...]:
    """Forte's prime form: the smallest span, then the notes packed towards the bottom."""
    return min(_forms(pc_set(pcs)), key=lambda form: (form[-1], form), default=())


def forte_name(pcs: Iterable[int]) -> str:
    """`3-11`, `4-Z15`. The two inversions of a class share one name, with no A or B."""
    return _forte_names()[prime_form(pcs)]


def from_forte_name(name: str) -> tuple[int, ...]:
    """Rahn's prime form of the class with that name. The Z may be left out, and an A or B is ignored."""
    match = re.fullmatch(r"([0-9]+-)(Z?)([0-9]+)[AB]?", name.strip().upper())
    wanted = {match[1] + z + match[3] for z in (match[2], "Z")} if match else set()
    for prime, known in _forte_names().items():
        if known in wanted:
            return prime
    raise TheoryError(f"{name!r} is not a Forte name: expected one such as 3-11 or 4-Z15")


def set_classes() -> tuple[tuple[int, ...], ...]:
    """The prime forms of the 224 classes, in Forte's order."""
    return tuple(_forte_names())


def z_partner(pcs: Iterable[int]) -> tuple[int, ...] | None:
    """The prime form of the other class of the same size and vector, if there is one."""
    prime = prime_form(pcs)
    return next((other for other in set_classes() if are_z_related(prime, other)), None)


def are_z_related(first: Iterable[int], second: Iterable[int]) -> bool:
    """The same size and vector, but not the same class."""
    a, b = pc_set(first), pc_set(second)
    return len(a) == len(b) and _vector(a) == _vector(b) and not same_set_class(a, b)


def transpositions_between(start: Iterable[int], end: Iterable[int]) -> tuple[int, ...]:
    """Every n for which Tn maps `start` onto `end`; none if they are not transpositions of each other."""
    a, b = pc_set(start), pc_set(end)
    return tuple(n for n in range(12) if transpose(a, n) == b)


def inversions_between(start: Iterable[int], end: Iterable[int]) -> tuple[int, ...]:
    """Every n for which In maps `start` onto `end`."""
    return transpositions_between(invert(start), end)


def same_set_class(first: Iterable[int], second: Iterable[int]) -> bool:
    """Equivalent under transposition or inversion."""
    return prime_form(first) == prime_form(second)


def neighbours(pcs: Iterable[int], max_distance: int, *, min_distance: int = 1) -> tuple[PcSet, ...]:
    """Every set whose vector is that far from this one's, nearest first and then by id.

    With `min_distance=0` the set itself and the rest of its class are among them.
    """
    return _neighbours(prime_form(pcs), min_distance, max_distance)


@cache
def _neighbours(prime: tuple[int, ...], nearest: int, farthest: int) -> tuple[PcSet, ...]:
    found = [(l1_distance(prime, other), number) for number, other in enumerate(all_sets())]
    return tuple(all_sets()[number] for distance, number in sorted(found) if nearest <= distance <= farthest)


@cache
def _vector(members: PcSet) -> Vector:
    classes = [min(high - low, 12 - high + low) for low, high in combinations(sorted(members), 2)]
    return tuple(classes.count(interval_class) for interval_class in range(1, 7))


@cache
def _prime_form(members: PcSet) -> tuple[int, ...]:
    return min(_forms(members), key=lambda form: form[::-1], default=())


def _rotations(members: PcSet) -> list[tuple[int, ...]]:
    ascending = tuple(sorted(members))
    return [ascending[start:] + ascending[:start] for start in range(len(ascending))]


def _from_zero(order: tuple[int, ...]) -> tuple[int, ...]:
    return tuple((pc - order[0]) % 12 for pc in order)


def _forms(members: PcSet) -> list[tuple[int, ...]]:
    return [_from_zero(order) for order in _rotations(members) + _rotations(invert(members))]


@cache
def _forte_names() -> dict[tuple[int, ...], str]:
    by_size = {0: [pc_set(())]} | {n: [parse_set(m) for m in row.split()] for n, row in FORTE_ORDER.items()}
    by_size |= {size: [complement(members) for members in by_size[12 - size]] for size in range(7, 13)}
    names = {}
    for size, classes in by_size.items():
        vectors = [_vector(members) for members in classes]
        for number, members in enumerate(classes, start=1):
            z = "Z" if vectors.count(_vector(members)) > 1 else ""
            names[_prime_form(members)] = f"{size}-{z}{number}"
    return names
