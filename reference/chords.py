"""Chords: a root, a quality and perhaps a bass, and the tests that say whether an answer is that chord.

Sources: Mark Gotham et al., Open Music Theory; Wikipedia, "Chord notation".
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from reference.chord_symbols import other_qualities, parse_quality
from reference.errors import TheoryError
from reference.intervals import Interval, between
from reference.notes import Note, pitch_classes, split_note
from reference.qualities import FIFTH, Quality, Triad

_SLASH = re.compile(r"(.*)/ *([A-G](?:#+|b+|x|♮)?)")


@dataclass(frozen=True)
class Chord:
    """Equal chords have the same spelled root, quality and bass: CM7 equals CΔ, C# does not equal Db."""

    root: Note
    quality: Quality
    #: The note after the slash, or None.
    bass: Note | None = None

    @classmethod
    def parse(cls, symbol: str) -> Chord:
        """Read `Bm7b5`, `E♭Δ9`, `C6/9`, `G/A` or `F# minor seventh`.

        The root is a capital and takes every sign after it: `Cb9` is a ninth chord on Cb.
        """
        try:
            root, rest = split_note(symbol)
            if not symbol.strip()[0].isupper():
                raise TheoryError("its root must be a capital letter")
            if slash := _SLASH.fullmatch(rest):
                return cls(root, parse_quality(slash[1]), Note.parse(slash[2]))
            return cls(root, parse_quality(rest))
        except TheoryError as error:
            raise TheoryError(f"{symbol!r} is not a chord symbol: {error}") from None

    @classmethod
    def of(cls, root: Note, suffix: str = "") -> Chord:
        """The chord on `root` with a suffix in signs or in words."""
        return cls(root, parse_quality(suffix))

    @property
    def suffix(self) -> str:
        """The canonical suffix: `maj7` for M7 and Δ."""
        return self.quality.suffix

    @property
    def triad(self) -> Triad:
        return self.quality.triad

    @property
    def is_dominant(self) -> bool:
        return self.quality.is_dominant

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """The usual notes in chord order, then the bass if it is none of them: G/A is G B D A."""
        return self._spelled(self.quality.tones)

    @cached_property
    def required_notes(self) -> tuple[Note, ...]:
        """The notes that every right answer has, the bass among them."""
        return self._spelled(self.quality.required)

    @cached_property
    def allowed_notes(self) -> tuple[Note, ...]:
        """The notes that a right answer may have: C13 may have its eleventh."""
        return self._spelled(self.quality.allowed)

    @property
    def optional_notes(self) -> tuple[Note, ...]:
        """The allowed notes that are not required."""
        required = self.required_notes
        return tuple(note for note in self.allowed_notes if note not in required)

    @cached_property
    def pcs(self) -> frozenset[int]:
        return pitch_classes(self.notes)

    @property
    def required_pcs(self) -> frozenset[int]:
        return pitch_classes(self.required_notes)

    @property
    def allowed_pcs(self) -> frozenset[int]:
        return pitch_classes(self.allowed_notes)

    @property
    def inversion(self) -> int | None:
        """0 in root position, 1 over the third, 2 over the fifth, 3 over the seventh; else None."""
        if self.bass is None:
            return 0
        degree = self.degree_of(self.bass.pc)
        return {1: 0, 3: 1, 5: 2, 7: 3}.get(degree.number) if degree else None

    def degree_of(self, pc: int) -> Interval | None:
        """The role of a pitch class among the usual tones, or None."""
        return next((tone for tone in self.quality.tones if (self.root + tone).pc == pc % 12), None)

    def accepts(self, pcs: Iterable[int]) -> bool:
        """Whether these pitch classes are a right reading: every required tone, and no foreign one.

        A triad needs its fifth here; a larger chord may drop an unaltered one.
        """
        given = {pc % 12 for pc in pcs}
        one_of = {(self.root + tone).pc for tone in self.quality.one_of}
        return self.required_pcs <= given <= self.allowed_pcs and (not one_of or bool(one_of & given))

    def accepts_spelling(self, notes: Iterable[Note]) -> bool:
        """Whether these notes are a right reading and rightly spelled: Cm is not C D# G."""
        given = set(notes)
        return self.accepts(pitch_classes(given)) and given <= set(self.allowed_notes)

    def is_sounded_by(self, midi: Sequence[int], *, rootless: bool = False) -> bool:
        """Whether a voicing, as MIDI numbers, sounds this chord.

        Looser than `accepts`: a major or minor triad may drop its fifth too, and with `rootless` a chord of
        four notes or more may leave its root to the bass player. A slash chord needs its bass lowest;
        any inversion will do for the others.
        """
        if not midi or (self.bass and min(midi) % 12 != self.bass.pc):
            return False
        understood = set()
        if self.triad in ("major", "minor") and FIFTH in self.quality.tones:
            understood.add((self.root + FIFTH).pc)
        if rootless and len(self.quality.tones) > 3:
            understood |= {self.root.pc} & self.pcs
        return self.accepts({*midi, *understood})

    def sounds_like(self, other: Chord) -> bool:
        """The same chord but for spelling: C#m and Dbm, or Cadd2 and Cadd9. C6 and Am7 differ by root."""
        mine, theirs = ((c.root.pc, (c.bass or c.root).pc, c.pcs) for c in (self, other))
        return mine == theirs

    def without_bass(self) -> Chord:
        return Chord(self.root, self.quality)

    def on(self, root: Note) -> Chord:
        """The same chord on another root; the bass moves with it."""
        return self + between(self.root, root)

    def __add__(self, interval: Interval) -> Chord:
        return Chord(self.root + interval, self.quality, self.bass + interval if self.bass else None)

    def __sub__(self, interval: Interval) -> Chord:
        return Chord(self.root - interval, self.quality, self.bass - interval if self.bass else None)

    def __str__(self) -> str:
        return f"{self.root}{self.suffix}" + (f"/{self.bass}" if self.bass else "")

    def _spelled(self, tones: Iterable[Interval]) -> tuple[Note, ...]:
        notes = tuple(dict.fromkeys(self.root + tone for tone in tones))
        return (*notes, self.bass) if self.bass and self.bass.pc not in pitch_classes(notes) else notes


def other_readings(symbol: str) -> tuple[Chord, ...]:
    """What some charts mean by the symbol instead: the triad by `CΔ`, Cmaj7 by `C7+`. Mostly nothing."""
    chord, rest = Chord.parse(symbol), split_note(symbol)[1]
    slash = _SLASH.fullmatch(rest)
    return tuple(
        Chord(chord.root, other, chord.bass) for other in other_qualities(slash[1] if slash else rest)
    )


def parse_chords(text: str) -> tuple[Chord, ...]:
    """The chords of a list such as `Dm7 G7 Cmaj7`, set apart by spaces, commas or bar lines."""
    return tuple(Chord.parse(symbol) for symbol in re.findall(r"(?:\([^()]*\)|[^\s,|])+", text))
