"""The arithmetic and the conversions of accidentals, letters, MIDI numbers, octaves and pitches."""

from probes.ga import types
from probes.ga.library.notes import (
    ACCIDENTED_NOTE,
    CHROMATIC_NOTE,
    FLAT_NOTE,
    NOTE_TYPE,
    SHARP_NOTE,
    new_note,
)
from probes.ga.library.operations import Maker, Operation, Step, listed, number, several, static, text
from probes.ga.library.pitches import MIDI_NOTE
from probes.ga.library.value_types import compared, constant, ends, from_value, neighbours, parsed
from reference.accidentals import read_accidental

_SIGN, _SHARP_SIGN, _FLAT_SIGN = "Notes.Accidental", types.SHARP_ACCIDENTAL, types.FLAT_ACCIDENTAL
_LETTER, _OCTAVE, _PITCH = "NaturalNote", "Octave", "Pitch"
_NOTE_TYPES = {"sharp": SHARP_NOTE, "flat": FLAT_NOTE, "spelled": ACCIDENTED_NOTE}
_WIDTH = "ToSemitones.Value"


def _sign(kind: str) -> Maker:
    return lambda ga, signs: ga.invoke(f"{kind}.FromValue", read_accidental(signs))


def _semitones(member: str, arguments: int = 1) -> Step:
    return static(f"{_SIGN}.{member}", *[_sign(_SIGN)] * arguments).then(_WIDTH)


_letter = static(f"{_LETTER}.Parse", text)
_size = from_value(types.SIMPLE_INTERVAL_SIZE)
_midi = from_value(MIDI_NOTE)
_octave = from_value(_OCTAVE)
_pitch = static(f"{_PITCH}.Sharp.Parse", text)


class SignOperation(Operation):
    target = f"{_SIGN}.ToSemitones"
    operations = {
        "semitones of": constant(_SIGN).then(_WIDTH),
        "semitones of the sharp sign": constant(_SHARP_SIGN).then(_WIDTH),
        "semitones of the flat sign": constant(_FLAT_SIGN).then(_WIDTH),
        "written": _sign(_SIGN),
        "written as a sharp sign": _sign(_SHARP_SIGN),
        "written as a flat sign": _sign(_FLAT_SIGN),
        "read": parsed(_SIGN).then(_WIDTH),
        "opposite": several(negated=_semitones("op_UnaryNegation"), inverted=_semitones("op_LogicalNot")),
        "neighbours": neighbours(_SIGN, _sign(_SIGN), _WIDTH),
        "sum": _semitones("op_Addition", 2),
        "difference": _semitones("op_Subtraction", 2),
    }


class LetterOperation(Operation):
    target = f"{_LETTER}.GetInterval"
    operations = {
        "neighbours": neighbours(_LETTER, _letter),
        "up by": static(f"{_LETTER}.op_Addition", _letter, _size),
        "number between": _letter.method("GetInterval", _letter).then("Value"),
        "run of letters": _letter.method("GetDegrees", number),
        "with signs": several(
            sharp=static("NaturalNoteExtensions.ToSharpNotes", listed(_letter)),
            flat=static("NaturalNoteExtensions.ToFlatNotes", listed(_letter)),
        ),
        "sharpened": static("NaturalNoteExtensions.ToSharpNotes", listed(_letter), _sign(_SHARP_SIGN)),
        "flattened": static("NaturalNoteExtensions.ToFlatNotes", listed(_letter), _sign(_FLAT_SIGN)),
        "interval class": static(f"{NOTE_TYPE}.GetPairNorm", new_note, new_note).then("Value"),
        "chromatic note": parsed(CHROMATIC_NOTE),
        "every note": lambda ga, kind: ga.invoke(f"{_NOTE_TYPES[kind]}.Items"),
    }


class PitchOperation(Operation):
    target = f"{MIDI_NOTE}.ToPitch"
    operations = {
        "MIDI number": _midi.members(
            note="Note", pitch="ToPitch", both_names="ToChromaticNote", octave="Octave.Value"
        ),
        "pitch of": static(f"{_PITCH}.FromMidiNote", _midi),
        "neighbours": neighbours(MIDI_NOTE, _midi, "Value"),
        "moved": several(
            down=static(f"{MIDI_NOTE}.op_Subtraction", _midi, number).then("Value"),
            up=static(f"{MIDI_NOTE}.op_Addition", _midi, number).then("Value"),
        ),
        "is a MIDI number": static(f"{MIDI_NOTE}.TryCreate", number).then("IsSuccess"),
        "range of": lambda ga, what: ends(MIDI_NOTE if what == "MIDI" else _OCTAVE, "lowest", "highest")(ga),
        "respelled": several(
            sharp=static(f"{_PITCH}.Sharp.FromPitch", _pitch),
            flat=static(f"{_PITCH}.Flat.FromPitch", _pitch),
            MIDI=static(f"{_PITCH}.Chromatic.FromPitch", _pitch).then("MidiNote.Value"),
        ),
        "order of pitches": compared(_PITCH, _pitch),
        "order of MIDI numbers": compared(MIDI_NOTE, _midi),
        "octave called": constant(_OCTAVE).then("Value"),
        "name of octave": _octave,
        "neighbouring octaves": neighbours(_OCTAVE, _octave, "Value"),
    }
