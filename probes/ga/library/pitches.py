"""The types of pitches and MIDI numbers."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Ga
from probes.ga.library.members import Constant, TryParse, Value, factories

_PITCH, _LIST, _OCTAVE, MIDI_NOTE = "Pitch", "PitchCollection", "Octave", "MidiNote"
_SHARP, _FLAT = f"{_PITCH}.Sharp", f"{_PITCH}.Flat"
_NUMBER = "MidiNote.Value"


def new_pitches(ga: Ga, text: str) -> Any:
    return ga.invoke(f"{_LIST}.Parse", text, None)


class PitchConstant(Constant):
    """Its `pitch` and `midi`. A factory is named with its octave in brackets."""

    target = f"{_PITCH}.MidiNote"
    types = (_SHARP, _FLAT)

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        yield from (member for member in super().listed(ga) if member[-1].isdigit())
        for kind in cls.types:
            yield from (f"{member}({octave})" for member in factories(ga, kind, _OCTAVE) for octave in (2, 4))

    def fetch(self, ga: Ga, argument: str) -> Any:
        name, *octaves = re.findall(r"[^()]+", argument)
        pitch = self.member(ga, name, *(ga.invoke(f"{_OCTAVE}.FromValue", int(one)) for one in octaves))
        return {"pitch": ga.text(pitch), "midi": ga.on(pitch, _NUMBER)}


class MidiPitches(Value):
    """A MIDI number's `pitches` with sharps and with flats, and the numbers that these give `back`."""

    target = f"{MIDI_NOTE}.ToSharpPitch"
    covers = (f"{MIDI_NOTE}.ToFlatPitch",)

    def fetch(self, ga: Ga, argument: str) -> Any:
        midi = ga.invoke(f"{MIDI_NOTE}.FromValue", int(argument))
        pitches = [ga.on(midi, member) for member in ("ToSharpPitch", "ToFlatPitch")]
        return {"pitches": ga.plain(pitches, 0), "back": [ga.on(pitch, _NUMBER) for pitch in pitches]}


class SharpPitchParser(TryParse):
    target = f"{_SHARP}.TryParse"
    takes = r"[A-G]#?\d"


class FlatPitchParser(TryParse):
    target = f"{_FLAT}.TryParse"
    takes = r"[A-G]b?\d"


class PitchListParser(TryParse):
    target = f"{_LIST}.TryParse"
    takes = r"(?:[A-G]#?\d ?)+"

    def fetch(self, ga: Ga, argument: Any) -> Any:
        return ga.plain(argument, 0)
