"""The readers behind voicing search."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, explains
from probes.common.reading import whole_numbers
from probes.common.symbols import root_first, split_root
from probes.readers.base import Reader, TextReader
from probes.readers.corpus import symbol_of
from reference.chords import Chord


class _SearchReader(Reader):
    @explains("search-reader-discards-signs")
    def without_its_sign(self, row: Row) -> bool:
        root, suffix = split_root(symbol_of(row.input))
        return suffix != suffix.strip("+-") and self.fits(root + " " + suffix.strip("+-"), row.actual)

    @explains("search-reader-wrong-seventh")
    def diminished_seventh(self, row: Row) -> bool:
        chord = Chord.parse(symbol_of(row.input))
        return chord.suffix == "dimMaj7" and self.fits(f"{chord.root}dim7", row.actual)

    @explains("search-reader-slash-is-bass")
    def cut_at_the_slash(self, row: Row) -> bool:
        before, slash, _ = symbol_of(row.input).partition("/")
        return bool(slash) and self.fits(before, row.actual)


class PitchClasses(_SearchReader):
    """ChordPitchClasses

    The root and the pitch classes that voicing search looks for are those that the symbol names.
    """

    target = "ChordPitchClasses.TryParse"

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, symbol_of(case))

    def read(self, reply: Any, case: str) -> Answer:
        parsed, root, pcs = reply
        return DECLINED if parsed is False else root_first(root, whole_numbers(pcs))


class QueryExtractor(TextReader, _SearchReader):
    """TypedMusicalQueryExtractor

    The root and the pitch classes taken from a search query are those of the chord that it names.
    """

    target = "TypedMusicalQueryExtractor.ExtractAsync"
    sentence = "Show me {} on the neck."

    def read(self, reply: Any, case: str) -> Answer:
        if reply["PitchClasses"] is None:
            return DECLINED
        return root_first(reply["RootPitchClass"], whole_numbers(reply["PitchClasses"]))

    @explains("query-extractor-splits-symbol")
    def first_piece(self, row: Row) -> bool:
        first, *others = re.split("[ ,]", symbol_of(row.input))
        return bool(others) and self.fits(first.replace("(", ""), row.actual)
