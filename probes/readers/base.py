"""The base of the readers' probes."""

from collections.abc import Collection, Iterable
from typing import Any, ClassVar

from harness import DECLINED, Adapter, Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.common.symbols import TWO_MEANINGS, split_root
from probes.readers import corpus
from probes.readers.corpus import IN_A_SENTENCE, NOT_CHORDS, symbol_of
from probes.readers.shapes import FROM_THE_ROOT, Shape

_RARE_ROOTS = ("Cb", "Fb", "E#", "B#")
# A longer question for a reader of text. Like its `wording`, it names no other note.
SENTENCE = "What should I know when {} turns up in this tune?"


class Reader(MusicProbe):
    source = 'Wikipedia, "Chord notation"; Open Music Theory, Chord Symbols'
    convention = TWO_MEANINGS
    featured = ("Cm7", "F#", "B♭7", "CM7", "C7b5", "C7sus4", "C/E")
    shape: ClassVar[Shape] = FROM_THE_ROOT
    # Suffixes that it would be a defect to refuse.
    claimed: ClassVar[tuple[str, ...]] = ("", "m", "7", "maj7", "m7")
    # Empty for a reader of lone symbols.
    sentence: ClassVar[str] = ""
    # Symbols in the notations that only this reader's code knows.
    also: ClassVar[tuple[str, ...]] = ()
    # Whether its user needs every note, so that G/A must keep its A.
    needs_bass: ClassVar[bool] = False

    def cases(self, full: bool = False) -> Iterable[str]:
        return (*corpus.symbols(full), *self.also, *(corpus.sentences(full) if self.sentence else ()))

    def more_cases(self) -> Iterable[str]:
        return self.cases(full=True)

    def question(self, case: str) -> Adapter:
        in_sentence = self.sentence and case.endswith(IN_A_SENTENCE)
        return self.asks((self.sentence if in_sentence else self.wording).format(symbol_of(case)))

    def actual(self, reply: Any, case: str) -> Answer:
        return self.shape.actual(reply)

    def expected(self, case: str) -> Answer:
        return DECLINED if symbol_of(case) in NOT_CHORDS else self.shape.usual(symbol_of(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if not self.shape.fits(symbol_of(case), actual):
            return Verdict.WRONG
        bass = self.needs_bass and parse_chord(symbol_of(case)).bass
        return ok_if(not bass or self.shape.has_bass(bass.pc, actual))

    def shown(self, case: str, answer: Answer) -> Answer:
        return self.shape.shown(symbol_of(case), answer)

    def mistakes(self, case: str, actual: Answer) -> Collection[str] | None:
        return self.shape.mistakes(symbol_of(case), actual)

    def claims(self, case: str) -> bool:
        root, suffix = split_root(symbol_of(case))
        return root.isascii() and root not in _RARE_ROOTS and suffix in self.claimed
