"""Sweeps of inputs, and the parsers that take an input apart. A parser raises ValueError for another kind."""

from collections.abc import Collection, Iterable
from functools import cache

from probes.common.parsing import key_of, parse_chord
from reference.chords import Chord
from reference.keys import KEYS, Key

KEY_NAMES = tuple(map(str, KEYS))


def on_roots(roots: Iterable[object], suffixes: Iterable[str]) -> tuple[str, ...]:
    """Every suffix on every root."""
    kinds = tuple(suffixes)
    return tuple(f"{root}{suffix}" for root in roots for suffix in kinds)


def unicode_signs(notes: str) -> str:
    """`Bb F#` as `B♭ F♯`. The text has no other b."""
    return notes.replace("b", "♭").replace("#", "♯")


def among(choices: Collection[str], choice: str) -> str:
    """For a probe that can ask only these."""
    if choice not in choices:
        raise ValueError(f"expected one of {', '.join(choices)}")
    return choice


def two_parts(case: str, word: str = "in") -> tuple[str, str]:
    """What stands before and after the word, as typed: `Am` and `C major` of `Am in C major`."""
    before, found, after = case.partition(f" {word} ")
    if not found:
        raise ValueError(f"expected two parts with {word!r} between them")
    return before.strip(), after.strip()


@cache
def chord_and_key(case: str) -> tuple[Chord, Key]:
    """`Am in C major`."""
    chord, key = two_parts(case)
    return parse_chord(chord), key_of(key)


@cache
def chords_of(case: str) -> tuple[Chord, ...]:
    """`Dm7 G7 C`."""
    if not case.split():
        raise ValueError("expected chords")
    return tuple(map(parse_chord, case.split()))


def chord_pair(case: str) -> tuple[Chord, Chord]:
    """`G7 Db7`."""
    if len(chords := chords_of(case)) != 2:
        raise ValueError("expected two chords")
    return chords[0], chords[1]


@cache
def chord_to_chord(case: str) -> tuple[Chord, Chord]:
    """`G7 to C`."""
    start, end = map(Chord.parse, two_parts(case, "to"))
    return start, end
