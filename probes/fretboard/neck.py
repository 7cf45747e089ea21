"""The domain's Tuning and Fretboard."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import ascii_names
from probes.fretboard.strings import midi_of
from reference.fretboard import positions_of
from reference.notes import Note, Pitch, spell
from reference.tunings import STANDARD, TUNINGS, Tuning

_FRETS = 24
_BUILT_IN = {"Default": "Standard", "Ukulele": "Ukulele", "Bass": "Bass", "Guitar7String": "Seven-string"}


def _tuning(ga: Ga, name: str) -> Any:
    pitches = ga.invoke("PitchCollection.Parse", spell(Tuning.parse(name).strings), None)
    return ga.new("Instruments.Tuning", pitches)


class _Strings(Probe):
    source = "Ralph Denyer, The Guitar Handbook"
    tolerates = ("respelling",)

    def strings(self, ga: Ga, tuning: Any) -> Any:
        numbers = range(ga.on(tuning, "StringCount"), 0, -1)
        return {"strings": [ga.text(ga.on(tuning, "get_Item", ga.new("Str", number))) for number in numbers]}

    def read(self, reply: dict[str, list[str]], case: str) -> Answer:
        return spell(Pitch.parse(ascii_names(name)) for name in reply["strings"])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(midi_of(actual) == midi_of(expected))


class StringNumbers(_Strings):
    """The numbers of the strings

    A tuning made from its usual list of pitches has the last of them as string 1, also where the strings do
    not rise in order, as on the ukulele and the banjo. GA may refuse a list with flats.
    """

    target = "Instruments.Tuning.get_Item"
    featured = ("Standard", "Ukulele", "Banjo", "Half step down")
    refuses_with = ("PitchCollectionParseException",)

    def cases(self) -> Iterable[str]:
        return (tuning.name for tuning in TUNINGS)

    def ask(self, ga: Ga, case: str) -> Any:
        return self.strings(ga, _tuning(ga, case))

    def expected(self, case: str) -> Answer:
        return spell(Tuning.parse(case).strings)

    def claims(self, case: str) -> bool:
        return "b" not in self.expected(case)

    @explains("tuning-banjo-reversed")
    def backwards(self, row: Row) -> bool:
        right = midi_of(row.expected)
        return right[0] >= right[-1] and midi_of(row.actual) == right[::-1]

    @explains("pitch-pattern-unanchored")
    def flat_is_the_note_b(self, row: Row) -> bool:
        return bool(row.actual == re.sub("[A-G]b", "B", row.expected))


class BuiltInTunings(_Strings):
    """The tunings that the domain names

    Each of the four constants has the usual open strings of its instrument.
    """

    target = "Instruments.Tuning.Default"
    featured = tuple(_BUILT_IN)

    def ask(self, ga: Ga, case: str) -> Any:
        return self.strings(ga, ga.invoke(f"Instruments.Tuning.{case}"))

    def expected(self, case: str) -> Answer:
        return spell(Tuning.parse(_BUILT_IN[case]).strings)


class NotesOnString(Probe):
    """The notes along a string

    Each fret raises the open string by a semitone. The answer has the pitch classes of frets 0 to 24. String
    1 is asked for by the index 0.
    """

    target = "Primitives.Fretboard.GetNote"
    covers = ("Primitives.Fretboard.GetPitchClass",)
    source = "Ralph Denyer, The Guitar Handbook"
    featured = ("Standard, string 6",)

    def cases(self) -> Iterable[str]:
        for name in ("Standard", "Open D", "Seven-string", "Bass", "Ukulele"):
            yield from (f"{name}, string {n + 1}" for n in range(len(Tuning.parse(name).strings)))

    def ask(self, ga: Ga, case: str) -> Any:
        name, number = case.split(", string ")
        neck = ga.new("Primitives.Fretboard", _tuning(ga, name), _FRETS)
        notes = (ga.on(neck, "GetPitchClass", int(number) - 1, fret) for fret in range(_FRETS + 1))
        return {"pcs": [ga.on(note, "Value") for note in notes]}

    def read(self, reply: dict[str, list[int]], case: str) -> Answer:
        return spell(reply["pcs"])

    def expected(self, case: str) -> Answer:
        name, number = case.split(", string ")
        open_string = dict(enumerate(reversed(Tuning.parse(name).midi), start=1))[int(number)]
        return spell((open_string + fret) % 12 for fret in range(_FRETS + 1))


class Positions(Probe):
    """Where a note lies on the neck

    Every string and fret of a 24-fret guitar that sounds the note, each with its MIDI number, whichever of
    GA's kinds of note is given. An input is the kind and the note.
    """

    target = "Primitives.Fretboard.GetPositionsForNote"
    source = "Ralph Denyer, The Guitar Handbook"
    featured = ("Chromatic C", "Sharp C")

    def cases(self) -> Iterable[str]:
        yield from (f"Chromatic {Note.from_pc(pc)}" for pc in range(12))
        yield from ("Sharp F#", "Flat E", "Flat Bb", "Accidented G", "Accidented Ab")

    def ask(self, ga: Ga, case: str) -> Any:
        kind, name = case.split()
        if kind == "Chromatic":
            note = ga.new("Note.Chromatic", Note.parse(name).pc)
        else:
            note = ga.invoke(f"Note.{kind}.Parse", name, None)
        found = ga.items(ga.on(ga.invoke("Primitives.Fretboard.Default"), "GetPositionsForNote", note))
        parts = ("Location.Str.Value", "Location.Fret.Value", "MidiNote.Value")
        return {"positions": [[ga.on(position, part) for part in parts] for position in found]}

    def read(self, reply: dict[str, list[list[int]]], case: str) -> Answer:
        return [f"{string}:{fret}={midi}" for string, fret, midi in sorted(reply["positions"])]

    def expected(self, case: str) -> Answer:
        _, name = case.split()
        found = positions_of(Note.parse(name).pc, last_fret=_FRETS)
        return [f"{string}:{fret}={STANDARD.midi[-string] + fret}" for string, fret in found]

    @explains("fretboard-finds-only-chromatic-notes")
    def nowhere(self, row: Row) -> bool:
        return row.actual == [] and not row.input.startswith("Chromatic")
