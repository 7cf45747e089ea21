"""From notes to chord symbols. One set of notes often has several right names, as C6 and Am7 show.

Source: Mark Gotham et al., Open Music Theory.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.errors import TheoryError
from reference.notes import COMMON_ROOTS, Note, pitch_classes, spell


def names_of(pcs: Iterable[int], *, bass: int | None = None) -> tuple[Chord, ...]:
    """Every chord of the table that these pitch classes are a right reading of, on the common roots.

    Chords with exactly their usual notes come first, then those rooted on `bass`, then the plainer ones.
    With `bass`, the chords on other roots are slash chords. To judge a name from elsewhere, which may be
    spelled otherwise or lie outside the table, parse it and ask `Chord.accepts`.
    """
    given = frozenset(pc % 12 for pc in pcs)
    if bass is not None and bass % 12 not in given:
        raise TheoryError(f"the bass {bass} is not among the pitch classes {sorted(given)}")
    found = [
        Chord(COMMON_ROOTS[root], on_c.quality)
        for on_c, required, allowed in _table_on_c()
        for root in sorted(given)
        # The two bounds only spare `accepts`, which is much slower, the hopeless cases.
        if required <= (moved := {(pc - root) % 12 for pc in given}) <= allowed and on_c.accepts(moved)
    ]
    if bass is not None:
        found = [_over(chord, bass % 12) for chord in found]
    return tuple(sorted(found, key=lambda chord: (chord.pcs != given, chord.bass is not None)))


def names_of_notes(notes: Sequence[Note]) -> tuple[Chord, ...]:
    """Every chord of the table that is spelled with these notes: C E G# is Caug, and not Eaug.

    Chords with exactly their usual notes come first, then those rooted on the first note.
    """
    found = [
        chord
        for named in names_of(pitch_classes(notes))
        for root in dict.fromkeys(notes)
        if root.pc == named.root.pc and (chord := named.on(root)).accepts_spelling(notes)
    ]
    return tuple(sorted(found, key=lambda chord: (set(chord.notes) != set(notes), chord.root != notes[0])))


def chord_on_first(notes: Sequence[Note]) -> Chord:
    """The chord rooted on the first note that has exactly these notes, for thirds stacked in a scale."""
    for row in QUALITIES if notes else ():
        if len(row.quality.tones) == len(notes) and {notes[0] + t for t in row.quality.tones} == set(notes):
            return Chord(notes[0], row.quality)
    raise TheoryError(f"no common chord is spelled {spell(notes)!r} from its root")


def _over(chord: Chord, bass: int) -> Chord:
    if chord.root.pc == bass:
        return chord
    return Chord(chord.root, chord.quality, next(note for note in chord.allowed_notes if note.pc == bass))


@cache
def _table_on_c() -> tuple[tuple[Chord, frozenset[int], frozenset[int]], ...]:
    chords = (Chord(Note("C"), row.quality) for row in QUALITIES)
    return tuple((chord, chord.required_pcs, chord.allowed_pcs) for chord in chords)
