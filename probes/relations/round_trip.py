"""From notes to a name and back."""

from collections.abc import Iterable

from harness import DECLINED, Probe, Row, explains
from harness.model.probe import Chooser
from probes.common.hooks import fact, of_input
from probes.common.judges import alike
from probes.common.note_sets import notes_of_any_chord, single_signs
from probes.common.parsing import pcs_of
from probes.common.reading import names
from probes.ga.skills.chord_info import NAMED_SUFFIXES, NamedAndSpelled
from reference.chords import Chord
from reference.notes import parse_notes, spell


class NotesNameNotes(Probe):
    """Notes, name, notes

    ChordInfoSkill names some notes, and is then asked for the notes of the chord in its own words. They are
    the first notes again, in any order and spelling.
    """

    asks = NamedAndSpelled
    source = "The relation itself"
    featured = ("C E G", "B D F Ab", "G B D# F")
    tolerates = ("respelling",)
    actual = fact("notes")
    expected = of_input(parse_notes, names)
    judge = alike(pcs_of)

    def cases(self) -> Iterable[str]:
        return (spell(Chord.of(root, s).notes) for root in parse_notes("D F# Bb") for s in NAMED_SUFFIXES)

    def vary(self, case: str, choose: Chooser) -> str:
        return notes_of_any_chord(choose)

    @explains("chord-info-narrow-patterns")
    def own_name_declined(self, row: Row) -> bool:
        long_names = (Chord.of(root, s) for root in parse_notes(row.input) for s in ("dim7", "7b5", "7#5"))
        return row.actual == DECLINED and any(chord.pcs == pcs_of(row.expected) for chord in long_names)

    @explains("chord-info-note-loses-sign")
    def back_without_the_signs(self, row: Row) -> bool:
        return row.answered and pcs_of(row.actual) == single_signs(row.input)
