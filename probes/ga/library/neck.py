"""The domain's Tuning and Fretboard. A tuning is given as pitches, from the highest-numbered string."""

from typing import Any, ClassVar

from harness import Adapter, Ga
from probes.common.reading import ascii_names
from probes.ga.fields import Field
from probes.ga.library.notes import CHROMATIC_NOTE, NOTE_TYPE, new_note
from probes.ga.library.pitches import new_pitches
from reference.notes import Note, Pitch

TUNING, FRETBOARD, STRING = "Instruments.Tuning", "Primitives.Fretboard", "Str"
# The constants of Tuning, and the reference's names for them.
CONSTANTS = {"Default": "Standard", "Ukulele": "Ukulele", "Bass": "Bass", "Guitar7String": "Seven-string"}
FRETS = 24


def short_neck(ga: Ga, tuning: str, frets: int) -> Any:
    """`tuning` is the reference's name for one of the constants."""
    constant = next(constant for constant, name in CONSTANTS.items() if name == tuning)
    return ga.new(FRETBOARD, ga.invoke(f"{TUNING}.{constant}"), frets)


def _tuning(ga: Ga, pitches: str) -> Any:
    return ga.new(TUNING, new_pitches(ga, pitches))


class TuningStrings(Adapter):
    """Each string of a tuning, asked for by its number."""

    target = f"{TUNING}.get_Item"
    refuses_with: ClassVar[tuple[str, ...]] = ("PitchCollectionParseException",)

    def tuning(self, ga: Ga) -> Any:
        return _tuning(ga, *self.arguments)

    def call(self, ga: Ga) -> Any:
        tuning = self.tuning(ga)
        numbers = range(ga.on(tuning, "StringCount"), 0, -1)
        return {"strings": [ga.text(ga.on(tuning, "get_Item", ga.new(STRING, n))) for n in numbers]}

    @property
    def claimed(self) -> bool:
        """GA's lists of pitches have sharps only."""
        return not any(pitch[1:2] == "b" for pitch in self.arguments[0].split())

    @property
    def strings(self) -> list[Pitch]:
        return [Pitch.parse(ascii_names(name)) for name in self.reply["strings"]]


class TuningConstant(TuningStrings):
    """The same for a constant, by its name."""

    target = f"{TUNING}.Default"
    refuses_with = ()

    def tuning(self, ga: Ga) -> Any:
        return ga.invoke(f"{TUNING}.{self.arguments[0]}")


class StringNotes(Adapter):
    """A tuning and a string's index, which is 0 for string 1."""

    target = f"{FRETBOARD}.GetNote"
    covers = (f"{FRETBOARD}.GetPitchClass",)

    # At each fret.
    pcs = Field(list, "pcs")

    def call(self, ga: Ga) -> Any:
        pitches, index = self.arguments
        neck = ga.new(FRETBOARD, _tuning(ga, pitches), FRETS)
        notes = (ga.on(neck, "GetPitchClass", index, fret) for fret in range(FRETS + 1))
        return {"pcs": [ga.on(note, "Value") for note in notes]}


class NotePositions(Adapter):
    """One of GA's kinds of note, such as `Sharp`, and the note."""

    target = f"{FRETBOARD}.GetPositionsForNote"
    # The string, the fret and the MIDI number of each.
    positions = Field(sorted, "positions")

    def call(self, ga: Ga) -> Any:
        kind, name = self.arguments
        kind = f"{NOTE_TYPE}.{kind}"
        note = ga.new(kind, Note.parse(name).pc) if kind == CHROMATIC_NOTE else new_note(ga, name, kind)
        found = ga.items(ga.on(ga.invoke(f"{FRETBOARD}.Default"), "GetPositionsForNote", note))
        parts = ("Location.Str.Value", "Location.Fret.Value", "MidiNote.Value")
        return {"positions": [[ga.on(position, part) for part in parts] for position in found]}
