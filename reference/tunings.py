"""Well-known tunings of fretted instruments.

Source: common practice; Ralph Denyer, The Guitar Handbook, for the standard and open guitar tunings.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from reference.accidentals import ascii_accidentals
from reference.errors import TheoryError
from reference.notes import Note, Pitch, spell


@dataclass(frozen=True)
class Tuning:
    name: str
    #: The open strings in a diagram's order, from the highest-numbered string to the first. That is low to
    #: high, except on re-entrant instruments such as the ukulele.
    strings: tuple[Pitch, ...]
    aliases: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Tuning:
        """Read a well-known name (`Drop D`, `open-g tuning`) or pitches (`D2 A2 D3 G3 B3 E4`)."""
        for known in TUNINGS:
            if _name_key(text) in map(_name_key, (known.name, *known.aliases)):
                return known
        try:
            strings = _pitches(text)
        except TheoryError as error:
            raise TheoryError(f"{text!r} is neither a known tuning nor a list of pitches: {error}") from None
        if not strings:
            raise TheoryError("a tuning needs at least one string")
        return cls(spell(strings), strings)

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(pitch.note for pitch in self.strings)

    @property
    def midi(self) -> tuple[int, ...]:
        return tuple(pitch.midi for pitch in self.strings)

    def offsets_from(self, other: Tuning) -> tuple[int, ...]:
        """The semitones by which each string of `other` is retuned to give this tuning."""
        if len(self.strings) != len(other.strings):
            raise TheoryError(f"{self} has {len(self.strings)} strings and {other} has {len(other.strings)}")
        return tuple(mine - theirs for mine, theirs in zip(self.midi, other.midi, strict=True))

    def __str__(self) -> str:
        return self.name


def _pitches(text: str) -> tuple[Pitch, ...]:
    return tuple(Pitch.parse(name) for name in text.replace(",", " ").split())


def _name_key(name: str) -> str:
    return re.sub(r"tuning|[\s_-]", "", ascii_accidentals(name).lower())


def _row(name: str, strings: str, *aliases: str) -> Tuning:
    return Tuning(name, _pitches(strings), aliases)


STANDARD = _row("Standard", "E2 A2 D3 G3 B3 E4", "E standard", "guitar", "EADGBE")
TUNINGS = (
    STANDARD,
    _row("Drop D", "D2 A2 D3 G3 B3 E4", "DADGBE"),
    _row("Double drop D", "D2 A2 D3 G3 B3 D4", "DADGBD"),
    _row("Drop C#", "C#2 G#2 C#3 F#3 A#3 D#4", "drop Db"),
    _row("Drop C", "C2 G2 C3 F3 A3 D4", "CGCFAD"),
    _row("Drop B", "B1 F#2 B2 E3 G#3 C#4"),
    _row("Half step down", "Eb2 Ab2 Db3 Gb3 Bb3 Eb4", "Eb standard", "E flat standard"),
    _row("Whole step down", "D2 G2 C3 F3 A3 D4", "D standard", "full step down"),
    _row("DADGAD", "D2 A2 D3 G3 A3 D4", "Celtic"),
    _row("Open D", "D2 A2 D3 F#3 A3 D4", "Vestapol"),
    _row("Open E", "E2 B2 E3 G#3 B3 E4"),
    _row("Open G", "D2 G2 D3 G3 B3 D4", "DGDGBD"),
    _row("Open A", "E2 A2 E3 A3 C#4 E4"),
    _row("Open C", "C2 G2 C3 G3 C4 E4", "CGCGCE"),
    _row("Open D minor", "D2 A2 D3 F3 A3 D4", "open Dm"),
    _row("Open G minor", "D2 G2 D3 G3 Bb3 D4", "open Gm"),
    _row("DGCGCD", "D2 G2 C3 G3 C4 D4"),
    _row("All fourths", "E2 A2 D3 G3 C4 F4"),
    _row("New standard", "C2 G2 D3 A3 E4 G4"),
    _row("Nashville", "E3 A3 D4 G4 B3 E4", "high-strung"),
    _row("Baritone", "B1 E2 A2 D3 F#3 B3", "B standard"),
    _row("Octave guitar", "E3 A3 D4 G4 B4 E5", "soprano guitar"),
    _row("Seven-string", "B1 E2 A2 D3 G3 B3 E4", "7-string"),
    _row("Eight-string", "F#1 B1 E2 A2 D3 G3 B3 E4", "8-string"),
    _row("Bass", "E1 A1 D2 G2"),
    _row("Five-string bass", "B0 E1 A1 D2 G2", "5-string bass"),
    _row("Six-string bass", "B0 E1 A1 D2 G2 C3", "6-string bass"),
    _row("Ukulele", "G4 C4 E4 A4", "GCEA"),
    _row("Ukulele in D", "A4 D4 F#4 B4"),
    _row("Baritone ukulele", "D3 G3 B3 E4", "Chicago"),
    _row("Mandolin", "G3 D4 A4 E5"),
    _row("Mandola", "C3 G3 D4 A4", "tenor banjo", "tenor guitar"),
    _row("Octave mandolin", "G2 D3 A3 E4", "Irish tenor banjo"),
    _row("Mandocello", "C2 G2 D3 A3"),
    _row("Banjo", "G4 D3 G3 B3 D4", "five-string banjo", "5-string banjo"),
)
