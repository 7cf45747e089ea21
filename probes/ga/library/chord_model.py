"""The domain model's Chord, and the two readers that make one. Each adapter takes a symbol."""

from functools import cached_property
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.parsing import pcs_of
from probes.common.reading import lone_symbol, names, whole_numbers
from probes.common.symbols import root_first, split_root
from probes.ga.base import BAD_ARGUMENT
from reference.notes import Note, pitch_classes

CHORD = "Harmony.Chord"
SUFFIXES = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5", "add9", "6/9"),
    *("9", "maj9", "m9", "11", "maj11", "m11", "13", "maj13", "m13"),
)


class FromSymbol(Adapter):
    target = f"{CHORD}.FromSymbol"
    refuses_with = BAD_ARGUMENT

    def chord(self, ga: Ga) -> Any:
        return ga.invoke(FromSymbol.target, self.arguments[0])

    def call(self, ga: Ga) -> Any:
        chord = self.chord(ga)
        intervals = ga.items(ga.on(chord, "Formula.Intervals"))
        return {
            "symbol": ga.on(chord, "Symbol"),
            "notes": ga.plain(ga.on(chord, "Notes"), 0),
            "root": ga.on(chord, "Root.PitchClass.Value"),
            "bass": ga.on(chord, "Bass.PitchClass.Value"),
            "pcs": [pc.Value for pc in ga.items(ga.on(chord, "PitchClassSet"))],
            "formula": [ga.on(interval, "Interval.Semitones.Value") for interval in intervals],
        }

    @property
    def claimed(self) -> bool:
        return split_root(self.arguments[0])[1] in SUFFIXES and self.arguments[0].isascii()

    @cached_property
    def notes(self) -> list[str]:
        """The bass first. The other facts are read only where the chord's parts agree with these."""
        notes = [Note.parse(name) for name in names(self.reply["notes"])]
        pcs, root = pitch_classes(notes), self.reply["root"]
        by_formula = {(root + step) % 12 for step in (0, *self.reply["formula"])}
        if not notes or notes[0].pc != self.reply["bass"] or pcs != set(self.reply["pcs"]) or root not in pcs:
            raise UnreadableError("the notes disagree with the pitch classes, the root or the bass")
        if root == notes[0].pc and by_formula != pcs:
            raise UnreadableError("the notes disagree with the formula")
        return names(notes)

    @property
    def symbol(self) -> str:
        return lone_symbol(self.reply["symbol"] if self.notes else "")

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        return root_first(self.reply["root"], pcs_of(self.notes))

    @property
    def bass_step(self) -> int:
        """Semitones above the root."""
        return int(Note.parse(self.notes[0]).pc - self.reply["root"]) % 12

    @property
    def formula(self) -> list[int]:
        """Semitones above the root, within the octave and without the root."""
        return sorted({step % 12 for step in whole_numbers(self.reply["formula"])} - {0})


class ChordNotes(FromSymbol):
    target = f"{CHORD}.Notes"


class Unnamed(FromSymbol):
    """The symbol's root and formula, made into a Chord that must name itself."""

    target = f"{CHORD}.Symbol"

    def chord(self, ga: Ga) -> Any:
        parsed = super().chord(ga)
        return ga.new(CHORD, ga.on(parsed, "Root"), ga.on(parsed, "Formula"), None)


class Inverted(FromSymbol):
    """A symbol, and the number of an inversion."""

    target = f"{CHORD}.ToInversion"

    def chord(self, ga: Ga) -> Any:
        return ga.on(super().chord(ga), self.target.rpartition(".")[2], self.arguments[1])


class ParsedSymbol(FromSymbol):
    target = "ChordSymbolParser.Parse"

    def chord(self, ga: Ga) -> Any:
        return ga.invoke(self.target, *self.arguments)
