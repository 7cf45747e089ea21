"""Chord diagrams, what they sound, and the capo. Each fret raises a string by a semitone.

Source: Ralph Denyer, The Guitar Handbook.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import COMMON_ROOTS, Pitch
from reference.tunings import STANDARD, Tuning

#: Beyond any production neck, so that a larger number is a misread diagram.
MAX_FRET = 36


@dataclass(frozen=True)
class Diagram:
    """A fret for each string, in the order of `Tuning.strings`: 0 is open, None is muted."""

    frets: tuple[int | None, ...]

    def __post_init__(self) -> None:
        for fret in self.frets:
            _check_fret(fret or 0)

    @classmethod
    def parse(cls, text: str) -> Diagram:
        """Read `x-3-2-0-1-0`, `x 3 2 0 1 0`, `x32010` or `8(10)(10)988`."""
        plain = text.strip().lower()
        if re.fullmatch(r"(?:[x0-9]|\([0-9]{1,2}\))+", plain):
            marks = re.findall(r"(?<=\()[0-9]+|[x0-9]", plain)
        else:
            marks = re.split(r"\s*[-,]\s*|\s+", plain)
        for mark in marks:
            if not re.fullmatch(r"x|[0-9]{1,2}", mark):
                raise TheoryError(f"{text!r} is not a diagram: {mark!r} is neither a fret nor x")
        return cls(tuple(None if mark == "x" else int(mark) for mark in marks))

    @property
    def compact(self) -> str:
        """`x32010`, with two-digit frets in parentheses."""
        return "".join(mark if len(mark) == 1 else f"({mark})" for mark in str(self).split("-"))

    @property
    def fretted(self) -> tuple[int, ...]:
        """The frets that need a finger."""
        return tuple(fret for fret in self.frets if fret)

    @property
    def span(self) -> int:
        """The highest fingered fret minus the lowest; open strings cost the hand nothing."""
        return max(self.fretted) - min(self.fretted) if self.fretted else 0

    @property
    def frets_covered(self) -> int:
        """The other way to count a span, with both ends included: x32010 covers three frets."""
        return self.span + 1 if self.fretted else 0

    def reversed(self) -> Diagram:
        """For diagrams written from the first string, as tablature is."""
        return Diagram(self.frets[::-1])

    def midi(self, tuning: Tuning = STANDARD, capo: int = 0) -> tuple[int, ...]:
        """What the played strings sound, in string order. Frets count from the capo."""
        _check_fret(capo)
        if len(self.frets) != len(tuning.strings):
            raise TheoryError(f"{self} has {len(self.frets)} strings and {tuning} has {len(tuning.strings)}")
        strings = zip(tuning.midi, self.frets, strict=True)
        return tuple(open_string + capo + fret for open_string, fret in strings if fret is not None)

    def pitches(self, tuning: Tuning = STANDARD, capo: int = 0) -> tuple[Pitch, ...]:
        """Like `midi`. A fret has no spelling, so black keys come as sharps."""
        return tuple(Pitch.from_midi(midi) for midi in self.midi(tuning, capo))

    def pcs(self, tuning: Tuning = STANDARD, capo: int = 0) -> frozenset[int]:
        return frozenset(midi % 12 for midi in self.midi(tuning, capo))

    def sounds(
        self, chord: Chord, tuning: Tuning = STANDARD, capo: int = 0, *, rootless: bool = False
    ) -> bool:
        """See `Chord.is_sounded_by`."""
        return chord.is_sounded_by(self.midi(tuning, capo), rootless=rootless)

    def __str__(self) -> str:
        return "-".join("x" if fret is None else str(fret) for fret in self.frets)


def positions_of(pc: int, tuning: Tuning = STANDARD, last_fret: int = 12) -> tuple[tuple[int, int], ...]:
    """Every (string number, fret) that sounds a pitch class. String 1 is the guitar's high E."""
    return tuple(
        (number, fret)
        for number, open_string in enumerate(reversed(tuning.midi), start=1)
        for fret in range((pc - open_string) % 12, last_fret + 1, 12)
    )


def share_of_string(fret: int) -> float:
    """How far a fret lies from the nut, as a share of the open string: half at the twelfth."""
    _check_fret(fret)
    return float(1 - 2 ** (-fret / 12))


def places_of(midi: int, tuning: Tuning = STANDARD, last_fret: int = 24) -> tuple[tuple[int, int], ...]:
    """Every (string number, fret) that sounds a pitch."""
    places = positions_of(midi % 12, tuning, last_fret)
    return tuple((string, fret) for string, fret in places if tuning.midi[-string] + fret == midi)


def sounding_chord(shape: Chord, capo: int) -> Chord:
    """What a shape sounds with a capo. A capo fixes no spelling: compare with `Chord.sounds_like`."""
    _check_fret(capo)
    return shape.on(COMMON_ROOTS[(shape.root.pc + capo) % 12])


def shape_for(sounding: Chord, capo: int) -> Chord:
    """The shape to finger so that a chord sounds with a capo."""
    _check_fret(capo)
    return sounding.on(COMMON_ROOTS[(sounding.root.pc - capo) % 12])


def capo_for(shape: Chord, sounding: Chord) -> int:
    """The lowest capo, 0 to 11, at which the shape's root sounds as the other chord's."""
    return (sounding.root.pc - shape.root.pc) % 12


def _check_fret(fret: int) -> None:
    if not 0 <= fret <= MAX_FRET:
        raise TheoryError(f"a fret is 0 to {MAX_FRET}, not {fret}")
