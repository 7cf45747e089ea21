"""The readers of notes, all on one corpus."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.judges import judge_notes, ok_if
from probes.common.reading import names
from probes.intervals.reader import TryParse
from reference.notes import SPELLINGS, Note


class _NoteReader(TryParse):
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    corpus = (
        *names(SPELLINGS),
        *("C♯", "F♯", "G♯", "B♭", "E♭", "A♭", "F##", "C##", "Fx", "Bbb", "Ebb", "c", "b", "f#", "bb", "eb"),
        *("H", "x", "4", "#", "C4", "C#b", "Club", "Am"),
    )
    # The spellings that the reader must accept.
    claimed = r"[A-G][#b♯♭]?"

    def meaning(self, text: str) -> Answer:
        return str(Note.parse(text))

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch(self.claimed, case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.WRONG if expected == DECLINED else judge_notes([expected], [actual])


class SharpOrFlatReader(_NoteReader):
    """Those that rest on the sharp and the flat note."""

    @explains("note-readers-skip-the-middle")
    def first_and_last_character(self, row: Row) -> bool:
        return len(row.input) > 2 and row.actual == row.input[0] + row.input[-1]

    @explains("flat-reader-lowers-b")
    def b_flat_for_b(self, row: Row) -> bool:
        return row.input in ("B", "b") and row.actual in ("Bb", "B/Bb")

    @explains("flat-reader-refuses-unicode")
    def refuses_the_flat_sign(self, row: Row) -> bool:
        return row.actual == DECLINED and row.input.endswith("♭")


class SharpNoteReader(SharpOrFlatReader):
    """Reading a sharp note

    Naturals and single sharps are read. Anything else is read right or refused.
    """

    target = "Note.Sharp.TryParse"
    claimed = r"[A-G][#♯]?"


class FlatNoteReader(SharpOrFlatReader):
    """Reading a flat note

    Naturals and single flats are read. Anything else is read right or refused.
    """

    target = "Note.Flat.TryParse"
    featured = ("Bb", "B", "B♭", "Club")
    claimed = r"[A-G][b♭]?"


class KeyNoteReader(SharpOrFlatReader):
    """Reading a note of a key

    The reader gives the note as a sharp note, a flat note or both, and each must be the note written.
    """

    target = "Note.KeyNote.TryParse"
    further_arguments = ()

    def value(self, ga: Ga, parsed: Any) -> Any:
        return "/".join(dict.fromkeys(ga.plain(parsed, 0)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return Verdict.WRONG if "/" in actual else super().judge(case, expected, actual)


class ToolNoteReader(SharpOrFlatReader):
    """Reading a note for the interval tools

    Naturals, sharps and flats are read. Anything else is read right or refused.
    """

    target = "IntervalNaming.TryParseNote"
    further_arguments = ()


class AccidentedNoteReader(_NoteReader):
    """Reading any spelled note

    Naturals and single and double signs are read, and nonsense is refused.
    """

    target = "Note.Accidented.TryParse"
    claimed = r"[A-G](?:[#b♯♭x]|##|bb)?"


class NaturalNoteReader(_NoteReader):
    """Reading a letter

    The seven letters are read. A note with a sign is refused, and not taken for its letter.
    """

    target = "NaturalNote.TryParse"
    claimed = r"[A-G]"


class ChromaticNoteReader(_NoteReader):
    """Reading a chromatic note

    Any spelling gives its pitch class, and nonsense is refused.
    """

    target = "Note.Chromatic.TryParse"

    def meaning(self, text: str) -> Answer:
        return Note.parse(text).pc

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.on(parsed, "PitchClass.Value")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual == expected)


class PitchClassReader(ChromaticNoteReader):
    """Reading a pitch class

    The numbers 0 to 11, T for ten and any spelled note are read, and nonsense is refused. A, B and E are
    notes, but also stand for ten and eleven.
    """

    target = "PitchClass.TryParse"
    featured = ("7", "10", "T", "A", "E", "Eb")
    corpus = (*_NoteReader.corpus, *map(str, range(13)), "-1")
    claimed = r"[A-G][#b]?|[0-9T]"
    convention = (
        "Integer notation writes ten and eleven as T and E (Open Music Theory, Pitch and Pitch Class) or as A"
        " and B, and GA's reader says that it takes both."
    )

    def meaning(self, text: str) -> Answer:
        if text == "T" or text in map(str, range(12)):
            return 10 if text == "T" else int(text)
        return super().meaning(text)

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.on(parsed, "Value")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        as_digit = actual != expected and actual == {"A": 10, "B": 11, "E": 11}.get(case.upper())
        return Verdict.CONVENTION if as_digit else super().judge(case, expected, actual)


class GraphqlNoteReader(_NoteReader):
    """Reading a note in the GraphQL API

    The reply has the note's letter, counted from C, and its pitch class. Nonsense gives null.
    """

    target = "MusicTheoryQuery.GetNote"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        note = ga.call(self.target, case)
        value = note and {"letter": note["NaturalNote"]["Value"], "pc": note["PitchClass"]["Value"]}
        return {"accepted": note is not None, "value": value}

    def meaning(self, text: str) -> Answer:
        note = Note.parse(text)
        return {"letter": note.step, "pc": note.pc}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual == expected)
