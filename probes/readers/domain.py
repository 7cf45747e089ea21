"""The two readers that make the domain model's Chord."""

from typing import Any

from harness import Answer, Ga, Row, explains
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first, split_root
from probes.readers.base import Reader
from probes.readers.corpus import symbol_of
from reference.notes import Note

# The chords that ChordSymbolParser answers with, by the alteration that it saw.
_STOCK_CHORDS = {
    "alt": "7(b9,#9)",
    "b5": "(b5)",
    "#5": "aug",
    "b9": "7b9",
    "#9": "7#9",
    "#11": "maj7#11",
    "b13": "7b13",
}


class _ChordMaker(Reader):
    refuses_with = ("ArgumentException",)

    def ask(self, ga: Ga, case: str) -> Any:
        chord = ga.invoke(self.target, symbol_of(case))
        return [chord.Root.PitchClass.Value, *(pc.Value for pc in ga.items(chord.PitchClassSet))]

    def read(self, reply: Any, case: str) -> Answer:
        root, *pcs = whole_numbers(reply)
        return root_first(root, pcs)


class FromSymbol(_ChordMaker):
    """Chord.FromSymbol

    The chord has the root and the pitch classes that the symbol names, or the symbol is refused.
    """

    target = "Harmony.Chord.FromSymbol"

    @explains("from-symbol-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)


class SymbolParser(_ChordMaker):
    """ChordSymbolParser

    The chord has the root and the pitch classes that the symbol names, or the symbol is refused.
    """

    target = "ChordSymbolParser.Parse"

    @explains("symbol-parser-defaults-to-major")
    def major_triad(self, row: Row) -> bool:
        return self.is_major_triad(row) or self.lacks_unicode_sign(row)

    @explains("symbol-parser-one-alteration")
    def stock_chord(self, row: Row) -> bool:
        root, suffix = split_root(symbol_of(row.input))
        stock = next(chord for alteration, chord in _STOCK_CHORDS.items() if alteration in suffix)
        return bool(row.actual == self.reading(f"{root if root.isascii() else Note(root[0])}{stock}"))

    @explains("symbol-parser-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)
