"""What the readers share: the corpus, the test of a reading, and ways to describe a misreading."""

from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Row, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import whole_numbers as whole_numbers
from probes.common.symbols import beginnings, right_readings, small_m, split_root
from probes.common.symbols import root_first as root_first
from probes.readers import corpus
from probes.readers.corpus import IN_A_SENTENCE, NOT_CHORDS, symbol_of
from reference.chords import Chord
from reference.notes import Note

_RARE_ROOTS = ("Cb", "Fb", "E#", "B#")


@cache
def _usual_pcs(symbol: str) -> list[int]:
    chord = Chord.parse(symbol)
    return root_first(chord.root.pc, chord.pcs)


@cache
def _has_pcs(symbol: str, pcs: tuple[int, ...], root_is_first: bool) -> bool:
    return len(set(pcs)) == len(pcs) and any(
        chord.accepts(pcs) and (pcs[0] == chord.root.pc or not root_is_first)
        for chord in right_readings(symbol)
    )


class Reader(MusicProbe):
    """A reader of lone symbols. Its answer is pitch classes, from the root up if it tells the root."""

    source = 'Wikipedia, "Chord notation"; Open Music Theory, Chord Symbols'
    featured = ("Cm7", "F#", "B♭7", "CM7", "C7b5", "C7sus4", "C/E")
    tells_root: ClassVar[bool] = True
    # Suffixes that it would be a defect to refuse.
    claimed: ClassVar[tuple[str, ...]] = ("", "m", "7", "maj7", "m7")

    def cases(self) -> Iterable[str]:
        return corpus.symbols()

    def more_cases(self) -> Iterable[str]:
        return corpus.symbols(full=True)

    def expected(self, case: str) -> Answer:
        symbol = symbol_of(case)
        return DECLINED if symbol in NOT_CHORDS else self.reading(symbol)

    def reading(self, symbol: str) -> Answer:
        """The usual reading, in the shape of this reader's answers."""
        return _usual_pcs(symbol)

    def fits(self, symbol: str, actual: Answer) -> bool:
        """Whether the answer is a right reading of this symbol."""
        return _has_pcs(symbol, tuple(actual), self.tells_root)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(self.fits(symbol_of(case), actual))

    def claims(self, case: str) -> bool:
        root, suffix = split_root(symbol_of(case))
        return root.isascii() and root not in _RARE_ROOTS and suffix in self.claimed

    def is_cut_short(self, row: Row) -> bool:
        return any(self.fits(start, row.actual) for start in beginnings(symbol_of(row.input)))

    def is_the_bass(self, row: Row) -> bool:
        _, slash, bass = symbol_of(row.input).rpartition("/")
        return bool(slash) and self.fits(bass, row.actual)

    def is_major_triad(self, row: Row) -> bool:
        return self.fits(split_root(symbol_of(row.input))[0], row.actual)

    def is_read_with_small_m(self, row: Row) -> bool:
        """The capital M is taken for minor, whether or not the symbol is read to its end."""
        symbol = small_m(symbol_of(row.input))
        starts = (symbol, *beginnings(symbol))
        return any(self.fits(s, row.actual) for s in starts if not symbol_of(row.input).startswith(s))

    def lacks_unicode_sign(self, row: Row) -> bool:
        """The major triad on the root's letter: neither the sign nor anything after it was read."""
        root = split_root(symbol_of(row.input))[0]
        return not root.isascii() and self.fits(str(Note(root[0])), row.actual)


class TextReader(Reader):
    """A reader that finds the symbol in a question."""

    # The least that the reader needs around a symbol, and a longer question. Neither names another note.
    alone: ClassVar[str] = "{}"
    sentence: ClassVar[str] = "What should I know when {} turns up in this tune?"

    def cases(self) -> Iterable[str]:
        return (*corpus.symbols(), *corpus.sentences())

    def more_cases(self) -> Iterable[str]:
        return (*corpus.symbols(full=True), *corpus.sentences(full=True))

    def prompt(self, case: str) -> str:
        return (self.sentence if case.endswith(IN_A_SENTENCE) else self.alone).format(symbol_of(case))

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, self.prompt(case))
