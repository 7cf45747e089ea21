"""From notes to a chord's name, by ChordInfoSkill."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from harness.model.probe import Chooser
from probes.chords.spelling import read_skill
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.ga.skills.base import ask_skill
from reference.chord_names import names_of_notes
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, parse_notes, pitch_classes, spell

# The qualities that the skill tries when it is given notes.
NAMED_SUFFIXES = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5"),
    *("add9", "9", "maj9", "m9", "7b5", "7#5"),
)


def ask_for_name(ga: Ga, notes: str) -> Any:
    return ask_skill(ga, "ChordInfoSkill", f"Which chord has {notes}?")


def single_signs(notes: str) -> frozenset[int]:
    """The pitch classes left when Unicode signs, second sharps and double-flat notes are dropped."""
    kept = [re.sub("[♯♭]|(?<=#)#", "", name) for name in notes.split() if name[1:] != "bb"]
    return pitch_classes(map(Note.parse, kept))


def notes_of_any_chord(choose: Chooser) -> str:
    """In any inversion."""
    notes = Chord.of(choose(SPELLINGS), choose(NAMED_SUFFIXES)).notes
    bass = choose(range(len(notes)))
    return spell(notes[bass:] + notes[:bass])


@cache
def _names(notes: str) -> list[Chord]:
    found = names_of_notes(parse_notes(notes))
    if not found:
        raise ValueError("these notes spell no common chord")
    return list(found)


class NameOfNotes(MusicProbe):
    """The name that ChordInfoSkill gives to notes

    The chord named has just the notes that were given, in whatever order they came. Where they have several
    names, as C6 and Am7 do, any is right.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    source = "Open Music Theory, Triads and Seventh Chords"
    featured = ("C E G", "E G C", "A C E G", "C E G Bb", "C E G B♭", "D F♯ A", "C Eb Gb Bbb")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        for root in parse_notes("C E Ab B"):
            yield from (spell(Chord.of(root, suffix).notes) for suffix in NAMED_SUFFIXES)
        for root in COMMON_ROOTS:
            first, *others = Chord.of(root, "7").notes
            yield spell([*others, first])
            yield spell(Chord.of(root, "m").notes).replace("#", "♯").replace("b", "♭")

    def vary(self, case: str, choose: Chooser) -> str:
        return notes_of_any_chord(choose)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_for_name(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        answer = read_skill(reply)
        return DECLINED if answer == DECLINED else answer["chord"]

    def expected(self, case: str) -> Answer:
        return str(_names(case)[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(actual).accepts(pitch_classes(parse_notes(case))))

    def claims(self, case: str) -> bool:
        given = pitch_classes(parse_notes(case))
        known = any(chord.suffix in NAMED_SUFFIXES and chord.pcs == given for chord in _names(case))
        return known and single_signs(case) == given

    @explains("chord-info-note-loses-sign")
    def named_without_the_signs(self, row: Row) -> bool:
        return Chord.parse(row.actual).pcs == single_signs(row.input)
