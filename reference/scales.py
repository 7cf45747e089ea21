"""Scales spelled on a tonic, and the chords stacked within them.

Source: Mark Gotham et al., Open Music Theory.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from reference.accidentals import ascii_accidentals
from reference.chord_names import chord_on_first
from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import Note, pitch_classes, split_note
from reference.scale_table import SCALE_TYPES, ScaleType


@dataclass(frozen=True)
class Scale:
    tonic: Note
    type: ScaleType

    @classmethod
    def parse(cls, text: str) -> Scale:
        """Read `D Dorian`, `B♭ melodic minor` or `A minor pentatonic scale`."""
        tonic, name = split_note(text)
        if not name.startswith(" "):
            raise TheoryError(f"{text!r} is not a scale: expected a tonic, a space and a name")
        return cls.of(tonic, name.strip())

    @classmethod
    def of(cls, tonic: Note, name: str) -> Scale:
        return cls(tonic, scale_type(name))

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return tuple(self.tonic + interval for interval in self.type.intervals)

    @property
    def pcs(self) -> frozenset[int]:
        return frozenset((self.tonic.pc + semitones) % 12 for semitones in self.type.semitones)

    @property
    def triads(self) -> tuple[Chord, ...]:
        """The triad on each degree of a seven-note scale."""
        return _stacked_chords(self, 3)

    @property
    def sevenths(self) -> tuple[Chord, ...]:
        """The seventh chord on each degree of a seven-note scale."""
        return _stacked_chords(self, 4)

    def degree(self, number: int) -> Note:
        """The note on a degree, counted from 1."""
        if not 1 <= number <= len(self.type.intervals):
            raise TheoryError(f"{self} has no degree {number}")
        return self.tonic + self.type.intervals[number - 1]

    def stack(self, degree: int, size: int) -> tuple[Note, ...]:
        """`size` notes in thirds from a degree of a seven-note scale, whether or not they have a name."""
        notes = self.notes
        if len(notes) != 7:
            raise TheoryError(f"thirds stack only in a seven-note scale, and {self} has {len(notes)}")
        start = notes.index(self.degree(degree))
        return tuple(notes[(start + 2 * third) % 7] for third in range(size))

    def mode(self, degree: int) -> Scale:
        """The same notes from another degree: mode 2 of C Ionian is D Dorian."""
        tonic = self.degree(degree)
        types = scale_types_of(self.pcs, tonic.pc)
        if not types:
            raise TheoryError(f"mode {degree} of {self} has no established name")
        return Scale(tonic, types[0])

    def accepts_spelling(self, notes: Iterable[Note]) -> bool:
        """Whether these are its notes; any names will do where books do not agree on the letters."""
        given = set(notes)
        return given == set(self.notes) if self.type.has_fixed_spelling else pitch_classes(given) == self.pcs

    def __str__(self) -> str:
        return f"{self.tonic} {self.type}"


@lru_cache(maxsize=4096)
def scale_type(name: str) -> ScaleType:
    """The usual meaning of a scale's name."""
    return scale_types_named(name)[0]


def scale_types_named(name: str) -> tuple[ScaleType, ...]:
    """Every scale that goes by a name, the usual one first: `diminished` is two scales.

    Case, hyphens and the words "scale" and "mode" do not count. A gloss in parentheses is first read as part
    of the name, as in `Diminished (half-whole)`, and then dropped, as in `Ionian (major)`.
    """
    for candidate in (name, re.sub(r"\([^()#b♯♭0-9]*\)", "", name)):
        if found := _types_by_name().get(_name_key(candidate)):
            return found
    raise TheoryError(f"{name!r} is not a scale that the reference knows")


def scale_types_of(pcs: Iterable[int], tonic: int = 0) -> tuple[ScaleType, ...]:
    """The named scales that have exactly these pitch classes when built on `tonic`."""
    semitones = tuple(sorted({(pc - tonic) % 12 for pc in pcs}))
    return tuple(kind for kind in SCALE_TYPES if kind.semitones == semitones)


def _name_key(name: str) -> str:
    text = re.sub(r"\b(?:the|scale|mode)\b", "", ascii_accidentals(name).lower())
    text = text.replace("sharp", "#").replace("flat", "b").replace("♮", "natural")
    return re.sub(r"[\s_()–-]", "", text)


@cache
def _types_by_name() -> dict[str, tuple[ScaleType, ...]]:
    found: dict[str, tuple[ScaleType, ...]] = {}
    own_names = [(kind.name, kind) for kind in SCALE_TYPES]
    aliases = [(alias, kind) for kind in SCALE_TYPES for alias in kind.aliases]
    for name, kind in own_names + aliases:
        found[_name_key(name)] = (*found.get(_name_key(name), ()), kind)
    return found


@cache
def _stacked_chords(scale: Scale, size: int) -> tuple[Chord, ...]:
    return tuple(chord_on_first(scale.stack(degree, size)) for degree in range(1, 8))
