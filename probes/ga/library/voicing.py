"""The Voicing type, and the generator of voicings."""

from functools import cache
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.ga import types
from probes.ga.fields import Field
from probes.ga.grip_facts import statements_of
from probes.ga.library.neck import STRING, short_neck
from probes.ga.library.pitches import MIDI_NOTE
from reference.fretboard import Diagram
from reference.tunings import STANDARD

VOICING = "Core.Voicing"
_POSITION = "Position"


@cache
def midi_note(ga: Ga, number: int) -> Any:
    return ga.new(MIDI_NOTE, number)


@cache
def position(ga: Ga, number: int, fret: int | None) -> Any:
    string = ga.new(STRING, number)
    if fret is None:
        return ga.new(f"{_POSITION}.Muted", string)
    location = ga.new(types.POSITION_LOCATION, string, ga.new("Primitives.Fret", fret))
    return ga.new(f"{_POSITION}.Played", location, midi_note(ga, STANDARD.midi[-number] + fret))


@cache
def voicing_of(ga: Ga, grip: str) -> Any:
    """From string 1 down, as the generator builds one."""
    diagram = Diagram.parse(grip)
    positions = [position(ga, number, fret) for number, fret in enumerate(diagram.frets[::-1], start=1)]
    return ga.new(VOICING, positions, [midi_note(ga, note) for note in diagram.midi()[::-1]])


def diagram_of(ga: Ga, voicing: Any) -> str:
    try:
        return str(ga.on(voicing, "Diagram"))
    except AbsentError:  # Until June 2026 a helper class wrote it.
        return str(ga.invoke("VoicingExtensions.GetPositionDiagram", ga.on(voicing, "Positions")))


class VoicingMeasures(Adapter):
    """A grip."""

    target = f"{VOICING}.FretSpan"

    said = Field(statements_of)
    span = Field(int, "FretSpan")
    notes = Field(int, "PlayedNoteCount")

    def call(self, ga: Ga) -> Any:
        ga.resolve(self.target)  # Older revisions have no measures, and are `absent`.
        return ga.plain(voicing_of(ga, *self.arguments), 1)

    @property
    def frets(self) -> list[int]:
        """The lowest and the highest that is fingered; 0 where none is."""
        return [self.reply["MinFret"] or 0, self.reply["MaxFret"] or 0]


class VoicingBarre(Adapter):
    """A grip."""

    target = f"{VOICING}.HasBarre"

    has_barre = Field(bool)

    def call(self, ga: Ga) -> Any:
        return ga.on(voicing_of(ga, *self.arguments), self.target.rpartition(".")[2])


class GeneratedVoicings(Adapter):
    """A tuning's name, the frets of the neck, those of a window, and the fewest notes."""

    target = "VoicingGenerator.GenerateAllVoicings"
    seconds_per_case = 0.1

    def generate(self, ga: Ga, **options: Any) -> list[Any]:
        tuning, frets, window, notes = self.arguments
        neck = short_neck(ga, tuning, frets)
        return ga.items(ga.invoke(self.target, neck, windowSize=window, minPlayedNotes=notes, **options))

    def call(self, ga: Ga) -> Any:
        found = ([diagram_of(ga, each), [note.Value for note in each.Notes]] for each in self.generate(ga))
        return {"voicings": sorted(found)}

    @property
    def voicings(self) -> list[tuple[Diagram, list[int]]]:
        """Each diagram, in GA's order of strings, and its MIDI notes from the lowest."""
        return [(Diagram.parse(grip), sorted(notes)) for grip, notes in self.reply["voicings"]]
