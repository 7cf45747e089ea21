"""The arithmetic and the conversions of accidentals, letters, MIDI numbers, octaves and pitches."""

from typing import Any

from harness import Ga
from probes.ga import types
from probes.ga.library.notes import (
    ACCIDENTED_NOTE,
    CHROMATIC_NOTE,
    FLAT_NOTE,
    NOTE_TYPE,
    SHARP_NOTE,
    new_note,
)
from probes.ga.library.operations import (
    Operation,
    Step,
    compared,
    fixed,
    listed,
    members,
    method,
    number,
    several,
    static,
    text,
    then,
)
from probes.ga.library.pitches import MIDI_NOTE
from reference.accidentals import read_accidental

_SIGN, _SHARP_SIGN, _FLAT_SIGN = "Notes.Accidental", types.SHARP_ACCIDENTAL, types.FLAT_ACCIDENTAL
_LETTER, _OCTAVE, _PITCH = "NaturalNote", "Octave", "Pitch"
_NOTE_TYPES = {"sharp": SHARP_NOTE, "flat": FLAT_NOTE, "spelled": ACCIDENTED_NOTE}
_WIDTH = "ToSemitones.Value"


def _sign(kind: str) -> Step:
    return lambda ga, signs: ga.invoke(f"{kind}.FromValue", read_accidental(signs))


def _constant(kind: str) -> Step:
    """`double flat` is the member DoubleFlat."""
    return lambda ga, name: ga.invoke(f"{kind}.{name.title().replace(' ', '')}")


def _semitones(member: str, arguments: int = 1) -> Step:
    return then(static(f"{_SIGN}.{member}", *[_sign(_SIGN)] * arguments), _WIDTH)


def _range(kind: str, member: str = "Value") -> Step:
    return several(lowest=then(static(f"{kind}.Min"), member), highest=then(static(f"{kind}.Max"), member))


def _taken(ga: Ga, midi: str) -> Any:
    return ga.on(ga.invoke(f"{MIDI_NOTE}.TryCreate", int(midi)), "IsSuccess")


_letter = static(f"{_LETTER}.Parse", text)
_size = static(f"{types.SIMPLE_INTERVAL_SIZE}.FromValue", number)
_midi = static(f"{MIDI_NOTE}.FromValue", number)
_octave = static(f"{_OCTAVE}.FromValue", number)
_pitch = static(f"{_PITCH}.Sharp.Parse", text)


class SignOperation(Operation):
    target = f"{_SIGN}.ToSemitones"
    operations = {
        "semitones of": then(_constant(_SIGN), _WIDTH),
        "semitones of the sharp sign": then(_constant(_SHARP_SIGN), _WIDTH),
        "semitones of the flat sign": then(_constant(_FLAT_SIGN), _WIDTH),
        "written": _sign(_SIGN),
        "written as a sharp sign": _sign(_SHARP_SIGN),
        "written as a flat sign": _sign(_FLAT_SIGN),
        "read": then(static(f"{_SIGN}.Parse", text, fixed(None)), _WIDTH),
        "opposite": several(negated=_semitones("op_UnaryNegation"), inverted=_semitones("op_LogicalNot")),
        "neighbours": several(below=_semitones("op_Decrement"), above=_semitones("op_Increment")),
        "sum": _semitones("op_Addition", 2),
        "difference": _semitones("op_Subtraction", 2),
    }


class LetterOperation(Operation):
    target = f"{_LETTER}.GetInterval"
    operations = {
        "neighbours": several(
            below=static(f"{_LETTER}.op_Decrement", _letter), above=static(f"{_LETTER}.op_Increment", _letter)
        ),
        "up by": static(f"{_LETTER}.op_Addition", _letter, _size),
        "number between": then(method("GetInterval", _letter, _letter), "Value"),
        "run of letters": method("GetDegrees", _letter, number),
        "with signs": several(
            sharp=static("NaturalNoteExtensions.ToSharpNotes", listed(_letter)),
            flat=static("NaturalNoteExtensions.ToFlatNotes", listed(_letter)),
        ),
        "sharpened": static("NaturalNoteExtensions.ToSharpNotes", listed(_letter), _sign(_SHARP_SIGN)),
        "flattened": static("NaturalNoteExtensions.ToFlatNotes", listed(_letter), _sign(_FLAT_SIGN)),
        "interval class": then(static(f"{NOTE_TYPE}.GetPairNorm", new_note, new_note), "Value"),
        "chromatic note": static(f"{CHROMATIC_NOTE}.Parse", text, fixed(None)),
        "every note": lambda ga, kind: ga.invoke(f"{_NOTE_TYPES[kind]}.Items"),
    }


class PitchOperation(Operation):
    target = f"{MIDI_NOTE}.ToPitch"
    operations = {
        "MIDI number": members(
            _midi, note="Note", pitch="ToPitch", both_names="ToChromaticNote", octave="Octave.Value"
        ),
        "pitch of": static(f"{_PITCH}.FromMidiNote", _midi),
        "neighbours": several(
            below=then(static(f"{MIDI_NOTE}.op_Decrement", _midi), "Value"),
            above=then(static(f"{MIDI_NOTE}.op_Increment", _midi), "Value"),
        ),
        "moved": several(
            down=then(static(f"{MIDI_NOTE}.op_Subtraction", _midi, number), "Value"),
            up=then(static(f"{MIDI_NOTE}.op_Addition", _midi, number), "Value"),
        ),
        "is a MIDI number": _taken,
        "range of": lambda ga, what: _range(MIDI_NOTE if what == "MIDI" else _OCTAVE)(ga),
        "respelled": several(
            sharp=static(f"{_PITCH}.Sharp.FromPitch", _pitch),
            flat=static(f"{_PITCH}.Flat.FromPitch", _pitch),
            MIDI=then(static(f"{_PITCH}.Chromatic.FromPitch", _pitch), "MidiNote.Value"),
        ),
        "order of pitches": compared(_PITCH, _pitch),
        "order of MIDI numbers": compared(MIDI_NOTE, _midi),
        "octave called": then(_constant(_OCTAVE), "Value"),
        "name of octave": _octave,
        "neighbouring octaves": several(
            below=then(static(f"{_OCTAVE}.op_Decrement", _octave), "Value"),
            above=then(static(f"{_OCTAVE}.op_Increment", _octave), "Value"),
        ),
    }
