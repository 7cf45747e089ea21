"""The chords that a text names, as a musician reads it."""

import re
from collections.abc import Iterator

from probes.common.parsing import chord_or_none, parse_chord
from reference.chords import Chord, other_readings

_START = re.compile(r"(?<![\w#])[A-G]")
# The longest first: a word as it stands, then without what a sentence or a list puts after a symbol.
_SYMBOLS = (
    re.compile(r"(?:\([^()\s]*\)|[^\s,?])+"),
    re.compile(r"""[^\s,?]+?(?=[.!:;"']|\)(?![\w#]))"""),
    re.compile(r"[\w#♯♭°+]+"),
)
_MODE = re.compile(r" (?:major|minor)\b")


def chords_in(text: str) -> Iterator[tuple[re.Match[str], Chord]]:
    """Each word that is a chord symbol. A note and a key's tonic count, as major triads."""
    position = 0
    while start := _START.search(text, position):
        words = (pattern.match(text, start.start()) for pattern in _SYMBOLS)
        if word := next((word for word in words if word and chord_or_none(word[0])), None):
            yield word, parse_chord(word[0])
        position = (word or start).end()


def chords_with_modes(text: str) -> list[Chord]:
    """As `chords_in`, but `A minor` is one chord."""
    found = []
    for word, chord in chords_in(text):
        mode = _MODE.match(text, word.end())
        found.append((mode and chord_or_none(word[0] + mode[0])) or chord)
    return found


def as_others_mean(text: str) -> list[str]:
    """The text as some charts mean it, `CΔ G7` as `C G7`. Empty where all agree."""
    meant = text
    for word, _ in reversed(list(chords_in(text))):
        if others := other_readings(word[0]):
            meant = f"{meant[: word.start()]}{others[0]}{meant[word.end() :]}"
    return [meant] if meant != text else []
