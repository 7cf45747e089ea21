"""From notes to a name and back."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from harness.model.probe import Chooser
from probes.chords._old import ask_for_name
from probes.chords.spelling import read_skill
from probes.common.judges import ok_if
from probes.common.note_sets import notes_of_any_chord, single_signs
from probes.ga.skills.base import ask_skill, refused
from probes.ga.skills.chord_info import NAMED_SUFFIXES
from reference.chords import Chord
from reference.notes import parse_notes, pitch_classes, spell


class NotesNameNotes(Probe):
    """Notes, name, notes

    ChordInfoSkill names some notes, and is then asked for the notes of the chord in its own words. They are
    the first notes again, in any order and spelling.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    source = "The relation itself"
    featured = ("C E G", "B D F Ab", "G B D# F")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return (spell(Chord.of(root, s).notes) for root in parse_notes("D F# Bb") for s in NAMED_SUFFIXES)

    def vary(self, case: str, choose: Chooser) -> str:
        return notes_of_any_chord(choose)

    def ask(self, ga: Ga, case: str) -> Any:
        named = ask_for_name(ga, case)
        if refused(named):
            return named
        name = named["text"].partition(" chord")[0]
        return ask_skill(ga, "ChordInfoSkill", f"Which notes belong to the {name} chord?")

    def read(self, reply: Any, case: str) -> Answer:
        answer = read_skill(reply)
        return DECLINED if answer == DECLINED else answer["notes"].split()

    def expected(self, case: str) -> Answer:
        return spell(parse_notes(case)).split()

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(pitch_classes(parse_notes(spell(actual))) == pitch_classes(parse_notes(case)))

    def claims(self, case: str) -> bool:
        given = pitch_classes(notes := parse_notes(case))
        known = any(Chord.of(root, suffix).pcs == given for root in notes for suffix in NAMED_SUFFIXES)
        return known and single_signs(case) == given

    @explains("chord-info-narrow-patterns")
    def own_name_declined(self, row: Row) -> bool:
        notes = parse_notes(row.input)
        long_names = (Chord.of(root, suffix) for root in notes for suffix in ("dim7", "7b5", "7#5"))
        return row.actual == DECLINED and any(chord.pcs == pitch_classes(notes) for chord in long_names)

    @explains("chord-info-note-loses-sign")
    def back_without_the_signs(self, row: Row) -> bool:
        return pitch_classes(parse_notes(spell(row.actual))) == single_signs(row.input)
