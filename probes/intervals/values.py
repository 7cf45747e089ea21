"""The constants, factories and conversions of notes, pitches and intervals."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.members import constants, factories
from probes.common.reading import ascii_names, names
from probes.intervals import findings
from probes.intervals.interval_readers import INTERVAL_NAMES
from reference.intervals import Interval
from reference.notes import LETTERS, Note, Pitch

_PITCH_TYPES = ("Pitch.Sharp", "Pitch.Flat")


def _named_by(member: str) -> str:
    """`Pitch.Flat.DFlat(4)` as `Db4`."""
    name = member.rpartition(".")[2].partition("Or")[0]
    return re.sub(r"[()]", "", name).replace("Sharp", "#").replace("Flat", "b")


class NoteConstants(Probe):
    """Named notes

    Each constant of the note types has the pitch class of the note that it is named after, and its spelling.
    A chromatic note has no spelling of its own, and is judged by its first name.
    """

    target = "Note.Sharp.Items"
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    featured = ("Note.Sharp.FSharp", "Note.Flat.CFlat")

    def discover(self, ga: Ga) -> Iterable[str]:
        kinds = ("Sharp", "Flat", "Accidented", "Chromatic")
        return [member for kind in kinds for member in constants(ga, f"Note.{kind}")]

    def ask(self, ga: Ga, case: str) -> Any:
        note = ga.invoke(case)
        return {"note": ga.text(note), "pc": ga.on(note, "PitchClass.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {"note": ascii_names(reply["note"]).partition("/")[0], "pc": reply["pc"]}

    def expected(self, case: str) -> Answer:
        note = Note.parse(_named_by(case))
        return {"note": str(note), "pc": note.pc}


class PitchConstants(Probe):
    """Named pitches and their MIDI numbers

    Each constant and factory of the pitch types gives the pitch that it is named after. C4 is MIDI 60, and
    the octave goes with the letter, so Cb4 is 59.
    """

    target = "Pitch.MidiNote"
    source = "Open Music Theory, American Standard Pitch Notation"
    featured = ("Pitch.Sharp.E2", "Pitch.Flat.DFlat4", "Pitch.Flat.DFlat(4)", "Pitch.Flat.CFlat4")

    def discover(self, ga: Ga) -> Iterable[str]:
        for kind in _PITCH_TYPES:
            yield from (member for member in constants(ga, kind) if member[-1].isdigit())
            yield from (
                f"{member}({octave})" for member in factories(ga, kind, "Octave") for octave in (2, 4)
            )

    def ask(self, ga: Ga, case: str) -> Any:
        member, *octaves = re.findall(r"[^()]+", case)
        pitch = ga.invoke(member, *(ga.invoke("Octave.FromValue", int(octave)) for octave in octaves))
        return {"pitch": ga.text(pitch), "midi": ga.on(pitch, "MidiNote.Value")}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pitch": ascii_names(reply["pitch"]), "midi": reply["midi"]}

    def expected(self, case: str) -> Answer:
        pitch = Pitch.parse(_named_by(case))
        return {"pitch": str(pitch), "midi": pitch.midi}

    @explains(findings.FLAT_FACTORIES_WRONG_NOTE)
    def a_natural_in_its_place(self, row: Row) -> bool:
        asked = row.expected["pitch"]
        built = {"Db": "D", "Fb": "G", "Gb": "A"}[asked[:2]] + asked[2:]
        return row.input.endswith(")") and row.actual == self.expected(built)

    @explains(findings.C_FLAT_AN_OCTAVE_HIGH)
    def twelve_too_high(self, row: Row) -> bool:
        return "CFlat" in row.input and row.actual == row.expected | {"midi": row.expected["midi"] + 12}


class MidiNumbers(Probe):
    """From a MIDI number to a pitch

    Each of the 128 numbers gives its pitch with sharps and with flats, and both give the number back.
    """

    target = "MidiNote.ToSharpPitch"
    covers = ("MidiNote.ToFlatPitch",)
    source = "Open Music Theory, American Standard Pitch Notation"
    featured = ("40", "60", "70")

    def cases(self) -> Iterable[str]:
        return map(str, range(128))

    def ask(self, ga: Ga, case: str) -> Any:
        midi = ga.invoke("MidiNote.FromValue", int(case))
        pitches = [ga.on(midi, member) for member in ("ToSharpPitch", "ToFlatPitch")]
        return {"pitches": ga.plain(pitches, 0), "back": [ga.on(p, "MidiNote.Value") for p in pitches]}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pitches": names(reply["pitches"]), "back": reply["back"]}

    def expected(self, case: str) -> Answer:
        if not 0 <= (midi := int(case)) < 128:
            raise ValueError("MIDI numbers run from 0 to 127")
        return {"pitches": names(Pitch.from_midi(midi, flats=f) for f in (False, True)), "back": [midi, midi]}


class NoteConversions(Probe):
    """From a spelled note to a chromatic, a sharp and a flat one

    The pitch class stays, and gets its plainest name with sharps and with flats.
    """

    target = "Note.Chromatic.ToSharp"
    covers = ("Note.Chromatic.ToFlat", "Note.ToChromatic")
    source = "Open Music Theory, Half Steps, Whole Steps, and Accidentals"
    featured = ("Cb", "B#", "Gb")

    def cases(self) -> Iterable[str]:
        return names(Note(letter, accidental) for letter in LETTERS for accidental in range(-2, 3))

    def ask(self, ga: Ga, case: str) -> Any:
        note = ga.on(ga.invoke("Note.Accidented.Parse", case, None), "ToChromatic")
        spelled = [ga.text(ga.on(note, member)) for member in ("ToSharp", "ToFlat")]
        return {"pc": ga.on(note, "PitchClass.Value"), "names": spelled}

    def read(self, reply: Any, case: str) -> Answer:
        return {"pc": reply["pc"], "names": names(reply["names"])}

    def expected(self, case: str) -> Answer:
        pc = Note.parse(case).pc
        return {"pc": pc, "names": names(Note.from_pc(pc, flats=flats) for flats in (False, True))}


class IntervalConstants(Probe):
    """Named intervals

    Each constant of the simple and the compound interval is the interval that it is named after.
    """

    target = "Interval.Simple.Name"
    source = "Open Music Theory, Intervals"
    featured = ("Interval.Simple.m3", "Interval.Compound.M9")

    def discover(self, ga: Ga) -> Iterable[str]:
        return [*constants(ga, "Interval.Simple"), *constants(ga, "Interval.Compound")]

    def ask(self, ga: Ga, case: str) -> Any:
        return {"name": ga.on(ga.invoke(case), "Name")}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["name"]

    def expected(self, case: str) -> Answer:
        return str(Interval.parse(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", case.rpartition(".")[2])))

    @explains(findings.COMPOUND_SIZES_OFF_BY_ONE)
    def a_sixteenth_for_the_double_octave(self, row: Row) -> bool:
        return (row.expected, row.actual) == ("P15", "P16")


class IntervalSizes(Probe):
    """The semitones of an interval, and its relatives

    A simple interval has its inversion and, from the second up, its compound an octave wider. A compound one
    has the number of its simple form; a fifteenth may reduce to an octave or a unison.
    """

    target = "Interval.Simple.Semitones"
    covers = ("Interval.Compound.Semitones", "CompoundIntervalSize.ToSimple")
    source = "Open Music Theory, Intervals"
    featured = ("M3", "A4", "M9", "P11")

    def cases(self) -> Iterable[str]:
        return INTERVAL_NAMES

    def ask(self, ga: Ga, case: str) -> Any:
        number = Interval.parse(case).number
        interval = ga.invoke(f"Interval.{'Simple' if number <= 8 else 'Compound'}.Parse", case, None)
        reply = {"semitones": ga.on(interval, "Semitones.Value")}
        if number > 8:
            return reply | {
                "simple": ga.on(ga.invoke("CompoundIntervalSize.FromValue", number), "ToSimple.Value")
            }
        reply["inversion"] = ga.on(interval, "ToInverse.Name")
        return reply | ({"compound": ga.on(interval, "ToCompound.Name")} if number > 1 else {})

    def read(self, reply: Any, case: str) -> Answer:
        return {key: reply[key] for key in self.expected(case)}

    def expected(self, case: str) -> Answer:
        interval = Interval.parse(case)
        if interval.number > 8:
            return {"semitones": interval.semitones, "simple": interval.number - 7}
        compound = {"compound": str(interval + Interval(8))} if interval.number > 1 else {}
        return {"semitones": interval.semitones, "inversion": str(interval.inversion)} | compound

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        unison = expected.get("simple") == 8 and actual == expected | {"simple": 1}
        return Verdict.OK if unison else super().judge(case, expected, actual)

    @explains(findings.COMPOUND_SIZES_OFF_BY_ONE)
    def the_size_of_the_degree_below(self, row: Row) -> bool:
        interval = Interval.parse(row.input)
        if row.verdict is Verdict.ERROR:
            return row.input == "P15"
        alteration = -2 if row.input == "d15" else interval.alteration
        below = Interval(interval.number - 1, alteration)
        return bool(row.actual == {"semitones": below.semitones, "simple": interval.number - 8})
