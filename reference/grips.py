"""The grips that every guitarist knows, and the names of four-note voicings.

Sources: Ralph Denyer, The Guitar Handbook, for the open chords and movable shapes; Wikipedia, "Voicing
(music)", for drop voicings.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from reference.errors import TheoryError
from reference.fretboard import Diagram

#: The eight chords that beginners learn first.
FIRST_CHORDS = {
    **{"C": "x32010", "A": "x02220", "G": "320003", "E": "022100", "D": "xx0232"},
    **{"Am": "x02210", "Em": "022000", "Dm": "xx0231"},
}
OPEN_SEVENTHS = {
    **{"C7": "x32310", "A7": "x02020", "G7": "320001", "E7": "020100", "D7": "xx0212", "B7": "x21202"},
    **{"Cmaj7": "x32000", "Amaj7": "x02120", "Gmaj7": "320002", "Fmaj7": "xx3210", "Dmaj7": "xx0222"},
}
CAGED = "CAGED"

#: The voices, counted from the top of the close chord, that each voicing lowers by an octave.
DROPS = {"close": (), "drop-2": (2,), "drop-3": (3,), "drop-2-and-4": (2, 4)}


def moved(diagram: Diagram, frets: int) -> Diagram:
    """The same shape further up the neck, its open strings fingered."""
    return Diagram(tuple(None if fret is None else fret + frets for fret in diagram.frets))


def caged_shape(diagram: Diagram) -> str | None:
    """The open major chord of which this is the whole shape, at any fret."""
    base = min((fret for fret in diagram.frets if fret is not None), default=0)
    at_the_nut = moved(diagram, -base).compact
    return next((letter for letter in CAGED if FIRST_CHORDS[letter] == at_the_nut), None)


def needs_barre(diagram: Diagram) -> bool | None:
    """Five fingered strings need one and three do not; None for four, where it depends on the hand."""
    return None if len(diagram.fretted) == 4 else len(diagram.fretted) > 4


def fewest_fingers(diagram: Diagram) -> int:
    """A lower bound: a finger holds one fret, and cannot lie across an open string or a lower fret."""
    sounding = [fret for fret in diagram.frets if fret is not None]
    return sum(
        fret in stretch
        for fret in set(diagram.fretted)
        for _, (*stretch,) in groupby(sounding, key=fret.__le__)
    )


def dropped(close: Sequence[int], voicing: str) -> tuple[int, ...]:
    """A close chord, as ascending MIDI numbers, in one of `DROPS`."""
    return tuple(sorted(m - 12 * (len(close) - i in DROPS[voicing]) for i, m in enumerate(close)))


def drop_name(midi: Iterable[int]) -> str | None:
    """Which of `DROPS` four different notes form, or None for any other spacing."""
    notes = tuple(sorted(midi))
    if len(notes) != 4 or len({note % 12 for note in notes}) != 4:
        raise TheoryError("a drop voicing has four different notes")
    close = sorted(notes[-1] - (notes[-1] - note) % 12 for note in notes)
    return next((name for name in DROPS if dropped(close, name) == notes), None)
