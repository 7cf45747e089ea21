"""Sets and vectors as GA prints them, and as rows record them."""

import re
from typing import Any

from harness import Ga
from probes.common.reading import find
from probes.common.vectors import VECTOR
from reference.set_relations import format_set
from reference.sets import invert, parse_set, set_classes


def parse_vector(text: str) -> tuple[int, ...]:
    if not re.fullmatch(VECTOR, text):
        raise ValueError("a vector is six counts in angle brackets")
    return tuple(map(int, text.strip("<>").split()))


def read_set(text: str) -> str:
    """`0 4 T` or `{0,4,10}` as `04T`."""
    return format_set(parse_set(text))


def field(label: str, pattern: str, text: str) -> str:
    """The value after a label, with or without a colon and emphasis between them."""
    return find(rf"{label}[*:` ]*({pattern})", text)[1]


def pitch_class_set(ga: Ga, case: str) -> Any:
    return ga.invoke("PitchClassSet.Parse", read_set(case), None)


def one_of_each_class() -> list[str]:
    """Members that are seldom prime forms themselves, so that GA has work to do."""
    return [format_set(invert(prime, index)) for index, prime in enumerate(set_classes()) if prime]
