"""Spelled notes and pitches.

Source: Mark Gotham et al., Open Music Theory.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from reference.accidentals import ascii_accidentals, read_accidental, write_accidental
from reference.errors import TheoryError
from reference.intervals import MAJOR_SCALE_SEMITONES, Interval

LETTERS = tuple("CDEFGAB")

_LEADING_NOTE = re.compile(
    r"(?P<letter>[A-Ga-g])"
    r"(?:(?i:[ -]?(?P<double>double[ -]?)?(?P<word>sharp|flat)|[ -]natural(?! minor))|(?P<signs>#+|b+|x|♮))?"
)


@dataclass(frozen=True)
class Note:
    """A letter and an accidental, with no octave. F# and Gb are different notes with one `pc`."""

    letter: str
    accidental: int = 0

    def __post_init__(self) -> None:
        if self.letter not in LETTERS:
            raise TheoryError(f"{self.letter!r} is not a note letter: expected A to G")

    @classmethod
    def parse(cls, text: str) -> Note:
        """Read `Bb`, `B♭`, `bb`, `F##`, `Fx`, `F𝄪` or `E flat`."""
        note, rest = split_note(text)
        if rest:
            raise TheoryError(f"{text!r} is not a note: {rest!r} follows {note}")
        return note

    @classmethod
    def from_pc(cls, pc: int, *, flats: bool = False) -> Note:
        """The plainest name of a pitch class; a black key takes a sharp unless `flats`."""
        if pc % 12 in MAJOR_SCALE_SEMITONES:
            return cls(LETTERS[MAJOR_SCALE_SEMITONES.index(pc % 12)])
        accidental = -1 if flats else 1
        return cls(cls.from_pc(pc - accidental).letter, accidental)

    @property
    def step(self) -> int:
        """The letter's place: C is 0, B is 6."""
        return LETTERS.index(self.letter)

    @property
    def semitones_above_c(self) -> int:
        """Like `pc`, but not wrapped: Cb is -1 and B# is 12."""
        return MAJOR_SCALE_SEMITONES[self.step] + self.accidental

    @cached_property
    def pc(self) -> int:
        """The pitch class, 0 (C) to 11 (B)."""
        return self.semitones_above_c % 12

    @property
    def fifths(self) -> int:
        """The place on the line of fifths: F is -1, C is 0, F# is 6."""
        return "FCGDAEB".index(self.letter) - 1 + 7 * self.accidental

    @property
    def enharmonics(self) -> tuple[Note, ...]:
        """The other names of this pitch class, up to double accidentals, plainest first."""
        names = (Note(letter, accidental) for accidental in (0, 1, -1, 2, -2) for letter in LETTERS)
        return tuple(name for name in names if name.pc == self.pc and name != self)

    def __add__(self, interval: Interval) -> Note:
        return _moved_note(self.letter, self.accidental, interval.steps, interval.semitones)

    def __sub__(self, interval: Interval) -> Note:
        return _moved_note(self.letter, self.accidental, -interval.steps, -interval.semitones)

    def __str__(self) -> str:
        return self.letter + write_accidental(self.accidental)


@dataclass(frozen=True)
class Pitch:
    """A note in an octave. Middle C is C4, MIDI 60; the octave goes with the letter, so Cb4 sounds as B3."""

    note: Note
    octave: int

    @classmethod
    def parse(cls, text: str) -> Pitch:
        """Read `E2`, `F♯4` or `C-1`."""
        note, rest = split_note(text)
        if not re.fullmatch(r"-?[0-9]{1,2}", rest):
            raise TheoryError(f"{text!r} is not a pitch: expected a note and an octave, as in E2")
        return cls(note, int(rest))

    @classmethod
    def from_midi(cls, midi: int, *, flats: bool = False) -> Pitch:
        return cls(Note.from_pc(midi, flats=flats), midi // 12 - 1)

    @property
    def midi(self) -> int:
        return 12 * (self.octave + 1) + self.note.semitones_above_c

    @property
    def pc(self) -> int:
        return self.note.pc

    @property
    def staff_position(self) -> int:
        """Letters above C0."""
        return 7 * self.octave + self.note.step

    def __add__(self, interval: Interval) -> Pitch:
        return self._moved(interval.steps, interval.semitones)

    def __sub__(self, interval: Interval) -> Pitch:
        return self._moved(-interval.steps, -interval.semitones)

    def __str__(self) -> str:
        return f"{self.note}{self.octave}"

    def _moved(self, steps: int, semitones: int) -> Pitch:
        octave, step = divmod(self.staff_position + steps, 7)
        natural = Pitch(Note(LETTERS[step]), octave)
        return Pitch(Note(LETTERS[step], self.midi + semitones - natural.midi), octave)


@lru_cache(maxsize=4096)
def _moved_note(letter: str, accidental: int, steps: int, semitones: int) -> Note:
    """Kept, since every chord and scale is spelled with it."""
    return Pitch(Note(letter, accidental), 0)._moved(steps, semitones).note


@lru_cache(maxsize=4096)
def split_note(text: str) -> tuple[Note, str]:
    """The note that `text` starts with, and what follows it. Every sign after the letter is the note's."""
    plain = ascii_accidentals(text).strip()
    match = _LEADING_NOTE.match(plain)
    if not match:
        raise TheoryError(f"{text!r} does not start with a note: expected a letter from A to G")
    if match["word"]:
        accidental = (1 if match["word"].lower() == "sharp" else -1) * (2 if match["double"] else 1)
    else:
        accidental = read_accidental(match["signs"] or "")
    return Note(match["letter"].upper(), accidental), plain[match.end() :]


def parse_notes(text: str) -> tuple[Note, ...]:
    """The notes of a list such as `C E G` or `C, Eb, G`."""
    return tuple(Note.parse(name) for name in text.replace(",", " ").split())


def pitch_classes(notes: Iterable[Note | Pitch]) -> frozenset[int]:
    return frozenset(note.pc for note in notes)


def spell(items: Iterable[object]) -> str:
    """Notes, chords or numerals on one line: `C Eb G`."""
    return " ".join(str(item) for item in items)


#: Every letter as a flat, a natural and a sharp.
SPELLINGS = tuple(Note(letter, accidental) for letter in LETTERS for accidental in (-1, 0, 1))

#: One usual root for each pitch class, indexed by pitch class.
COMMON_ROOTS = parse_notes("C Db D Eb E F F# G Ab A Bb B")
