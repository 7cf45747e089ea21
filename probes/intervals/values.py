"""The constants, factories and conversions of notes and pitches."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, explains
from probes.common.reading import ascii_names, names
from probes.ga.library.members import constants, factories
from reference.notes import LETTERS, Note, Pitch

_PITCH_TYPES = ("Pitch.Sharp", "Pitch.Flat")


def _named_by(member: str) -> str:
    """`Pitch.Flat.DFlat(4)` as `Db4`."""
    name = member.rpartition(".")[2].partition("Or")[0]
    return re.sub(r"[()]", "", name).replace("Sharp", "#").replace("Flat", "b")


class NoteConstants(Probe):
    """Named notes

    Each constant of the note types has the pitch class of the note that it is named after, and its spelling.
    A chromatic note has no spelling of its own, and is judged by its first name.
    """

    target = "Note.Sharp.Items"
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    featured = ("Note.Sharp.FSharp", "Note.Flat.CFlat")

    def discover(self, ga: Ga) -> Iterable[str]:
        kinds = ("Sharp", "Flat", "Accidented", "Chromatic")
        return [member for kind in kinds for member in constants(ga, f"Note.{kind}")]

    def ask(self, ga: Ga, case: str) -> Any:
        note = ga.invoke(case)
        return {"note": ga.text(note), "pc": ga.on(note, "PitchClass.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {"note": ascii_names(reply["note"]).partition("/")[0], "pc": reply["pc"]}

    def expected(self, case: str) -> Answer:
        note = Note.parse(_named_by(case))
        return {"note": str(note), "pc": note.pc}


class PitchConstants(Probe):
    """Named pitches and their MIDI numbers

    Each constant and factory of the pitch types gives the pitch that it is named after. C4 is MIDI 60, and
    the octave goes with the letter, so Cb4 is 59.
    """

    target = "Pitch.MidiNote"
    source = "Open Music Theory, American Standard Pitch Notation"
    featured = ("Pitch.Sharp.E2", "Pitch.Flat.DFlat4", "Pitch.Flat.DFlat(4)", "Pitch.Flat.CFlat4")

    def discover(self, ga: Ga) -> Iterable[str]:
        for kind in _PITCH_TYPES:
            yield from (member for member in constants(ga, kind) if member[-1].isdigit())
            yield from (
                f"{member}({octave})" for member in factories(ga, kind, "Octave") for octave in (2, 4)
            )

    def ask(self, ga: Ga, case: str) -> Any:
        member, *octaves = re.findall(r"[^()]+", case)
        pitch = ga.invoke(member, *(ga.invoke("Octave.FromValue", int(octave)) for octave in octaves))
        return {"pitch": ga.text(pitch), "midi": ga.on(pitch, "MidiNote.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pitch": ascii_names(reply["pitch"]), "midi": reply["midi"]}

    def expected(self, case: str) -> Answer:
        pitch = Pitch.parse(_named_by(case))
        return {"pitch": str(pitch), "midi": pitch.midi}

    @explains("flat-factories-wrong-note")
    def a_natural_in_its_place(self, row: Row) -> bool:
        asked = row.expected["pitch"]
        built = {"Db": "D", "Fb": "G", "Gb": "A"}[asked[:2]] + asked[2:]
        return row.input.endswith(")") and row.actual == self.expected(built)

    @explains("c-flat-an-octave-high")
    def twelve_too_high(self, row: Row) -> bool:
        return "CFlat" in row.input and row.actual == row.expected | {"midi": row.expected["midi"] + 12}


class MidiNumbers(Probe):
    """From a MIDI number to a pitch

    Each of the 128 numbers gives its pitch with sharps and with flats, and both give the number back.
    """

    target = "MidiNote.ToSharpPitch"
    covers = ("MidiNote.ToFlatPitch",)
    source = "Open Music Theory, American Standard Pitch Notation"
    featured = ("40", "60", "70")

    def cases(self) -> Iterable[str]:
        return map(str, range(128))

    def ask(self, ga: Ga, case: str) -> Any:
        midi = ga.invoke("MidiNote.FromValue", int(case))
        pitches = [ga.on(midi, member) for member in ("ToSharpPitch", "ToFlatPitch")]
        return {"pitches": ga.plain(pitches, 0), "back": [ga.on(p, "MidiNote.Value") for p in pitches]}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pitches": names(reply["pitches"]), "back": reply["back"]}

    def expected(self, case: str) -> Answer:
        if not 0 <= (midi := int(case)) < 128:
            raise ValueError("MIDI numbers run from 0 to 127")
        return {"pitches": names(Pitch.from_midi(midi, flats=f) for f in (False, True)), "back": [midi, midi]}


class NoteConversions(Probe):
    """From a spelled note to a chromatic, a sharp and a flat one

    The pitch class stays, and gets its plainest name with sharps and with flats.
    """

    target = "Note.Chromatic.ToSharp"
    covers = ("Note.Chromatic.ToFlat", "Note.ToChromatic")
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    featured = ("Cb", "B#", "Gb")

    def cases(self) -> Iterable[str]:
        return names(Note(letter, accidental) for letter in LETTERS for accidental in range(-2, 3))

    def ask(self, ga: Ga, case: str) -> Any:
        note = ga.on(ga.invoke("Note.Accidented.Parse", case, None), "ToChromatic")
        spelled = [ga.text(ga.on(note, member)) for member in ("ToSharp", "ToFlat")]
        return {"pc": ga.on(note, "PitchClass.Value"), "names": spelled}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pc": reply["pc"], "names": names(reply["names"])}

    def expected(self, case: str) -> Answer:
        pc = Note.parse(case).pc
        return {"pc": pc, "names": names(Note.from_pc(pc, flats=flats) for flats in (False, True))}
