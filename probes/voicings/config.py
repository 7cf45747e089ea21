"""Grips and fret lists in GA's YAML files."""

from collections.abc import Collection, Iterator

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import of_input, one_family
from probes.common.judges import ok_if
from probes.common.pictures import grips
from probes.common.remarks import Falsehood, Remarks, unless
from probes.ga.diagrams import from_strings
from probes.ga.files.guitar_techniques import NotePattern
from probes.ga.files.progressions import CompingGrip
from probes.voicings.grips import HANDBOOK, notes_of, plain_grip_of, wrong_notes
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Note
from reference.tunings import STANDARD


class _File(MusicProbe):
    source = HANDBOOK
    discovers = True
    family = one_family


def _on_its_strings(reply: CompingGrip) -> Diagram:
    strings, frets = reply.strings, Diagram.parse(reply.frets).frets
    if len(frets) > len(strings):
        strings = list(range(strings[0], strings[0] - len(frets), -1))
    places = zip(strings, frets, strict=True)
    return from_strings({string: fret for string, fret in places if fret is not None})


class CompingGrips(_File):
    """The grips of the comping recipes

    Each grip in ChordProgressions.yaml, on the strings that its recipe names, sounds its chord. The root and
    an unaltered fifth may be missing. A grip with more frets than its recipe has strings starts on the
    recipe's lowest string and skips none.
    """

    asks = CompingGrip
    expected = of_input(Chord.parse, notes_of)
    right_answer = of_input(plain_grip_of)
    picture = grips

    def actual(self, reply: CompingGrip, case: str) -> Answer:
        return _on_its_strings(reply).compact

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Diagram.parse(actual).sounds(Chord.parse(case), rootless=True))

    def mistakes(self, case: str, actual: Answer) -> Collection[str]:
        return wrong_notes(actual, Chord.parse(case))


class CompingReach(Remarks):
    """The stretch of the comping grips

    Whatever it sounds, each of these grips is a chord that one hand can hold: it has three notes or more,
    and spans five frets at most.
    """

    asks = CompingGrip
    source = HANDBOOK
    featured = ("Dm9",)
    discovers = True
    family = one_family

    def falsehoods(self, reply: CompingGrip, question: str) -> Iterator[Falsehood]:
        grip = _on_its_strings(reply)
        yield unless(len(grip.midi()) >= 3, "number of notes", len(grip.midi()))
        yield unless(grip.span <= 5, "span", grip.span)


class PatternNotes(_File):
    """The notes of the technique patterns

    Where GuitarTechniques.yaml lists strings, frets and notes, the frets sound those notes. The input is the
    pattern as a diagram.
    """

    asks = NotePattern
    tolerates = ("respelling",)

    def actual(self, reply: NotePattern, case: str) -> Answer:
        return [str(Note.parse(name)) for name in reply.notes]

    def expected(self, case: str) -> Answer:
        return [str(pitch.note) for pitch in Diagram.parse(case).pitches(STANDARD)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if([Note.parse(n).pc for n in actual] == [Note.parse(n).pc for n in expected])
