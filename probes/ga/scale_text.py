"""How the scale and mode entry points write names, notes and degrees."""

import re

from harness import UnreadableError
from probes.ga.prose import Prose, plain

_NOTE = r"[A-G](?:#{1,3}|b{1,3}|x)?"
# A list must end at a stop, so that one with a strange item is not taken for a shorter scale.
NOTES = rf"{_NOTE}(?:,? {_NOTE})*(?= ?(?:$|[.;()]|- |, [a-z]))"
DEGREES = r"[#b]*\d+(?:,? [#b]*\d+\b)*"
# A name at the start of a line or a sentence.
NAME = r"(?:^|(?<=[.!?:] ))(?:The )?([^.!?:\n]+?)"


def spaced(items: str) -> str:
    return items.replace(",", "").replace("x", "##")


def only_notes(text: str) -> str:
    if not re.fullmatch(NOTES, plain(text)):
        raise UnreadableError(f"{text!r} is no list of notes")
    return spaced(plain(text))


def card_notes(card: Prose) -> str:
    return spaced(card.fact(rf"\bNotes: ({NOTES})"))
