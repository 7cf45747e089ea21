"""The grips that this topic asks about, and the way to hand one to GA's analyzer."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from harness import Ga, UnreadableError
from probes.common.base import MusicProbe
from reference.chord_names import names_of
from reference.chords import Chord
from reference.fretboard import Diagram, positions_of
from reference.grips import CAGED, FIRST_CHORDS, OPEN_SEVENTHS, moved
from reference.tunings import STANDARD

_T = TypeVar("_T")

HANDBOOK = "Ralph Denyer, The Guitar Handbook"
OPEN_GRIPS = (*FIRST_CHORDS.values(), *OPEN_SEVENTHS.values())
SHELLS = ("3x34xx", "3x44xx", "x323xx", "x324xx")
_INVERSIONS = ("032010", "332010", "x20003", "2x0232", "xx201x", "xxx010", "xx0001", "1x000x", "002210")
_POWER_CHORDS = ("022xxx", "x022xx")
# Notes with these suffixes have no second common name, as C6 has in Am7.
_UNAMBIGUOUS = ("", "m", "7", "maj7", "5")


def up_the_neck(grips: Iterable[str], frets: Iterable[int]) -> list[str]:
    return [moved(Diagram.parse(grip), fret).compact for fret in frets for grip in grips]


CAGED_GRIPS = up_the_neck([FIRST_CHORDS[letter] for letter in CAGED], range(13))
GRIPS = up_the_neck((*OPEN_GRIPS, *SHELLS, *_INVERSIONS, *_POWER_CHORDS), (0, 1, 3, 6, 10))


def grip_of(text: str) -> Diagram:
    """Six strings, and at least one of them played."""
    if not (diagram := Diagram.parse(text)).midi():
        raise ValueError("no string is played")
    return diagram


@cache
def chord_of(grip: str) -> Chord:
    """With its bass, if that is not the root."""
    diagram = grip_of(grip)
    for chord in names_of(diagram.pcs(), bass=min(diagram.midi())):
        if chord.suffix in _UNAMBIGUOUS:
            return chord
    raise ValueError("expected a power chord, a major or minor triad, or a dominant or major seventh")


def chord_named(label: str) -> Chord:
    """The analyzer marks a seventh chord without its fifth as a shell."""
    return Chord.parse(label.replace("(shell)", ""))


def plain_grip(chord: Chord) -> str:
    """The chord's notes on the highest strings, however far apart, and a slash chord's bass on the lowest."""
    frets = {
        string: dict(positions_of(note.pc, last_fret=23 if chord.bass else 11))[string]
        for string, note in enumerate(chord.notes, start=1)
    }
    if chord.bass:
        frets[6] = dict(positions_of(chord.bass.pc, last_fret=11))[6]
    return grip_from(frets)


def grip_from(frets: dict[int, int]) -> str:
    """From string numbers and their frets."""
    return Diagram(tuple(frets.get(string) for string in range(6, 0, -1))).compact


def grips_in(case: str) -> list[Diagram]:
    return [grip_of(word) for word in case.split()]


def played(grip: Diagram) -> list[tuple[int, int]]:
    """The string number and the fret of each note, from the low string up."""
    return [(6 - index, fret) for index, fret in enumerate(grip.frets) if fret is not None]


def of_type(kind: type[_T], value: object) -> _T:
    if type(value) is not kind:
        raise UnreadableError(f"not of type {kind.__name__}")
    return value


@cache
def midi_note(ga: Ga, number: int) -> Any:
    return ga.new("MidiNote", number)


@cache
def _position(ga: Ga, number: int, fret: int | None) -> Any:
    string = ga.new("Str", number)
    if fret is None:
        return ga.new("Position.Muted", string)
    location = ga.new("PositionLocation", string, ga.new("Primitives.Fret", fret))
    return ga.new("Position.Played", location, midi_note(ga, STANDARD.midi[-number] + fret))


@cache
def voicing_of(ga: Ga, grip: str) -> Any:
    """From string 1 down, as VoicingGenerator builds one."""
    diagram = grip_of(grip)
    positions = [_position(ga, number, fret) for number, fret in enumerate(diagram.frets[::-1], start=1)]
    return ga.new("Core.Voicing", positions, [midi_note(ga, note) for note in diagram.midi()[::-1]])


@cache
def analysis_of(ga: Ga, grip: str) -> Any:
    return ga.invoke("VoicingAnalyzer.Analyze", voicing_of(ga, grip))


@cache
def document_of(ga: Ga, grip: str) -> Any:
    return ga.invoke("VoicingDocumentFactory.FromAnalysis", voicing_of(ga, grip), analysis_of(ga, grip))


class GripProbe(MusicProbe):
    """Asks the analyzer about a diagram. The reply holds the `fields` of the analysis, by their paths."""

    source = HANDBOOK
    fields: tuple[str, ...] = ()

    def cases(self) -> Iterable[str]:
        return GRIPS

    def subject(self, ga: Ga, case: str) -> Any:
        return analysis_of(ga, case)

    def ask(self, ga: Ga, case: str) -> Any:
        subject = self.subject(ga, case)
        return {path.rpartition(".")[2]: ga.plain(ga.on(subject, path)) for path in self.fields}
