"""Which note and which chord OutsideNotesSkill answers for."""

import re

from harness import DECLINED, Answer, Row, explains
from probes.common.base import MusicProbe
from probes.common.faults import chord_faults, faultless, unmet
from probes.common.hooks import fact, facts, of_chord
from probes.common.inputs import on_roots, two_parts, unicode_signs
from probes.common.judges import by_input, judge_spelled_from
from probes.common.parsing import parse_chord, pcs_of
from probes.common.reading import names
from probes.ga.skills.outside_notes import PLAIN_SUFFIXES, ROLE_QUESTION, OutsideNotes
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, SPELLINGS, Note

_WRITTEN = (
    *("M7", "min7", "6", "m6", "9", "m9", "maj9", "sus2", "sus4", "add9", "5", "7b9", "7#9", "7#5"),
    *("ø7", "°7", "7sus4", "mMaj7", "7#11", "maj7#11", "7b13", "madd9", "69", "M9", "Δ7", "°"),
    *(" major", " minor", "-7", "dom7", "m(maj7)", "7(b9)", "m7♭5", "6/9"),
)
_KINDS = ("a major", "a diminished", "an augmented", "a seventh", "the", "this", "the first", "every")


class ChordTones(MusicProbe):
    """The chord tones in the evidence

    The reply's evidence lists the tones of the chord that the note was measured against. They must be the
    chord's, spelled from its root; a plainer name for a double sharp or flat is allowed.
    """

    asks = OutsideNotes
    wording = ROLE_QUESTION.format("D over {}")
    source = 'Wikipedia, "Chord notation"'
    featured = ("Cmaj7", "CM7", "C major", "C7", "F#", "Cdim7", "C minor", "C7sus4", "B♭7")
    inputs = on_roots(SPELLINGS, PLAIN_SUFFIXES) + on_roots("CG", _WRITTEN)
    actual = fact("chord_tones")
    judge = by_input(judge_spelled_from)
    expected = of_chord("notes", names)

    def claims(self, case: str) -> bool:
        return case == str(parse_chord(case)) and parse_chord(case).suffix in PLAIN_SUFFIXES

    @explains("outside-notes-tones-misspelled")
    def all_sharps_or_all_flats(self, row: Row) -> bool:
        rows = (
            [str(Note.from_pc(Note.parse(n).pc, flats=flats)) for n in row.expected]
            for flats in (False, True)
        )
        return row.actual in rows

    @explains("vocabulary-defaults-to-major")
    def major_triad_for_an_unbroken_symbol(self, row: Row) -> bool:
        unbroken = re.fullmatch(r"[\w#]+", row.input) is not None and not self.claims(row.input)
        return unbroken and row.answered and pcs_of(row.actual) == Chord.of(parse_chord(row.input).root).pcs


def _asked(case: str) -> tuple[Note, Chord | None]:
    note, phrase = two_parts(case, "over")
    name = re.sub(r"^(?:an?|the) | chord$", "", phrase)
    return Note.parse(note), parse_chord(name) if name[0].isupper() else None


class QuestionRead(MusicProbe):
    """The note and the chord in a sentence

    An article changes nothing, and ♭ is b. A phrase such as "a minor chord" names no root, so the right reply
    is to ask which chord is meant. Spelling is not judged here.
    """

    asks = OutsideNotes
    wording = ROLE_QUESTION
    source = 'Wikipedia, "Chord notation"'
    featured = ("F over a Cmaj7 chord", "F over a minor chord", "F over a dominant chord", "B♭ over C7")
    inputs = (
        *(f"F over {kind} chord" for kind in _KINDS),
        *(f"F over {place}" for place in ("a blues", "the bridge", "the turnaround", "an E7")),
        *(f"F over {article} {root}m chord" for root in COMMON_ROOTS for article in ("a", "the")),
        *(f"{name} over C7" for n in names(SPELLINGS) for name in (n, unicode_signs(n))),
    )
    tolerates = ("respelling",)
    judge = faultless
    actual = facts("note", chord="chord_tones")

    def expected(self, case: str) -> Answer:
        note, chord = _asked(case)
        return {"note": str(note), "chord": names(chord.notes)} if chord else DECLINED

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        note, chord = _asked(case)
        in_chord = chord_faults(chord, pcs_of(actual["chord"])) if chord else ["a chord where none is named"]
        return unmet({"note": note.pc == Note.parse(actual["note"]).pc}) + in_chord

    @explains("outside-notes-note-loses-sign")
    def natural_note(self, row: Row) -> bool:
        natural = row.answered and row.input[1] in "♭♯" and row.actual["note"] == row.input[0]
        return natural and self.mistakes(row.input, row.actual) == ["note"]
