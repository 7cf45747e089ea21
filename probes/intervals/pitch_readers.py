"""The readers of pitches, lists and accidentals, each kind on one corpus."""

from harness import Probe, Row, Verdict, explains
from probes.common.hooks import fact
from probes.common.inputs import on_roots
from probes.common.reading import ascii_names, names
from probes.ga.library import notes, pitches
from probes.intervals.hooks import NOTES_SOURCE, PITCH_SOURCE, or_refusal
from reference.accidentals import read_accidental
from reference.keys import MAJOR_KEYS
from reference.notes import SPELLINGS, Note, Pitch, spell


class _PitchReader(Probe):
    source = PITCH_SOURCE
    inputs = (
        *on_roots(SPELLINGS, ["4"]),
        *("E2", "C0", "G9", "C-1", "C10", "e2", "F♯4", "B♭3", "F##4", "Bbb3", "H4", "C", "4", "C4x", "Gadd9"),
    )
    actual = fact("value")
    expected = or_refusal(lambda text: str(Pitch.parse(text)))

    @explains("pitch-reader-throws")
    def throws_above_the_ninth_octave(self, row: Row) -> bool:
        return row.verdict is Verdict.ERROR and "OutOfRange" in row.actual and row.input[-2:].isdigit()

    @explains("pitch-pattern-unanchored")
    def reads_a_part_of_the_text(self, row: Row) -> bool:
        return len(row.actual) < len(row.input) and row.actual in ascii_names(row.input).upper()


class SharpPitchReader(_PitchReader):
    """Reading a sharp pitch

    A natural or a sharp with an octave is read. Anything else is read right or refused.
    """

    asks = pitches.SharpPitchParser
    featured = ("F#4", "Eb4", "Gadd9")


class FlatPitchReader(_PitchReader):
    """Reading a flat pitch

    A natural or a flat with an octave is read. Anything else is read right or refused.
    """

    asks = pitches.FlatPitchParser
    featured = ("Eb4",)

    @explains("flat-accidental-reads-sharps", over="pitch-pattern-unanchored")
    def loses_the_flat(self, row: Row) -> bool:
        return len(row.input) == 3 and row.input[1] == "b" and row.actual == row.input[::2]


class PitchListReader(Probe):
    """Reading a list of pitches

    Tunings are written so. Every pitch is read as written, or the list is refused.
    """

    asks = pitches.PitchListParser
    source = PITCH_SOURCE
    inputs = (
        *("E2 A2 D3 G3 B3 E4", "D2 A2 D3 F#3 A3 D4", "Eb2 Ab2 Db3 Gb3 Bb3 Eb4"),
        *("C2 G2 Eb3", "E2 H2", "E A D"),
    )
    actual = fact("value")
    expected = or_refusal(lambda text: names(map(Pitch.parse, text.split())))

    @explains("pitch-pattern-unanchored")
    def reads_a_flat_as_the_letter_b(self, row: Row) -> bool:
        return bool(row.actual == [word[-2:].upper() if "b" in word else word for word in row.input.split()])


class NoteListReader(Probe):
    """Reading a list of notes

    Scales are written so. Every note is read as written, or the list is refused.
    """

    asks = notes.NoteListParser
    source = NOTES_SOURCE
    inputs = (
        *(spell(key.notes) for key in MAJOR_KEYS),
        *("C Eb Gb Bbb", "G# B# D# F##", "B♭ D F♯", "C H G", "C E4 G"),
    )
    actual = fact("value")
    expected = or_refusal(lambda text: names(map(Note.parse, text.split())))


class _SignReader(Probe):
    source = NOTES_SOURCE
    inputs = ("#", "b", "##", "x", "bb", "♯", "♭", "♮", "𝄪", "𝄫", "###", "bbb", "#b", "z")
    actual = fact("value")
    expected = or_refusal(read_accidental)


class AccidentalReader(_SignReader):
    """Reading an accidental

    Each sign, in ASCII or Unicode, gives the semitones that it adds.
    """

    asks = notes.AccidentalParser


class SharpSignReader(_SignReader):
    """Reading a sharp sign

    The signs # and x give one and two semitones. Anything else is read right or refused.
    """

    asks = notes.SharpSignParser


class FlatSignReader(_SignReader):
    """Reading a flat sign

    The sign b lowers by a semitone. Anything else is read right or refused.
    """

    asks = notes.FlatSignParser
