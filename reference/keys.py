"""Major and minor keys.

Source: Mark Gotham et al., Open Music Theory.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from reference.chords import Chord
from reference.errors import TheoryError
from reference.intervals import Interval
from reference.notes import Note, parse_notes, split_note
from reference.scales import Scale

Mode = Literal["major", "minor"]

_MODE_WORDS: dict[str, Mode] = {
    **dict.fromkeys(("", "maj", "major"), "major"),
    **dict.fromkeys(("m", "-", "min", "minor", "natural minor"), "minor"),
}
_MINOR_THIRD = Interval(3, -1)


@dataclass(frozen=True)
class Key:
    """Any tonic makes a key; `is_standard` tells the 30 written ones from G# major and the like."""

    tonic: Note
    mode: Mode = "major"

    def __post_init__(self) -> None:
        if self.mode not in ("major", "minor"):
            raise TheoryError(f"a key is major or minor, not {self.mode!r}")

    @classmethod
    def parse(cls, text: str) -> Key:
        """Read `C major`, `C`, `Am`, `F# minor`, `E-flat major` or `Key of B♭`."""
        name = text.strip()
        if name.lower().startswith("key of "):
            name = name[len("key of ") :].strip()
        tonic, rest = split_note(name)
        word = "major" if rest.strip() == "M" else " ".join(rest.lower().split())
        if word not in _MODE_WORDS:
            raise TheoryError(f"{text!r} is not a key: expected major or minor after {tonic}")
        if not word and name[0].islower():
            # Analysts mean minor by a small letter; people typing quickly mean major.
            raise TheoryError(f"{text!r} is ambiguous as a key: write {tonic} major or {tonic} minor")
        return cls(tonic, _MODE_WORDS[word])

    @classmethod
    def from_signature(cls, signature: int, mode: Mode = "major") -> Key:
        """The key with that many sharps (positive) or flats (negative)."""
        fifths = signature + 3 if mode == "minor" else signature
        return cls(_note_on_fifth(fifths), mode)

    @property
    def signature(self) -> int:
        """The number of sharps (positive) or flats (negative)."""
        return self.tonic.fifths - 3 if self.mode == "minor" else self.tonic.fifths

    @property
    def accidentals(self) -> tuple[Note, ...]:
        """The signature's notes in the order they are written."""
        sharps, flats = range(6, 6 + self.signature), range(-2, -2 + self.signature, -1)
        return tuple(_note_on_fifth(fifths) for fifths in (*sharps, *flats))

    @property
    def is_standard(self) -> bool:
        return abs(self.signature) <= 7

    @property
    def scale(self) -> Scale:
        """The major or the natural minor scale."""
        return Scale.of(self.tonic, self.mode)

    @property
    def scales(self) -> tuple[Scale, ...]:
        """The scales that its chords come from: in minor, the natural, harmonic and melodic forms."""
        raised = ("harmonic minor", "melodic minor") if self.mode == "minor" else ()
        return (self.scale, *(Scale.of(self.tonic, name) for name in raised))

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.scale.notes

    @property
    def pcs(self) -> frozenset[int]:
        return self.scale.pcs

    @property
    def triads(self) -> tuple[Chord, ...]:
        return self.scale.triads

    @property
    def sevenths(self) -> tuple[Chord, ...]:
        return self.scale.sevenths

    @property
    def relative(self) -> Key:
        """The key of the other mode with the same signature."""
        if self.mode == "major":
            return Key(self.tonic - _MINOR_THIRD, "minor")
        return Key(self.tonic + _MINOR_THIRD, "major")

    @property
    def parallel(self) -> Key:
        """The key of the other mode on the same tonic."""
        return Key(self.tonic, "minor" if self.mode == "major" else "major")

    @property
    def dominant(self) -> Key:
        return Key(self.tonic + Interval(5), self.mode)

    @property
    def subdominant(self) -> Key:
        return Key(self.tonic + Interval(4), self.mode)

    @property
    def closely_related(self) -> tuple[Key, ...]:
        """The five keys whose signatures differ from its own by at most one sign."""
        neighbours = (self.dominant, self.subdominant)
        return (self.relative, *neighbours, *(key.relative for key in neighbours))

    def sounds_like(self, other: Key) -> bool:
        """The same key but for spelling, as F# major and Gb major."""
        return (self.tonic.pc, self.mode) == (other.tonic.pc, other.mode)

    def __str__(self) -> str:
        return f"{self.tonic} {self.mode}"


_LINE_OF_FIFTHS = parse_notes("F C G D A E B")


def _note_on_fifth(fifths: int) -> Note:
    accidental, place = divmod(fifths + 1, 7)
    return Note(_LINE_OF_FIFTHS[place].letter, accidental)


#: From seven flats to seven sharps.
MAJOR_KEYS = tuple(Key.from_signature(signature) for signature in range(-7, 8))
MINOR_KEYS = tuple(key.relative for key in MAJOR_KEYS)
KEYS = MAJOR_KEYS + MINOR_KEYS
