"""A chord symbol as it is written, and what counts as reading it right."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from probes.common.parsing import chord_or_none
from reference.chords import Chord
from reference.notes import spell

# The source for a `convention` that comes from a symbol's other meaning.
TWO_MEANINGS = (
    'Some charts mean a major triad by a lone triangle (Wikipedia, "Chord notation") or by dom, and Brazilian'
    " ones a major seventh by 7+."
)
_ROOT = re.compile(r"([A-G][#b♯♭]?)(.*)")


def split_root(symbol: str) -> tuple[str, str]:
    """The root as it is written, which may be empty, and the rest."""
    match = _ROOT.fullmatch(symbol)
    return (match[1], match[2]) if match else ("", symbol)


@cache
def right_readings(symbol: str) -> tuple[Chord, ...]:
    """A reader may keep to the chord above a slash."""
    if (chord := chord_or_none(symbol)) is None:
        return ()
    return tuple(dict.fromkeys((chord, chord.without_bass())))


@cache
def names_chord(symbol: str, name: str) -> bool:
    """Whether a name is a right reading of the symbol, however it is spelled."""
    named = chord_or_none(name)
    return named is not None and any(named.sounds_like(chord) for chord in right_readings(symbol))


def beginnings(symbol: str) -> Iterator[str]:
    """Each shorter symbol that this one starts with."""
    return (symbol[:end] for end in range(len(symbol) - 1, 0, -1))


def beginnings_with_root(symbol: str) -> Iterator[str]:
    """For a reader that always takes the root's sign."""
    return (start for start in beginnings(symbol) if start.startswith(split_root(symbol)[0]))


def small_m(symbol: str) -> str:
    """CM7 as Cm7."""
    return re.sub(r"(?<=.)M(?!aj)", "m", symbol)


def root_first(root: int, pcs: Iterable[int]) -> list[int]:
    return sorted({pc % 12 for pc in pcs}, key=lambda pc: (pc - root) % 12)


def steps_of(chord: Chord) -> list[int]:
    """Semitones above the root; a ninth is 14."""
    return [tone.semitones for tone in chord.quality.tones]


def has_steps(chord: Chord, steps: Iterable[int]) -> bool:
    return chord.accepts(chord.root.pc + step for step in steps)


def spelled_chord(symbol: str) -> dict[str, str]:
    chord = Chord.parse(symbol)
    return {"chord": str(chord), "notes": spell(chord.notes), "degrees": chord.quality.formula}
