"""Chord diagrams, as GA's entry points take and give them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from reference.chords import Chord
from reference.fretboard import Diagram

# The lines of tablature, from string 1.
STRING_NAMES = "eBGDAE"
_SAMPLE = 50
_MARK = r"(?:[xX]|\d{1,2})"
# Six strings, with dashes or with nothing between them.
DIAGRAM = rf"(?<![\w-])(?:{_MARK}(?:-{_MARK}){{5}}|[xX\d]{{6}})(?![\w(]|-[xX\d])"


def has_fingered_diagram(text: str) -> bool:
    return any(re.search("[1-9]", diagram) for diagram in re.findall(DIAGRAM, text))


def from_numbers(frets: Iterable[int]) -> Diagram:
    """A negative number is a muted string."""
    return Diagram(tuple(None if fret < 0 else fret for fret in frets))


def from_strings(frets: Mapping[int, int]) -> Diagram:
    """From string numbers and their frets."""
    return Diagram(tuple(frets.get(string) for string in range(6, 0, -1)))


def played(grip: Diagram) -> list[tuple[int, int]]:
    """The string number and the fret of each note, from the low string up."""
    return [(6 - index, fret) for index, fret in enumerate(grip.frets) if fret is not None]


def low_string_first(grips: Sequence[Diagram], chords: Iterable[Chord]) -> list[Diagram]:
    """For a reply that does not say from which side it lists the strings: the side that fits is taken."""
    sample = list(zip(grips[:_SAMPLE], chords, strict=False))
    lead = sum(is_within(grip, chord) - is_within(grip.reversed(), chord) for grip, chord in sample)
    return list(grips) if lead >= 0 else [grip.reversed() for grip in grips]


def is_within(grip: Diagram, chord: Chord) -> bool:
    return grip.pcs() <= chord.allowed_pcs
