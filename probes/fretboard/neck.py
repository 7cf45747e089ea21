"""The domain's Tuning and Fretboard."""

import re
from collections.abc import Iterable

from harness import Answer, Probe, Row, explains
from probes.common.hooks import fact, of_input, with_arguments
from probes.common.judges import alike
from probes.common.shown import as_notes
from probes.fretboard.strings import HANDBOOK, midi_of, usual_pitches
from probes.ga.library.neck import CONSTANTS, FRETS, NotePositions, StringNotes, TuningConstant, TuningStrings
from reference.fretboard import positions_of
from reference.notes import Note, Pitch, spell
from reference.tunings import STANDARD, TUNINGS, Tuning


class _Strings(Probe):
    source = HANDBOOK
    tolerates = ("respelling",)
    actual = fact("strings", spell)
    judge = alike(midi_of)


class StringNumbers(_Strings):
    """The numbers of the strings

    A tuning made from its usual list of pitches has the last of them as string 1, also where the strings do
    not rise in order, as on the ukulele and the banjo. GA may refuse a list with flats.
    """

    asks = TuningStrings
    featured = ("Standard", "Ukulele", "Banjo", "Half step down")
    inputs = tuple(tuning.name for tuning in TUNINGS)
    expected = of_input(usual_pitches)

    def question(self, case: str) -> TuningStrings:
        return TuningStrings(usual_pitches(case))

    @explains("tuning-banjo-reversed")
    def backwards(self, row: Row) -> bool:
        right = midi_of(row.expected)
        return row.answered and right[0] >= right[-1] and midi_of(row.actual) == right[::-1]


class BuiltInTunings(_Strings):
    """The tunings that the domain names

    Each of the four constants has the usual open strings of its instrument.
    """

    asks = TuningConstant
    featured = tuple(CONSTANTS)

    def expected(self, case: str) -> Answer:
        return usual_pitches(CONSTANTS[case])


def _pitches_and_index(case: str) -> tuple[str, int]:
    name, number = case.split(", string ")
    return usual_pitches(name), int(number) - 1


class NotesOnString(Probe):
    """The notes along a string

    Each fret raises the open string by a semitone. The answer has the notes of frets 0 to 24. String
    1 is asked for by the index 0.
    """

    asks = StringNotes
    source = HANDBOOK
    featured = ("Standard, string 6",)
    inputs = tuple(
        f"{name}, string {index + 1}"
        for name in ("Standard", "Open D", "Seven-string", "Bass", "Ukulele")
        for index in range(len(Tuning.parse(name).strings))
    )
    actual = fact("pcs", spell)
    shown = as_notes
    question = with_arguments(_pitches_and_index)

    def expected(self, case: str) -> Answer:
        pitches, index = _pitches_and_index(case)
        open_string = dict(enumerate(reversed(midi_of(pitches)), start=1))[index + 1]
        return spell((open_string + fret) % 12 for fret in range(FRETS + 1))


class Positions(Probe):
    """Where a note lies on the neck

    Every string and fret of a 24-fret guitar that sounds the note, each with its MIDI number, whichever of
    GA's kinds of note is given. An input is the kind and the note, and `2/1 C4` is string 2 at fret 1.
    """

    asks = NotePositions
    source = HANDBOOK
    featured = ("Chromatic C", "Sharp C")
    question = with_arguments(str.split)

    def cases(self) -> Iterable[str]:
        yield from (f"Chromatic {Note.from_pc(pc)}" for pc in range(12))
        yield from ("Sharp F#", "Flat E", "Flat Bb", "Accidented G", "Accidented Ab")

    def actual(self, reply: NotePositions, case: str) -> Answer:
        return [f"{string}:{fret}={midi}" for string, fret, midi in reply.positions]

    def expected(self, case: str) -> Answer:
        _, name = case.split()
        found = positions_of(Note.parse(name).pc, last_fret=FRETS)
        return [f"{string}:{fret}={STANDARD.midi[-string] + fret}" for string, fret in found]

    def shown(self, case: str, answer: Answer) -> Answer:
        places = (re.split("[:=]", place) for place in answer)
        return ", ".join(f"{s}/{f} {Pitch.from_midi(int(m))}" for s, f, m in places) or "nowhere"

    @explains("fretboard-finds-only-chromatic-notes")
    def nowhere(self, row: Row) -> bool:
        return row.actual == [] and not row.input.startswith("Chromatic")
