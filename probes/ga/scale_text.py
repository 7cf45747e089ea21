"""How the scale and mode entry points write names, notes and degrees."""

import re
from typing import Any

from harness import Fields, UnreadableError
from probes.ga.prose import Prose, plain
from reference.intervals import Interval

_NOTE = r"[A-G](?:#{1,3}|b{1,3}|x)?"
# A list must end at a stop, so that one with a strange item is not taken for a shorter scale.
NOTES = rf"{_NOTE}(?:,? {_NOTE})*(?= ?(?:$|[.;()]|- |, [a-z]))"
CARD_NOTES = rf"\bNotes: ({NOTES})"
DEGREES = r"[#b]*\d+(?:,? [#b]*\d+\b)*"
# A name at the start of a line or a sentence.
NAME = r"(?:^|(?<=[.!?:] ))(?:The )?([^.!?:\n]+?)"
_ORDINALS = {"fifth": 5, "ninth": 9}


def spaced(items: str) -> str:
    return items.replace(",", "").replace("x", "##")


def only_notes(text: str) -> str:
    if not re.fullmatch(NOTES, plain(text)):
        raise UnreadableError(f"{text!r} is no list of notes")
    return spaced(plain(text))


def card_field(card: Prose, label: str) -> str:
    """As it is printed, which may be nothing."""
    return card.fact(rf"(?i)(?:^|[.!?:,] ){label}: ?(.*)")


def degree_named(label: str) -> str:
    """`b9` for "b9 (flat ninth)", `b3` for "minor third", `7` for "major 7th"."""
    if label == "root":
        return "1"
    if figure := re.fullmatch(r"(?:major )?([b#]?\d+)(?:rd|th| \(.*\))?", label):
        return figure[1]
    if (words := re.fullmatch(r"(flat |sharp |)(\w+)", label)) and words[2] in _ORDINALS:
        return {"flat ": "b", "sharp ": "#", "": ""}[words[1]] + str(_ORDINALS[words[2]])
    return Interval.parse(label).degree


def by_degree(degrees: list[Fields], field: str) -> list[Any]:
    """That field of each degree of a scale."""
    if not degrees or [degree["Degree"] for degree in degrees] != list(range(1, len(degrees) + 1)):
        raise UnreadableError("the degrees are not numbered in order")
    return [degree[field] for degree in degrees]
