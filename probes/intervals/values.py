"""The constants, factories and conversions of notes and pitches."""

import re

from harness import Answer, Probe
from probes.common.hooks import fact
from probes.common.reading import names
from probes.common.shown import in_words
from probes.ga.library.notes import NoteConstant, Respelling
from probes.ga.library.pitches import MidiPitches, PitchConstant
from probes.intervals.hooks import NOTES_SOURCE, PITCH_SOURCE
from reference.notes import LETTERS, Note, Pitch


def _named_by(member: str) -> str:
    """`Pitch.Flat.DFlat(4)` as `Db4`."""
    name = member.rpartition(".")[2].partition("Or")[0]
    return re.sub(r"[()]", "", name).replace("Sharp", "#").replace("Flat", "b")


class NoteConstants(Probe):
    """Named notes

    Each constant of the note types has the pitch class of the note that it is named after, and its spelling.
    A chromatic note has no spelling of its own, and is judged by its first name. Pitch classes count
    semitones from C at 0.
    """

    asks = NoteConstant
    source = NOTES_SOURCE
    featured = ("Note.Sharp.FSharp", "Note.Flat.CFlat")
    shown = in_words("{note}, pitch class {pc}")
    discovers = True
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        note = Note.parse(_named_by(case))
        return {"note": str(note), "pc": note.pc}


class PitchConstants(Probe):
    """Named pitches and their MIDI numbers

    Each constant and factory of the pitch types gives the pitch that it is named after. C4 is MIDI 60, and
    the octave goes with the letter, so Cb4 is 59.
    """

    asks = PitchConstant
    source = PITCH_SOURCE
    featured = ("Pitch.Sharp.E2", "Pitch.Flat.DFlat4", "Pitch.Flat.DFlat(4)", "Pitch.Flat.CFlat4")
    shown = in_words("{pitch}, MIDI {midi}")
    discovers = True
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        pitch = Pitch.parse(_named_by(case))
        return {"pitch": str(pitch), "midi": pitch.midi}


class MidiNumbers(Probe):
    """From a MIDI number to a pitch

    Each of the 128 numbers gives its pitch with sharps and with flats, and both give the number back.
    """

    asks = MidiPitches
    source = PITCH_SOURCE
    featured = ("40", "60", "70")
    shown = in_words("{pitches[0]} and {pitches[1]}, which give {back[0]} and {back[1]}")
    inputs = tuple(map(str, range(128)))
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        if not 0 <= (midi := int(case)) < 128:
            raise ValueError("MIDI numbers run from 0 to 127")
        return {"pitches": names(Pitch.from_midi(midi, flats=f) for f in (False, True)), "back": [midi, midi]}


class NoteConversions(Probe):
    """From a spelled note to a chromatic, a sharp and a flat one

    The pitch class stays, and gets its plainest name with sharps and with flats.
    """

    asks = Respelling
    source = NOTES_SOURCE
    featured = ("Cb", "B#", "Gb")
    shown = in_words("pitch class {pc}: {names[0]} with sharps, {names[1]} with flats")
    inputs = names(Note(letter, accidental) for letter in LETTERS for accidental in range(-2, 3))
    actual = fact("value")

    def expected(self, case: str) -> Answer:
        pc = Note.parse(case).pc
        return {"pc": pc, "names": names(Note.from_pc(pc, flats=flats) for flats in (False, True))}
