"""Progressions in every key, and what the probes of this topic share."""

from collections.abc import Iterable, Iterator
from functools import cache

from probes.common.inputs import chords_of
from probes.common.parsing import key_of
from reference.cadences import plausible_keys
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import spell
from reference.numerals import Numeral
from reference.progressions import realize

KEY_SOURCE = "Open Music Theory, Introduction to Harmony, Cadences, and Phrase Endings"
NUMERAL_SOURCE = "Open Music Theory, Roman Numerals"
EXAMPLE = "example"
# Closes that settle the key, and a loop that leaves it open between relatives.
CLOSES = {
    "major": ("I IV V I", "ii7 V7 Imaj7", "IV V7 I", "I V vi IV"),
    "minor": ("i iv V7 i", "iiø7 V7 i", "i bVI bIII bVII"),
}


def in_every_key(by_mode: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """Progressions with a double accidental are left out: nobody types them."""
    for key in KEYS:
        for numerals in by_mode[key.mode]:
            chords = realize(numerals, key)
            if all(abs(chord.root.accidental) < 2 for chord in chords):
                yield spell(chords)


@cache
def keys_for(case: str) -> list[str]:
    return [str(key) for key in plausible_keys(chords_of(case))]


def sounds_among(key: str, keys: Iterable[str]) -> bool:
    return any(key_of(key).sounds_like(key_of(other)) for other in keys)


@cache
def readings(numeral: str, key: str) -> tuple[Chord, ...]:
    return Numeral.parse(numeral).readings(key_of(key))


def same_triad(first: Chord, second: Chord) -> bool:
    return first.root.pc == second.root.pc and first.triad == second.triad


def progression_axes(probe: object, case: str) -> tuple[str, str]:
    chords = chords_of(case)
    return str(chords[0].root), spell(chord.suffix or "major" for chord in chords)
