"""What the domain model's Chord says of itself."""

from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import graded, ok_if
from probes.common.reading import NOTE, ascii_names, find, whole_numbers
from probes.common.symbols import names_chord, split_root
from reference.chords import Chord
from reference.notes import COMMON_ROOTS, Note, spell

_FROM_SYMBOL = "Harmony.Chord.FromSymbol"
_SUFFIXES = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5", "add9", "6/9"),
    *("9", "maj9", "m9", "11", "maj11", "m11", "13", "maj13", "m13"),
)
_COARSE = {"m7b5": "dim7", "6/9": ""}


class _Model(MusicProbe):
    source = "Open Music Theory, Triads and Seventh Chords"
    refuses_with = ("ArgumentException",)

    def claims(self, case: str) -> bool:
        return split_root(case)[1] in _SUFFIXES and case.isascii()


class ModelNotes(_Model):
    """The notes of the domain model's Chord

    Each note has the letter of its degree. A double accidental may be simplified.
    """

    target = "Harmony.Chord.Notes"
    featured = ("D", "Cm", "Bb7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in COMMON_ROOTS for suffix in ("", "m", "7"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.plain(ga.on(ga.invoke(_FROM_SYMBOL, case), "Notes"), 0)

    def read(self, reply: Any, case: str) -> Answer:
        if not (isinstance(reply, list) and reply):
            raise UnreadableError("not a list of notes")
        return [str(Note.parse(ascii_names(name))) for name in reply]

    def expected(self, case: str) -> Answer:
        return spell(Chord.parse(case).notes).split()

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, notes = Chord.parse(case), [Note.parse(name) for name in actual]
        doubled = {note.pc for note in chord.allowed_notes if abs(note.accidental) > 1}
        return graded(
            same_sound=chord.accepts(note.pc for note in notes),
            same_name=all(note in chord.allowed_notes or note.pc in doubled for note in notes),
        )

    @explains("chord-notes-all-sharp")
    def sharps_above_the_root(self, row: Row) -> bool:
        root, *others = map(Note.parse, row.actual)
        all_sharp = root == Chord.parse(row.input).root and all(n == Note.from_pc(n.pc) for n in others)
        return row.verdict is Verdict.SPELLING and all_sharp


class GeneratedSymbol(_Model):
    """The symbol that the domain model generates

    A Chord made from a root and a formula, with no symbol given, has a symbol that names those notes.
    """

    target = "Harmony.Chord.Symbol"
    featured = ("C7", "Cmaj7", "Cdim7", "Cm7b5")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in ("C", "Eb") for suffix in _SUFFIXES)

    def ask(self, ga: Ga, case: str) -> Any:
        parsed = ga.invoke(_FROM_SYMBOL, case)
        return ga.on(ga.new("Harmony.Chord", parsed.Root, parsed.Formula, None), "Symbol")

    def read(self, reply: Any, case: str) -> Answer:
        return find(rf"\A{NOTE}\S*\Z", ascii_names(reply))[0]

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        # A diminished triad with a sixth sounds like a diminished seventh, and some charts write it so.
        return ok_if(names_chord(case, actual))

    @explains("generated-symbol-too-coarse")
    def triad_and_extension_only(self, row: Row) -> bool:
        chord = Chord.parse(row.input)
        return bool(
            row.actual == f"{chord.root}{_COARSE.get(chord.suffix, chord.suffix.removeprefix('maj'))}"
        )


class Inversion(_Model):
    """An inversion in the domain model

    A chord in first inversion has its third in the bass, and its formula still has every tone. Both are shown
    as semitones above the root, the bass first.
    """

    target = "Harmony.Chord.ToInversion"
    featured = ("C", "Cm", "G7", "F#dim", "Bbmaj7")

    def ask(self, ga: Ga, case: str) -> Any:
        inverted = ga.on(ga.invoke(_FROM_SYMBOL, case), "ToInversion", 1)
        bass = (inverted.Bass.PitchClass.Value - inverted.Root.PitchClass.Value) % 12
        return [bass, *(ga.on(i, "Interval.Semitones.Value") for i in ga.items(inverted.Formula.Intervals))]

    def read(self, reply: Any, case: str) -> Answer:
        bass, *steps = whole_numbers(reply)
        return {"bass": bass, "formula": sorted({step % 12 for step in steps} - {0})}

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        if chord.bass or len(chord.notes) > 4:
            raise ValueError("it takes a chord of up to four notes in root position")
        steps = [tone.semitones % 12 for tone in chord.quality.tones[1:]]
        return {"bass": steps[0], "formula": sorted(steps)}

    @explains("inversion-loses-its-bass")
    def formula_without_the_bass(self, row: Row) -> bool:
        bass = row.expected["bass"]
        return bool(
            row.actual == {"bass": bass, "formula": [s for s in row.expected["formula"] if s != bass]}
        )
