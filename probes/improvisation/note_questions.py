"""Which note and which chord OutsideNotesSkill answers for."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import graded, ok_if
from probes.common.parsing import chord_or_none, parse_chord
from probes.ga.skills.base import SkillReply, refused
from probes.improvisation.note_roles import ask_note
from probes.improvisation.replies import note_verdict
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, pitch_classes

_PLAIN = ("", "m", "dim", "aug", "7", "maj7", "m7", "m7b5", "dim7")
_WRITTEN = (
    *(
        "M7",
        "min7",
        "6",
        "m6",
        "9",
        "m9",
        "maj9",
        "sus2",
        "sus4",
        "add9",
        "5",
        "7b9",
        "7#9",
        "7#5",
        "ø7",
        "°7",
    ),
    *("7sus4", "mMaj7", "7#11", "maj7#11", "7b13", "madd9", "69", "M9", "Δ7", "°"),
    *(" major", " minor", "-7", "dom7", "m(maj7)", "7(b9)", "m7♭5", "6/9"),
)


def _notes(names: Sequence[str]) -> list[Note]:
    return [Note.parse(name) for name in names]


def _sounds(symbol: str, names: Sequence[str]) -> bool:
    chord = chord_or_none(symbol)
    return chord is not None and chord.pcs == pitch_classes(_notes(names))


class ChordTones(MusicProbe):
    """The chord tones in the evidence

    The reply's evidence lists the tones of the chord that the note was measured against. They must be the
    chord's, spelled from its root; a plainer name for a double sharp or flat is allowed.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    source = 'Wikipedia, "Chord notation"'
    featured = ("Cmaj7", "CM7", "C major", "C7", "F#", "Cdim7", "C minor", "C7sus4", "B♭7")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}{suffix}" for root in SPELLINGS for suffix in _PLAIN)
        yield from (f"{root}{suffix}" for root in "CG" for suffix in _WRITTEN)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_note(ga, f"D over {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else note_verdict(reply).chord_tones

    def claims(self, case: str) -> bool:
        return case == str(parse_chord(case)) and parse_chord(case).suffix in _PLAIN

    def expected(self, case: str) -> Answer:
        return [str(note) for note in parse_chord(case).notes]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, notes = parse_chord(case), _notes(actual)
        allowed = chord.allowed_notes
        free = {note.pc for note in allowed if abs(note.accidental) > 1}
        named = all(note in allowed or note.pc in free for note in notes)
        return graded(same_sound=chord.accepts(pitch_classes(notes)), same_name=named)

    @explains("outside-notes-tones-misspelled")
    def all_sharps_or_all_flats(self, row: Row) -> bool:
        pcs = [note.pc for note in _notes(row.expected)]
        return any(
            _notes(row.actual) == [Note.from_pc(pc, flats=flats) for pc in pcs] for flats in (False, True)
        )

    @explains("outside-notes-cuts-symbol")
    def chord_before_a_sign(self, row: Row) -> bool:
        cut = re.search(r"[ (/♭♯-]|dom", row.input)
        return cut is not None and _sounds(row.input[: cut.start()], row.actual)

    @explains("vocabulary-defaults-to-major")
    def major_triad(self, row: Row) -> bool:
        chord = parse_chord(row.input)
        return not self.claims(row.input) and _sounds(str(chord.root), row.actual)

    @explains("vocabulary-folds-case")
    def minor_for_capital_m(self, row: Row) -> bool:
        return bool(re.search(r"M(9|11|13|6)$", row.input)) and _sounds(
            row.input.replace("M", "m"), row.actual
        )


def _asked(case: str) -> tuple[Note, Chord | None]:
    note, found, phrase = case.partition(" over ")
    if not found:
        raise ValueError("expected a note, the word over, and a chord or a phrase")
    name = re.sub(r"^(?:an?|the) | chord$", "", phrase)
    return Note.parse(note), parse_chord(name) if name[0].isupper() else None


class QuestionRead(MusicProbe):
    """The note and the chord in a sentence

    An article changes nothing, and ♭ is b. A phrase such as "a minor chord" names no root, so the right reply
    is to ask which chord is meant. Spelling is not judged here.
    """

    target = "OutsideNotesSkill.ExecuteAsync"
    source = 'Wikipedia, "Chord notation"'
    featured = ("F over a Cmaj7 chord", "F over a minor chord", "F over a dominant chord", "B♭ over C7")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        kinds = ("a major", "a diminished", "an augmented", "a seventh", "the", "this", "the first", "every")
        yield from (f"F over {kind} chord" for kind in kinds)
        yield from (f"F over {place}" for place in ("a blues", "the bridge", "the turnaround", "an E7"))
        yield from (f"F over {article} {root}m chord" for root in COMMON_ROOTS for article in ("a", "the"))
        for note in SPELLINGS:
            yield f"{note} over C7"
            yield f"{str(note).replace('#', '♯').replace('b', '♭')} over C7"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_note(ga, case)

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        verdict = note_verdict(reply)
        return {"note": verdict.note, "chord": verdict.chord_tones}

    def expected(self, case: str) -> Answer:
        note, chord = _asked(case)
        return {"note": str(note), "chord": [str(tone) for tone in chord.notes]} if chord else DECLINED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        note, chord = _asked(case)
        same_chord = chord is not None and chord.accepts(pitch_classes(_notes(actual["chord"])))
        return ok_if(same_chord and note.pc == Note.parse(actual["note"]).pc)

    @explains("outside-notes-word-is-chord")
    def triad_on_an_initial(self, row: Row) -> bool:
        note, _, *words = row.input.split()
        symbols = (word[0].upper() for word in words[:2])
        misread = any(_sounds(symbol, row.actual["chord"]) for symbol in symbols)
        return row.expected == DECLINED and row.actual["note"] == note and misread

    @explains("outside-notes-note-loses-sign")
    def natural_note(self, row: Row) -> bool:
        same_chord = _sounds(str(_asked(row.input)[1]), row.actual["chord"])
        return row.input[1] in "♭♯" and row.actual["note"] == row.input[0] and same_chord
