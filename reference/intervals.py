"""Spelled intervals. Source: Mark Gotham et al., Open Music Theory."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from reference.accidentals import ascii_accidentals, read_accidental, write_accidental
from reference.errors import TheoryError

if TYPE_CHECKING:
    from reference.notes import Note, Pitch

MAJOR_SCALE_SEMITONES = (0, 2, 4, 5, 7, 9, 11)

_PERFECT_STEPS = (0, 3, 4)
_NUMBER_NAMES = (
    *("unison", "second", "third", "fourth", "fifth", "sixth", "seventh", "octave"),
    *("ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth"),
)
_QUALITY_NAMES = {"P": "perfect", "M": "major", "m": "minor", "A": "augmented", "d": "diminished"}
_MULTIPLES = {1: "", 2: "doubly ", 3: "triply "}


@dataclass(frozen=True, order=True)
class Interval:
    """An ascending interval: the letters it spans, and the semitones by which it exceeds major or perfect.

    `Interval(3, -1)` is a minor third, the chord degree `b3`. Intervals sort by number, then by size.
    """

    number: int
    alteration: int = 0

    def __post_init__(self) -> None:
        if self.number < 1:
            raise TheoryError(f"an interval's number starts at 1, not {self.number}")

    @classmethod
    def parse(cls, text: str) -> Interval:
        """Read a short name (`m3`, `A4`, `dd5`, `M9`) or a long one (`minor third`, `perfect 5th`)."""
        match = re.fullmatch(r"(P|M|m|A+|d+)([0-9]{1,2})", _shorten(text))
        if not match:
            raise TheoryError(f"{text!r} is not an interval: expected a quality and a number, as in m3 or A4")
        quality, number = match[1], int(match[2])
        perfect = cls(number).is_perfect_kind
        if quality[0] == "A":
            return cls(number, len(quality))
        if quality[0] == "d":
            return cls(number, -len(quality) if perfect else -len(quality) - 1)
        if (quality == "P") != perfect:
            raise TheoryError(f"{text!r} is not an interval: a {number} is never {_QUALITY_NAMES[quality]}")
        return cls(number, -1 if quality == "m" else 0)

    @classmethod
    def from_degree(cls, text: str) -> Interval:
        """Read a degree of a chord or scale, counted against the major scale: `b9`, `♯11`, `bb7`, `R`."""
        plain = ascii_accidentals(text).strip()
        if plain == "R":
            return cls(1)
        match = re.fullmatch(r"(#*|b*|♮)([0-9]{1,2})", plain)
        if not match:
            raise TheoryError(f"{text!r} is not a degree: expected a number such as 5, b9 or #11")
        return cls(int(match[2]), read_accidental(match[1]))

    @classmethod
    def spanning(cls, steps: int, semitones: int) -> Interval:
        """The interval that rises by `steps` letters and by `semitones`."""
        return cls(steps + 1, semitones - cls(steps + 1).semitones)

    @property
    def steps(self) -> int:
        """The letters it rises by: a third rises by two."""
        return self.number - 1

    @property
    def is_perfect_kind(self) -> bool:
        """Unisons, fourths, fifths and their compounds are perfect, never major or minor."""
        return self.steps % 7 in _PERFECT_STEPS

    @property
    def semitones(self) -> int:
        octaves, step = divmod(self.steps, 7)
        return 12 * octaves + MAJOR_SCALE_SEMITONES[step] + self.alteration

    @property
    def quality(self) -> str:
        """`P`, `M`, `m`, or one `A` or `d` for each degree of augmentation or diminution."""
        if self.alteration > 0:
            return "A" * self.alteration
        if self.is_perfect_kind:
            return "d" * -self.alteration or "P"
        if self.alteration == 0:
            return "M"
        return "d" * (-self.alteration - 1) or "m"

    @property
    def long_name(self) -> str:
        """`minor third`, `doubly augmented fourth`."""
        times = len(self.quality)
        multiple = _MULTIPLES.get(times, f"{times} times ")
        return f"{multiple}{_QUALITY_NAMES[self.quality[0]]} {_number_name(self.number)}"

    @property
    def degree(self) -> str:
        """As a degree of a chord or scale: `b3`, `#11`, `bb7`."""
        return f"{write_accidental(self.alteration)}{self.number}"

    @property
    def simple(self) -> Interval:
        """Without its whole octaves: a ninth gives a second, an octave a unison."""
        return Interval(self.steps % 7 + 1, self.alteration)

    @property
    def inversion(self) -> Interval:
        """What completes it to an octave. A compound interval inverts as its simple form."""
        within_octave = self if self.number == 8 else self.simple
        return Interval.spanning(7 - within_octave.steps, 12 - within_octave.semitones)

    def __add__(self, other: Interval) -> Interval:
        return Interval.spanning(self.steps + other.steps, self.semitones + other.semitones)

    def __str__(self) -> str:
        return f"{self.quality}{self.number}"


def degrees(formula: str) -> tuple[Interval, ...]:
    """The intervals of a formula such as `1 b3 5 b7`."""
    return tuple(Interval.from_degree(degree) for degree in formula.split())


def between(low: Note, high: Note) -> Interval:
    """The interval from `low` up to the next `high`. C to Cb is a diminished octave, since it must rise."""
    steps = high.step - low.step
    semitones = high.semitones_above_c - low.semitones_above_c
    if (steps, semitones) < (0, 0):
        return Interval.spanning(steps + 7, semitones + 12)
    return Interval.spanning(steps, semitones)


def readings_between(low: Note, high: Note) -> tuple[Interval, ...]:
    """Every right name for `between`: on one letter, C# to C is also called a diminished unison."""
    rising = between(low, high)
    return tuple(dict.fromkeys((rising, rising.simple)))


def between_pitches(first: Pitch, second: Pitch) -> Interval:
    """The interval between two pitches, possibly compound, measured from the one lower on the staff."""
    low, high = sorted((pitch.staff_position, pitch.midi) for pitch in (first, second))
    return Interval.spanning(high[0] - low[0], high[1] - low[1])


def _number_name(number: int) -> str:
    if number <= len(_NUMBER_NAMES):
        return _NUMBER_NAMES[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _shorten(text: str) -> str:
    """`doubly augmented 4th` as `AA4`; anything that is not a long name comes back stripped."""
    words = text.lower().replace("-", " ").split()
    if words in (["unison"], ["octave"]):
        words.insert(0, "perfect")
    match = re.fullmatch(r"(doubly |triply |)([a-z]+) (?:([a-z]+)|([0-9]+)(?:st|nd|rd|th)?)", " ".join(words))
    letters = {name: letter for letter, name in _QUALITY_NAMES.items()}
    if not match or match[2] not in letters or not (match[4] or match[3] in _NUMBER_NAMES):
        return text.strip()
    times = {word: count for count, word in _MULTIPLES.items()}[match[1]]
    return f"{letters[match[2]] * times}{match[4] or _NUMBER_NAMES.index(match[3]) + 1}"
