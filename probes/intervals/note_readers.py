"""The readers of notes and of a key's tonic, all on one corpus."""

import re

from harness import DECLINED, Answer, Probe, Row, Verdict, explains
from probes.common.hooks import fact, facts
from probes.common.judges import judge_notes, ok_if
from probes.common.reading import names
from probes.common.shown import note_names
from probes.ga.library import key_parsers, notes
from probes.ga.services.music_theory_query import NoteQuery
from probes.ga.tools.interval import ToolNoteParser
from probes.intervals.hooks import NOTES_SOURCE, or_refusal
from reference.notes import LETTERS, SPELLINGS, Note

_CORPUS = (
    *names(SPELLINGS),
    *("C♯", "F♯", "G♯", "B♭", "E♭", "A♭", "F##", "C##", "Fx", "Bbb", "Ebb", "c", "b", "f#", "bb", "eb"),
    *("H", "x", "4", "#", "C4", "C#b", "Club", "Am"),
)
_AS_NUMBERS = {str(pc): pc for pc in range(12)} | {"T": 10}


@explains("note-readers-skip-the-middle")
def _first_and_last_character(probe: Probe, row: Row) -> bool:
    return len(row.input) > 2 and row.actual == row.input[0] + row.input[-1]


@explains("flat-reader-refuses-unicode")
def _refuses_the_flat_sign(probe: Probe, row: Row) -> bool:
    return row.actual == DECLINED and row.input.endswith("♭")


@explains("key-readers-throw")
def _throws_on_other_text(probe: Probe, row: Row) -> bool:
    return "(error: InvalidOperation" in row.actual and not re.fullmatch("[A-G][#b]?", row.input)


class _NoteReader(Probe):
    source = NOTES_SOURCE
    inputs = _CORPUS
    actual = fact("value")
    expected = or_refusal(lambda text: str(Note.parse(text)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.WRONG if expected == DECLINED or "/" in actual else judge_notes([expected], [actual])


class SharpNoteReader(_NoteReader):
    """Reading a sharp note

    Naturals and single sharps are read. Anything else is read right or refused.
    """

    asks = notes.SharpNoteParser
    symptom = _first_and_last_character


class FlatNoteReader(_NoteReader):
    """Reading a flat note

    Naturals and single flats are read. Anything else is read right or refused.
    """

    asks = notes.FlatNoteParser
    featured = ("Bb", "B", "B♭", "Club")
    symptom, other_symptom = _first_and_last_character, _refuses_the_flat_sign


class KeyNoteReader(_NoteReader):
    """Reading a note of a key

    The reader gives the note as a sharp note, a flat note or both, and each must be the note written.
    """

    asks = notes.KeyNoteParser
    symptom, other_symptom = _first_and_last_character, _refuses_the_flat_sign


class ToolNoteReader(_NoteReader):
    """Reading a note for the interval tools

    Naturals, sharps and flats are read. Anything else is read right or refused.
    """

    asks = ToolNoteParser
    symptom = _first_and_last_character


class AccidentedNoteReader(_NoteReader):
    """Reading any spelled note

    Naturals and single and double signs are read, and nonsense is refused.
    """

    asks = notes.AccidentedNoteParser


class NaturalNoteReader(_NoteReader):
    """Reading a letter

    The seven letters are read. A note with a sign is refused, and not taken for its letter.
    """

    asks = notes.NaturalNoteParser


def _with_its_note(probe: Probe, case: str, answer: Answer) -> Answer:
    return f"{answer} ({note_names([answer], case)})"


class ChromaticNoteReader(Probe):
    """Reading a chromatic note

    Any spelling gives its pitch class, and nonsense is refused.
    """

    asks = notes.ChromaticNoteParser
    source = NOTES_SOURCE
    inputs = _CORPUS
    actual = fact("value")
    expected = or_refusal(lambda text: Note.parse(text).pc)
    shown = _with_its_note


class PitchClassReader(Probe):
    """Reading a pitch class

    The numbers 0 to 11, T for ten and any spelled note are read, and nonsense is refused. A, B and E are
    notes, but also stand for ten and eleven.
    """

    asks = notes.PitchClassParser
    source = NOTES_SOURCE
    convention = (
        "Integer notation writes ten and eleven as T and E (Open Music Theory, Pitch and Pitch Class) or as A"
        " and B, and GA's reader says that it takes both."
    )
    featured = ("7", "10", "T", "A", "E", "Eb")
    inputs = (*_CORPUS, *map(str, range(13)), "-1")
    actual = fact("value")
    expected = or_refusal(lambda text: _AS_NUMBERS[text] if text in _AS_NUMBERS else Note.parse(text).pc)
    shown = _with_its_note

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        as_digit = actual != expected and actual == {"A": 10, "B": 11, "E": 11}.get(case.upper())
        return Verdict.CONVENTION if as_digit else ok_if(actual == expected)


class GraphqlNoteReader(Probe):
    """Reading a note in the GraphQL API

    The reply has the note's letter, counted from C, and its pitch class. Nonsense gives null.
    """

    asks = NoteQuery
    source = NOTES_SOURCE
    inputs = _CORPUS
    expected = or_refusal(lambda text: {"letter": Note.parse(text).step, "pc": Note.parse(text).pc})
    actual = facts("letter", "pc")

    def shown(self, case: str, answer: Answer) -> Answer:
        letter, pc = answer["letter"], _with_its_note(self, case, answer["pc"])
        return f"letter {letter} ({LETTERS[letter]}), pitch class {pc}"

    def claims(self, case: str) -> bool:
        return re.fullmatch(notes.ANY_NOTE, case) is not None


class MajorKeyReader(_NoteReader):
    """Reading the tonic of a major key

    The tonics of the 15 major keys are read. Anything else is read right or gives false.
    """

    asks = key_parsers.MajorTonicParser
    featured = ("Bb", "H")
    symptom, other_symptom = _first_and_last_character, _throws_on_other_text


class MinorKeyReader(_NoteReader):
    """Reading the tonic of a minor key

    The tonics of the 15 minor keys are read. Anything else is read right or gives false.
    """

    asks = key_parsers.MinorTonicParser
    symptom, other_symptom = _first_and_last_character, _throws_on_other_text
