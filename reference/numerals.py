"""Roman numerals, with the suffixes of chord symbols: V7 is always a dominant seventh, I6 an added sixth.

Books count a numeral's degree in two ways, which differ only in minor keys:

- against the major scale, as jazz and pop books do: the chords of A minor are i ii° bIII iv v bVI bVII;
- against the key's own scale, as classical books do: i ii° III iv v VI VII, and vii° on the leading tone.

Source: Open Music Theory, in particular "Modal Mixture" and "Tonicization".
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Literal

from reference.accidentals import ascii_accidentals, read_accidental, write_accidental
from reference.chord_symbols import parse_quality
from reference.chords import Chord
from reference.errors import TheoryError
from reference.intervals import Interval, between
from reference.keys import Key
from reference.qualities import MAJOR_THIRD, MINOR_THIRD, Quality

Against = Literal["major", "key"]

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII")
_LOWERED_IN_MINOR = (3, 6, 7)
_DEGREE = r"(#*|b*)(VII|VI|V|IV|III|II|I|vii|vi|v|iv|iii|ii|i)"
# The case of the numeral already says "minor", and signs stand for the other triads.
_SHORT_SUFFIXES = (
    (r"^m(7|9|11|13)b5", r"ø\1"),
    (r"^dim", "°"),
    (r"^aug", "+"),
    (r"^mMaj", "maj"),
    (r"^m(?!aj)", ""),
)


@dataclass(frozen=True)
class Numeral:
    degree: int
    accidental: int
    quality: Quality
    #: The chord that this one is applied to: the V of V7/V.
    target: Numeral | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.degree <= 7:
            raise TheoryError(f"a numeral's degree is 1 to 7, not {self.degree}")

    @classmethod
    def parse(cls, text: str) -> Numeral:
        """Read `bVI`, `♯iv°`, `viiø7`, `ii7`, `IIm7`, `Imaj7` or `V7/V`."""
        numeral = None
        for part in reversed(
            re.split(rf"/(?={_DEGREE.replace('(', '(?:')})", ascii_accidentals(text).strip())
        ):
            match = re.fullmatch(rf"{_DEGREE}(.*)", part)
            if not match:
                raise TheoryError(f"{text!r} is not a numeral: expected I to VII, as in bVI or ii7")
            try:
                quality = _read_quality(match[3], small=match[2].islower())
            except TheoryError as error:
                raise TheoryError(f"{text!r} is not a numeral: {error}") from None
            numeral = cls(_ROMAN.index(match[2].upper()) + 1, read_accidental(match[1]), quality, numeral)
        assert numeral is not None  # Splitting gives at least one part.
        return numeral

    def chord(self, key: Key, against: Against = "major") -> Chord:
        """The chord in a key, its root spelled with the letter of its degree.

        Against a minor key's own scale, a small vi or vii stands on the raised degree, and a flat on III, VI
        or VII only repeats the signature: bVII and VII are one chord.
        """
        if self.target:
            target = self.target.chord(key, against)
            local_key = Key(target.root, "minor" if MINOR_THIRD in target.quality.tones else "major")
            return replace(self, target=None).chord(local_key, against)
        alteration = self.accidental
        if _counts_from_minor(key, against, self.degree) and (
            self.accidental > 0 or (self.accidental == 0 and not _implies_raised(self.degree, self.quality))
        ):
            alteration -= 1
        return Chord(key.tonic + Interval(self.degree, alteration), self.quality)

    def readings(self, key: Key) -> tuple[Chord, ...]:
        """The chord under each of the two conventions; one chord where they agree."""
        return tuple(dict.fromkeys((self.chord(key, "key"), self.chord(key, "major"))))

    def __str__(self) -> str:
        roman = _ROMAN[self.degree - 1]
        suffix = self.quality.suffix
        for long, short in _SHORT_SUFFIXES:
            suffix, replaced = re.subn(long, short, suffix)
            if replaced:
                break
        cased = roman.lower() if MINOR_THIRD in self.quality.tones else roman
        return f"{write_accidental(self.accidental)}{cased}{suffix}" + (
            f"/{self.target}" if self.target else ""
        )


def parse_numerals(text: str) -> tuple[Numeral, ...]:
    """The numerals of a list such as `ii7 V7 Imaj7` or `I-V-vi-IV`."""
    separators = r"\s*[-–—→](?=\s*[#b♯♭]*[IViv])\s*|[\s|]+|,(?![^()]*\))"
    return tuple(Numeral.parse(part) for part in re.split(separators, text) if part)


def numeral_of(chord: Chord, key: Key, against: Against = "major") -> Numeral:
    """The numeral of a chord in a key, by the spelling of its root. The bass does not count."""
    interval = between(key.tonic, chord.root).simple
    accidental = interval.alteration
    if _counts_from_minor(key, against, interval.number):
        unmarked = 0 if _implies_raised(interval.number, chord.quality) else -1
        if accidental == unmarked:
            accidental = 0
        elif accidental >= 0:
            accidental += 1
    return Numeral(interval.number, accidental, chord.quality)


def numerals_of(chord: Chord, key: Key) -> tuple[Numeral, ...]:
    """The numeral under each of the two conventions; one numeral where they agree."""
    return tuple(dict.fromkeys((numeral_of(chord, key, "key"), numeral_of(chord, key, "major"))))


def _counts_from_minor(key: Key, against: Against, degree: int) -> bool:
    if against not in ("major", "key"):
        raise TheoryError(f"numerals are read against 'major' or 'key', not {against!r}")
    return against == "key" and key.mode == "minor" and degree in _LOWERED_IN_MINOR


def _implies_raised(degree: int, quality: Quality) -> bool:
    """In minor, only the raised sixth and seventh degrees carry chords with a minor third."""
    return degree in (6, 7) and MINOR_THIRD in quality.tones


def _read_quality(suffix: str, *, small: bool) -> Quality:
    """A small numeral makes a major third minor, unless the suffix itself says augmented."""
    quality = parse_quality(suffix)
    if small and MAJOR_THIRD in quality.tones and not suffix.startswith(("+", "aug")):
        return parse_quality(f"m{suffix}")
    return quality
