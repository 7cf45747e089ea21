"""domain.transposeChord, through the three tools that reach it."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, GaThrewError, Row, Verdict, explains
from probes.chords.closures import eval_closure, read_evaluated
from probes.common.base import MusicProbe
from probes.common.judges import graded, ok_if
from probes.common.parsing import chord_or_none
from probes.common.reading import NOTE, find
from probes.common.symbols import beginnings_with_root
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.notes import SPELLINGS, Note

_TOOL = "GaDslTool.GaTransposeChord"
_OVER_A_BASS = ("C/E", "D/F#", "Am7/G", "Bb/Ab", "G7b9/D")


def _question(case: str) -> tuple[str, int]:
    symbol, _, semitones = case.rpartition(" ")
    return symbol, int(semitones)


@cache
def _moved(symbol: str, semitones: int) -> Chord:
    chord = Chord.parse(symbol)
    return chord.on(Note.from_pc(chord.root.pc + semitones, flats=chord.root.fifths < 0))


class _Transposition(MusicProbe):
    source = 'Wikipedia, "Transposition (music)"'
    tolerates: ClassVar[tuple[str, ...]] = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(_TOOL, *_question(case))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply.startswith("Error:") else find(rf"\A{NOTE}\S*\Z", reply)[0]

    def shift(self, case: str) -> int:
        return _question(case)[1]

    def expected(self, case: str) -> Answer:
        return str(_moved(_question(case)[0], self.shift(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord = chord_or_none(actual)
        return ok_if(chord is not None and chord.sounds_like(_moved(_question(case)[0], self.shift(case))))

    def claims(self, case: str) -> bool:
        chord = Chord.parse(_question(case)[0])
        return chord.suffix in ("", "m", "7", "maj7", "m7")

    @explains("transpose-leaves-bass")
    def over_the_old_bass(self, row: Row) -> bool:
        symbol, semitones = _question(row.input)
        stuck = replace(_moved(symbol, semitones), bass=Chord.parse(symbol).bass)
        return stuck.bass is not None and stuck.sounds_like(Chord.parse(row.actual))

    @explains("dsl-parser-stops-early")
    def cut_short(self, row: Row) -> bool:
        starts = filter(chord_or_none, beginnings_with_root(_question(row.input)[0]))
        return any(_moved(s, self.shift(row.input)).sounds_like(Chord.parse(row.actual)) for s in starts)


class Moved(_Transposition):
    """The transposed chord

    The root and any slash bass move by the number of semitones, and the quality stays. With no key to decide
    it, any spelling is right.
    """

    target = "GaDslTool.GaTransposeChord"
    covers = ("domain.transposeChord",)
    featured = ("Am7 +3", "Bb -1", "C/E +2", "C7sus4 +2", "Cm7b5 +14", "F#m -13")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}m7 {n:+}" for root in SPELLINGS for n in (-5, 1, 6))
        yield from (f"G {n:+}" for n in (-25, *range(-12, 13), 25))
        yield from (f"D{row.suffix} +3" for row in QUALITIES)
        yield from (f"{symbol} {n:+}" for symbol in _OVER_A_BASS for n in (-2, 7, 12))
        yield from (f"{symbol} +2" for symbol in ("B♭7", "F♯m", "CM7", "C-7", "C°7", "Cø7", "C+", "Cm(maj7)"))

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{s} {n:+}" for root in SPELLINGS for s in ("", "m7") for n in range(-12, 13))


class FlatSpelling(_Transposition):
    """Flats stay flats

    The tool promises to keep flat spelling: a chord on a flat root is never moved to a sharp one.
    """

    target = "GaDslTool.GaTransposeChord"
    source = "The tool's own description"
    featured = ("Bb +0", "Bb +5")
    tolerates = ()

    def cases(self) -> Iterable[str]:
        roots = [root for root in SPELLINGS if root.accidental < 0]
        return (f"{r} {n:+}" for r in roots for n in range(12) if Note.from_pc(r.pc + n).accidental)

    def expected(self, case: str) -> Answer:
        if Chord.parse(_question(case)[0]).root.accidental >= 0:
            raise ValueError("the promise is about flat roots")
        return super().expected(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same_sound = super().judge(case, expected, actual) is Verdict.OK
        return graded(
            same_sound=same_sound, same_name=same_sound and Chord.parse(actual).root.accidental <= 0
        )


class ThereAndBack(_Transposition):
    """There and back

    Transposing the tool's own answer by the opposite number gives the first chord, in any spelling.
    """

    target = "GaDslTool.GaTransposeChord"
    featured = ("Bb7 +2", "C/E +5", "C7sus4 +1")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}maj7 +4" for root in SPELLINGS)
        yield from (
            f"C{suffix} +1" for suffix in ("5", "6/9", "9", "13", "m7b5", "7#9", "M7", "sus2", "add9")
        )

    def ask(self, ga: Ga, case: str) -> Any:
        there = super().ask(ga, case)
        return there if there.startswith("Error:") else ga.call(_TOOL, there, -_question(case)[1])

    def shift(self, case: str) -> int:
        return 0


class Evaluated(_Transposition):
    """Through ga_dsl_eval

    The chatbot's tool takes the number as text, and gives the same transposed chord.
    """

    target = "DslEvalMcpTools.EvalClosure"
    featured = ("Am7 +3", "Eb -2", "F#m7b5 +12", "G7 +0", "C/E +2")

    def ask(self, ga: Ga, case: str) -> Any:
        symbol, semitones = _question(case)
        return eval_closure(ga, "domain.transposeChord", {"symbol": symbol, "semitones": str(semitones)})

    def read(self, reply: Any, case: str) -> Answer:
        symbol = read_evaluated(reply)
        return DECLINED if symbol == DECLINED else super().read(symbol, case)


class Invoked(_Transposition):
    """Through ga_invoke_closure

    The tool says that it runs any closure. It is given the semitones as a JSON number and, should that throw,
    as text.
    """

    target = "GaDslTool.GaInvokeClosure"
    featured = ("Am7 +3", "Eb -2")

    def ask(self, ga: Ga, case: str) -> Any:
        symbol, semitones = _question(case)

        def invoke(number: int | str) -> Any:
            arguments = json.dumps({"symbol": symbol, "semitones": number})
            return ga.call(self.target, "domain.transposeChord", arguments)

        try:
            return invoke(semitones)
        except GaThrewError:
            return invoke(str(semitones))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply.startswith("Exception in ") else super().read(reply, case)

    @explains("invoke-closure-passes-only-text")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)
