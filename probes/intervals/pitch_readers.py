"""The readers of pitches, lists and accidentals, each kind on one corpus."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.reading import ascii_names, names
from probes.intervals.reader import TryParse
from reference.accidentals import read_accidental
from reference.keys import MAJOR_KEYS
from reference.notes import SPELLINGS, Note, Pitch, spell


class _PitchReader(TryParse):
    source = "Open Music Theory, American Standard Pitch Notation"
    corpus = (
        *(f"{note}4" for note in SPELLINGS),
        *("E2", "C0", "G9", "C-1", "C10", "e2", "F♯4", "B♭3", "F##4", "Bbb3", "H4", "C", "4", "C4x", "Gadd9"),
    )
    claimed = r"[A-G]#?\d"

    def meaning(self, text: str) -> Answer:
        return str(Pitch.parse(text))

    def claims(self, case: str) -> bool:
        return bool(re.fullmatch(self.claimed, case))

    @explains("pitch-reader-throws")
    def throws_above_the_ninth_octave(self, row: Row) -> bool:
        return row.verdict is Verdict.ERROR and row.input.endswith(("10", "11"))

    @explains("pitch-pattern-unanchored")
    def reads_a_part_of_the_text(self, row: Row) -> bool:
        return len(row.actual) < len(row.input) and row.actual in ascii_names(row.input).upper()


class SharpPitchReader(_PitchReader):
    """Reading a sharp pitch

    A natural or a sharp with an octave is read. Anything else is read right or refused.
    """

    target = "Pitch.Sharp.TryParse"
    featured = ("F#4", "Eb4", "Gadd9")


class FlatPitchReader(_PitchReader):
    """Reading a flat pitch

    A natural or a flat with an octave is read. Anything else is read right or refused.
    """

    target = "Pitch.Flat.TryParse"
    featured = ("Eb4",)
    claimed = r"[A-G]b?\d"

    @explains("flat-accidental-reads-sharps")
    def loses_the_flat(self, row: Row) -> bool:
        return row.input[1] == "b" and row.actual == row.input[0] + row.input[2:]


class PitchListReader(_PitchReader):
    """Reading a list of pitches

    Tunings are written so. Every pitch is read as written, or the list is refused.
    """

    target = "PitchCollection.TryParse"
    corpus = (
        "E2 A2 D3 G3 B3 E4",
        "D2 A2 D3 F#3 A3 D4",
        "Eb2 Ab2 Db3 Gb3 Bb3 Eb4",
        "C2 G2 Eb3",
        "E2 H2",
        "E A D",
    )
    claimed = r"(?:[A-G]#?\d ?)+"

    def meaning(self, text: str) -> Answer:
        return names(Pitch.parse(word) for word in text.split())

    def value(self, ga: Ga, parsed: Any) -> Any:
        return names(ga.plain(parsed, 0))

    @explains("pitch-pattern-unanchored")
    def reads_a_part_of_the_text(self, row: Row) -> bool:
        return bool(row.actual == re.sub(r"[A-G]b", "B", row.input).split())


class NoteListReader(TryParse):
    """Reading a list of notes

    Scales are written so. Every note is read as written, or the list is refused.
    """

    target = "AccidentedNoteCollection.TryParse"
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    corpus = (
        *(spell(key.notes) for key in MAJOR_KEYS),
        *("C Eb Gb Bbb", "G# B# D# F##", "B♭ D F♯", "C H G", "C E4 G"),
    )

    def meaning(self, text: str) -> Answer:
        return names(map(Note.parse, text.split()))

    def value(self, ga: Ga, parsed: Any) -> Any:
        return [name.replace("x", "##") for name in names(map(ga.text, ga.items(parsed)))]


class _SignReader(TryParse):
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    corpus = ("#", "b", "##", "x", "bb", "♯", "♭", "♮", "𝄪", "𝄫", "###", "bbb", "#b", "z")
    claimed: tuple[str, ...] = corpus

    def meaning(self, text: str) -> Answer:
        return read_accidental(text)

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.on(parsed, "Value")

    def claims(self, case: str) -> bool:
        return case in self.claimed


class AccidentalReader(_SignReader):
    """Reading an accidental

    Each sign, in ASCII or Unicode, gives the semitones that it adds.
    """

    target = "Accidental.TryParse"


class SharpSignReader(_SignReader):
    """Reading a sharp sign

    The signs # and x give one and two semitones. Anything else is read right or refused.
    """

    target = "SharpAccidental.TryParse"
    claimed = ("#", "x")

    @explains("double-sharp-refused")
    def refuses_x(self, row: Row) -> bool:
        return (row.input, row.actual) == ("x", DECLINED)


class FlatSignReader(_SignReader):
    """Reading a flat sign

    The sign b lowers by a semitone. Anything else is read right or refused.
    """

    target = "FlatAccidental.TryParse"
    claimed = ("b",)

    @explains("flat-accidental-reads-sharps")
    def sharp_for_flat(self, row: Row) -> bool:
        return (row.input, row.actual) in (("b", DECLINED), ("#", -1))
