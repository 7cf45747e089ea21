"""Notes, keys and signatures as GA writes them, for the adapters of entry points that take a key."""

import re
from collections.abc import Iterable
from functools import cache

from harness import Adapter, UnreadableError
from probes.common.parsing import key_of
from probes.common.reading import ascii_names
from reference.notes import Note

_NOTE = r"(?<![\w#])[A-G](?:##?|bb?|x)?"
KEY = rf"{_NOTE}(?:m| [Mm]ajor| [Mm]inor)\b"
NOTES = rf"{_NOTE}(?:(?: ?- ?|,? and |,? ){_NOTE})*(?![\w#])"
MODE_NAMES = "ionian|dorian|phrygian|lydian|mixolydian|aeolian|locrian"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
COUNT = rf"(?:\d+|{'|'.join(_NUMBERS)})"
SIGNS = rf"(?i:{COUNT} (?:sharp|flat)s?|no (?:signs|accidentals))\b"

_note = cache(Note.parse)


def notes_of(names: str | Iterable[str]) -> list[Note]:
    """From a list of names, or a text that holds nothing else."""
    if isinstance(names, str):
        names = re.sub(r"[-,]| and ", " ", names).split()
    return [_note(ascii_names(name)) for name in names]


def count_of(word: str) -> int:
    """`3` or `three`."""
    return int(word) if word.isdigit() else _NUMBERS.index(word.lower())


def signature_of(words: str) -> int:
    """`3 flats` as -3."""
    if len(found := re.findall(SIGNS, words)) != 1:
        raise UnreadableError(f"{words!r} is not one count of signs")
    number, kind = found[0].lower().split()
    return -count_of(number) if kind.startswith("flat") else count_of(number)


class OfKey(Adapter):
    """Its argument is a key's name, whole or as tonic and mode. It claims the 30 standard keys."""

    def __init__(self, *name: str) -> None:
        super().__init__(" ".join(name))

    @property
    def tonic_and_mode(self) -> tuple[str, str]:
        tonic, _, mode = self.arguments[0].partition(" ")
        return tonic, mode

    @property
    def claimed(self) -> bool:
        try:
            return key_of(self.arguments[0]).is_standard
        except ValueError:
            return False
