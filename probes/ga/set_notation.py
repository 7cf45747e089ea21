"""How GA prints sets, vectors and Forte names."""

import re

from probes.common.vectors import VECTOR as VECTOR
from reference.set_relations import format_set
from reference.sets import format_vector, parse_set

# `{0, 4, 10}` or `0 4 T`.
SET = r"[{\[](?:\d+(?:, ?\d+)*)?[}\]]|\b[\dTE]\b(?: [\dTE]\b)*"
FORTE = r"\d+-Z?\d+"
DECIMAL = r"\d+(?:[.,]\d+)?"


def counts(text: str) -> list[int]:
    return [int(count) for count in re.findall(r"-?\d+", text)]


def as_vector(text: str) -> str:
    """`[0, 0, 1, 1, 1, 0]` in angle brackets."""
    return format_vector(counts(text))


def decimal(text: str) -> float:
    """GA prints a number in the machine's culture."""
    return float(text.replace(",", "."))


def compact(text: object) -> str:
    """`{0, 4, 10}` as `04T`."""
    return format_set(parse_set(str(text)))
