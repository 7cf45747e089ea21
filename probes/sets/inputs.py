"""Inputs that several sections share."""

import re
from collections.abc import Iterable

from probes.common.reading import ascii_names
from probes.common.vectors import VECTOR, vector_of
from reference.set_relations import format_set, modes_of
from reference.sets import forte_name, invert, normal_form, parse_set, prime_form, set_classes, transpose

# Chords that the skills' patterns let through and their tables lack.
UNLISTED = ("add9", "13", "11", "m11", "7b9", "7#9", "7b5", "5", "aug7", "maj13")


def parse_vector(text: str) -> tuple[int, ...]:
    if not re.fullmatch(VECTOR, text):
        raise ValueError("a vector is six counts in angle brackets")
    return tuple(map(int, text.strip("<>").split()))


def one_of_each_class() -> list[str]:
    """Members that are seldom prime forms themselves, so that GA has work to do."""
    return [format_set(invert(prime, index)) for index, prime in enumerate(set_classes()) if prime]


def class_facts(pcs: Iterable[int]) -> dict[str, str]:
    return {
        "set": format_set(pcs),
        "prime form": format_set(prime_form(pcs)),
        "vector": vector_of(pcs),
        "Forte": forte_name(pcs),
    }


def normal_form_on_zero(typed: str) -> str:
    order = normal_form(parse_set(typed))
    return format_set(transpose(order, -order[0]))


def is_as_compact(normal: str, said: str) -> bool:
    """Whether a set is a rotation of a normal form on 0, with no wider span."""
    given, right = parse_set(said), parse_set(normal)
    return given in modes_of(right) and max(given) == max(right)


def chords_echoed(question: str, stated: dict[str, str]) -> dict[str, str]:
    """The names of the first chord and the second, if the question has them in that order."""
    names: dict[str, str] = {end: stated[end] for end in ("from", "to") if end in stated}
    in_order = ".* ".join(map(re.escape, names.values()))
    return names if re.search(f" {in_order}", ascii_names(question)) else {}
