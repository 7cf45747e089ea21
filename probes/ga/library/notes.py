"""The types of notes, pitch classes and accidentals."""

from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.library.members import Constant, TryParse, Value

NOTE_TYPE = "Note"
SHARP_NOTE, FLAT_NOTE = f"{NOTE_TYPE}.Sharp", f"{NOTE_TYPE}.Flat"
ACCIDENTED_NOTE, CHROMATIC_NOTE = f"{NOTE_TYPE}.Accidented", f"{NOTE_TYPE}.Chromatic"
PITCH_CLASS = "PitchClass"
_PC = "PitchClass.Value"
ANY_NOTE = r"[A-G][#b♯♭]?"


def new_note(ga: Ga, name: object, kind: str = ACCIDENTED_NOTE) -> Any:
    return ga.invoke(f"{kind}.Parse", str(name), None)


def new_pitch_class(ga: Ga, pc: int) -> Any:
    return ga.invoke(f"{PITCH_CLASS}.FromValue", pc)


class NoteConstant(Constant):
    """Its `note` and `pc`. A chromatic note prints two names, of which the first is taken."""

    target = f"{SHARP_NOTE}.Items"
    types = (SHARP_NOTE, FLAT_NOTE, ACCIDENTED_NOTE, CHROMATIC_NOTE)

    def fetch(self, ga: Ga, argument: str) -> Any:
        note = self.member(ga, argument)
        return {"note": ga.text(note).partition("/")[0], "pc": ga.on(note, _PC)}


class Respelling(Value):
    """A note as a chromatic one: its `pc`, and its `names` with sharps and with flats."""

    target = f"{CHROMATIC_NOTE}.ToSharp"
    covers = (f"{CHROMATIC_NOTE}.ToFlat", f"{NOTE_TYPE}.ToChromatic")

    def fetch(self, ga: Ga, argument: str) -> Any:
        note = ga.on(new_note(ga, argument), "ToChromatic")
        return {"pc": ga.on(note, _PC), "names": [ga.text(ga.on(note, to)) for to in ("ToSharp", "ToFlat")]}


class SharpNoteParser(TryParse):
    target = f"{SHARP_NOTE}.TryParse"
    takes = r"[A-G][#♯]?"


class FlatNoteParser(TryParse):
    target = f"{FLAT_NOTE}.TryParse"
    takes = r"[A-G][b♭]?"


class KeyNoteParser(TryParse):
    """It gives a sharp note, a flat note or both. Two that differ are joined by a slash."""

    target = f"{NOTE_TYPE}.KeyNote.TryParse"
    takes = ANY_NOTE
    further_arguments = ()

    def fetch(self, ga: Ga, argument: Any) -> Any:
        return "/".join(dict.fromkeys(ga.plain(argument, 0)))


class AccidentedNoteParser(TryParse):
    target = f"{ACCIDENTED_NOTE}.TryParse"
    takes = r"[A-G](?:[#b♯♭x]|##|bb)?"


class NaturalNoteParser(TryParse):
    target = "NaturalNote.TryParse"
    takes = r"[A-G]"


class ChromaticNoteParser(TryParse):
    target = f"{CHROMATIC_NOTE}.TryParse"
    takes = ANY_NOTE
    shown_by = _PC


class PitchClassParser(TryParse):
    target = f"{PITCH_CLASS}.TryParse"
    takes = r"[A-G][#b]?|[0-9T]"
    shown_by = "Value"


class NoteListParser(TryParse):
    target = f"{types.ACCIDENTED_NOTE_COLLECTION}.TryParse"

    def fetch(self, ga: Ga, argument: Any) -> Any:
        return list(map(ga.text, ga.items(argument)))


class AccidentalParser(TryParse):
    target = "Accidental.TryParse"
    takes = r"#{1,3}|b{1,3}|[x♯♭♮𝄪𝄫]"
    shown_by = "Value"


class SharpSignParser(AccidentalParser):
    target = f"{types.SHARP_ACCIDENTAL}.TryParse"
    takes = r"[#x]"


class FlatSignParser(AccidentalParser):
    target = f"{types.FLAT_ACCIDENTAL}.TryParse"
    takes = r"b"
