"""Pieces for parsing replies. A reply of an unknown shape is unreadable, never an empty answer."""

import re
from collections.abc import Iterable
from typing import Any

from harness import UnreadableError
from reference.notes import COMMON_ROOTS

NOTE = r"[A-G](?:[#♯]{1,2}|[b♭]{1,2})?"
# A chord symbol in plain text, whether or not it makes sense.
SYMBOL = rf"{NOTE}(?:[Mm]aj|min|dim|aug|sus|add|alt|omit|no|[mMo\d#b+°øΔ△-]|\([\w#, +-]+\)|/\d)*(?:/{NOTE})?"
_ASCII = str.maketrans({"♯": "#", "♭": "b", "♮": "", "𝄪": "##", "𝄫": "bb"})


def ascii_names(text: str) -> str:
    """Which sign GA prints is typography; only the spelling is judged."""
    return text.translate(_ASCII)


def find(pattern: str, text: str) -> re.Match[str]:
    """The first match; `^` and `$` match at every line."""
    if match := re.search(pattern, text.replace("\r\n", "\n"), re.MULTILINE):
        return match
    raise UnreadableError(f"nothing matches {pattern!r}")


def find_all(pattern: str, text: str) -> list[re.Match[str]]:
    """Every match, and at least one."""
    find(pattern, text)
    return list(re.finditer(pattern, text.replace("\r\n", "\n"), re.MULTILINE))


def lone_symbol(text: str) -> str:
    """A field that holds a chord symbol, whether or not it makes sense. A space may stand in brackets."""
    return find(rf"\A{NOTE}(?:\([^()]*\)|\S)*\Z", ascii_names(text))[0]


def names(items: Iterable[object]) -> list[str]:
    return [ascii_names(str(item)) for item in items]


def usual_names(pcs: Iterable[int]) -> list[str]:
    """Of pitch classes, from C up."""
    return names(COMMON_ROOTS[pc] for pc in sorted(pcs))


def whole_numbers(values: Any) -> list[int]:
    if not (isinstance(values, list) and values and all(type(value) is int for value in values)):
        raise UnreadableError("not a list of numbers")
    return values


def list_of(kind: type, values: Any) -> list[Any]:
    """It may be empty."""
    if not (isinstance(values, list) and all(isinstance(value, kind) for value in values)):
        raise UnreadableError(f"not a list of {kind.__name__}")
    return values


def the_same(statements: Iterable[str]) -> str:
    """A fact that a reply states in several places."""
    first, *others = dict.fromkeys(statements)
    if others:
        raise UnreadableError(f"the reply says both {first} and {others[0]}")
    return first
