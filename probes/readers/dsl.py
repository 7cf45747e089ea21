"""The DSL's chord parser, and the notes that the domain closures build from what it read."""

from typing import Any

from harness import DECLINED, Answer, Ga, Row, explains
from probes.common.symbols import beginnings_with_root, names_chord, right_readings
from probes.readers.base import Reader
from probes.readers.closure_chords import ClosureChordCauses, built_steps, semitones_of
from probes.readers.corpus import symbol_of
from reference.chords import Chord


class DslParser(Reader):
    """The DSL's chord parser

    The symbol that the DSL writes back from its parse names the chord that was asked.
    """

    target = "ChordDslService.Normalize"
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, symbol_of(case))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply.keys() == {"Error"} else str(reply["Ok"])

    def reading(self, symbol: str) -> Answer:
        return symbol

    def fits(self, symbol: str, actual: Answer) -> bool:
        return names_chord(symbol, actual)

    @explains("dsl-parser-stops-early")
    def cut_short(self, row: Row) -> bool:
        return any(self.fits(start, row.actual) for start in beginnings_with_root(symbol_of(row.input)))


class ClosureIntervals(Reader, ClosureChordCauses):
    """ga_chord_intervals

    The intervals, shown here as semitones above the root, are those that the symbol names.
    """

    target = "GaDslTool.GaChordIntervals"
    covers = ("domain.chordIntervals",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, symbol_of(case))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply.startswith("Error:") else [semitones_of(name) for name in reply.split(", ")]

    def reading(self, symbol: str) -> Answer:
        return [tone.semitones for tone in Chord.parse(symbol).quality.tones]

    def fits(self, symbol: str, actual: Answer) -> bool:
        return any(chord.accepts(chord.root.pc + step for step in actual) for chord in right_readings(symbol))

    def misbuilt_symbols(self, row: Row) -> list[str]:
        return [symbol_of(row.input)] if row.actual == built_steps(symbol_of(row.input)) else []
