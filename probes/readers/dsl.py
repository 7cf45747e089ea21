"""The DSL's chord parser, and the notes that the domain closures build from what it read."""

from harness import Row
from probes.common.hooks import of_input
from probes.common.misbuilt import STOPS_EARLY, MisbuiltChords
from probes.common.symbols import beginnings_with_root, steps_of
from probes.ga.closures.chord_intervals import ChordIntervals
from probes.ga.services.chord_dsl import Normalized
from probes.readers.base import Reader
from probes.readers.corpus import symbol_of
from probes.readers.shapes import STEPS, SYMBOL
from probes.readers.symptoms import symptom
from reference.chords import Chord


class DslParser(Reader):
    """The DSL's chord parser

    The symbol that the DSL writes back from its parse names the chord that was asked.
    """

    asks = Normalized
    shape = SYMBOL
    also = (
        *("CMAJ", "CMaj", "CMIN7", "CDIM", "CAUG", "CSUS4", "C7ALT", "Cadd13", "Cadd2", "C7♯11", "C7/Bb"),
        *("F##m", "Fxm", "F𝄪m", "Bbb7", "B𝄫7", "B♮m", "D/F##"),
    )
    needs_bass = True
    tolerates = ("respelling",)
    cut_short = symptom(STOPS_EARLY, lambda read: read.is_read_as(*beginnings_with_root(read.symbol)))


class ClosureIntervals(Reader, MisbuiltChords):
    """ga_chord_intervals

    The intervals, shown here as notes, are those that the symbol names.
    """

    asks = ChordIntervals
    shape = STEPS
    also = ("F##m", "Bbb7")
    symbol = of_input(symbol_of)

    def is_answer_for(self, row: Row, chord: Chord) -> bool:
        return bool(row.actual == steps_of(chord))
