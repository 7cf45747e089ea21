"""domain.transposeChord, through the three tools that reach it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import ClassVar

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact, shown_as, with_arguments
from probes.common.judges import graded, ok_if
from probes.common.misbuilt import STOPS_EARLY
from probes.common.parsing import chord_or_none, parse_chord
from probes.common.slash_bass import bass_is_spelled
from probes.common.symbols import TWO_MEANINGS, beginnings_with_root
from probes.ga.closures.transpose_chord import (
    EvaluatedTransposition,
    InvokedTransposition,
    Transposed,
    TransposedAndBack,
)
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import SPELLINGS, Note

_OVER_A_BASS = ("C/E", "D/F#", "Am7/G", "Bb/Ab", "G7b9/D")


def _question(case: str) -> tuple[str, int]:
    symbol, _, semitones = case.rpartition(" ")
    return symbol, int(semitones)


@cache
def _moved(symbol: str, semitones: int) -> Chord:
    chord = Chord.parse(symbol)
    return chord.on(Note.from_pc(chord.root.pc + semitones, flats=chord.root.fifths < 0))


def _sounds(answer: Answer, chord: Chord) -> bool:
    given = chord_or_none(answer)
    return given is not None and given.sounds_like(chord)


class _Transposition(MusicProbe):
    source = 'Wikipedia, "Transposition (music)"'
    tolerates: ClassVar[tuple[str, ...]] = ("respelling",)
    question = with_arguments(_question)
    actual = fact("symbol")

    def expected(self, case: str) -> Answer:
        return str(_moved(*_question(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_sounds(actual, parse_chord(expected)))

    def claims(self, case: str) -> bool:
        return parse_chord(_question(case)[0]).suffix in ("", "m", "7", "maj7", "m7")


class Moved(_Transposition):
    """The transposed chord

    The root and any slash bass move by the number of semitones, and the quality stays. With no key to decide
    it, the root may have any spelling, but a bass from the chord is spelled as in it: D/F#, not D/Gb.
    """

    asks = Transposed
    convention = TWO_MEANINGS
    featured = ("Am7 +3", "Bb -1", "C/E +2", "C7sus4 +2", "Cm7b5 +14", "F#m -13")
    inputs = (
        *(f"{root}m7 {n:+}" for root in SPELLINGS for n in (-5, 1, 6)),
        *(f"G {n:+}" for n in (-25, *range(-12, 13), 25)),
        *(f"D{row.suffix} +3" for row in QUALITIES),
        *(f"{symbol} {n:+}" for symbol in _OVER_A_BASS for n in (-2, 7, 12)),
        *(f"{symbol} +2" for symbol in ("B♭7", "F♯m", "CM7", "C-7", "C°7", "Cø7", "C+", "Cm(maj7)")),
        *(f"{symbol} +1" for symbol in ("F##m", "Fxm", "Bbb7", "Bbm7b5", "Ebmaj7/Bb", "G7alt", "CΔ")),
    )

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{s} {n:+}" for root in SPELLINGS for s in ("", "m7") for n in range(-12, 13))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sounds = _sounds(actual, parse_chord(expected))
        return graded(same_sound=sounds, same_name=sounds and bass_is_spelled(parse_chord(actual)))

    @explains("transpose-leaves-bass", over=STOPS_EARLY)
    def over_the_old_bass(self, row: Row) -> bool:
        bass = parse_chord(_question(row.input)[0]).bass
        return bass is not None and _sounds(row.actual, replace(parse_chord(row.expected), bass=bass))

    @explains(STOPS_EARLY)
    def cut_short(self, row: Row) -> bool:
        symbol = _question(row.input)[0]
        semitones = parse_chord(row.expected).root.pc - parse_chord(symbol).root.pc
        starts = filter(chord_or_none, beginnings_with_root(symbol))
        return any(_sounds(row.actual, _moved(start, semitones)) for start in starts)


class FlatSpelling(_Transposition):
    """Flats stay flats

    The tool promises to keep flat spelling: a chord on a flat root is never moved to a sharp one.
    """

    asks = Transposed
    source = "The tool's own description"
    featured = ("Bb +0", "Bb +5")
    inputs = tuple(
        f"{root} {n:+}"
        for root in SPELLINGS
        for n in range(12)
        if root.accidental < 0 and Note.from_pc(root.pc + n).accidental
    )
    tolerates = ()

    def expected(self, case: str) -> Answer:
        if Chord.parse(_question(case)[0]).root.accidental >= 0:
            raise ValueError("the promise is about flat roots")
        return super().expected(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        same_sound = _sounds(actual, parse_chord(expected))
        return graded(
            same_sound=same_sound, same_name=same_sound and parse_chord(actual).root.accidental <= 0
        )


class UsualSpelling(_Transposition):
    """A name that musicians write

    With no key given, a major or minor triad is named as the tonic of a key that exists: Bb and not A#, C#m
    and not Dbm. Only natural roots are moved, since the tool says that it keeps flats.
    """

    asks = Transposed
    source = "Open Music Theory, Major Scales and Key Signatures"
    convention = "The tool's description promises flats from a flat key, and F is one."
    featured = ("G +3", "C +3", "Am +1")
    inputs = tuple(f"{chord} {n:+}" for chord in ("G", "F", "Am", "Fm") for n in range(1, 12))

    def expected(self, case: str) -> Answer:
        symbol, semitones = _question(case)
        chord = parse_chord(symbol)
        if chord.root.accidental or chord.bass or chord.suffix not in ("", "m"):
            raise ValueError("it takes a major or minor triad on a natural root")
        keys = sorted(KEYS, key=lambda key: abs(key.signature))
        return next(
            str(key.triads[0]) for key in keys if key.triads[0].sounds_like(_moved(symbol, semitones))
        )

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        verdict = graded(
            same_sound=_sounds(actual, parse_chord(expected)),
            same_name=any(key.triads[0] == chord_or_none(actual) for key in KEYS),
        )
        keeps_flats = verdict is Verdict.SPELLING and case[0] == "F" and actual[1:2] == "b"
        return Verdict.CONVENTION if keeps_flats else verdict

    @explains("transpose-spells-by-first-root")
    def with_a_sharp(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and parse_chord(row.actual).root.accidental == 1


class ThereAndBack(_Transposition):
    """There and back

    Transposing the tool's own answer by the opposite number gives the first chord, in any spelling.
    """

    asks = TransposedAndBack
    featured = ("Bb7 +2", "C/E +5", "C7sus4 +1")
    inputs = (
        *(f"{root}maj7 +4" for root in SPELLINGS),
        *(f"C{suffix} +1" for suffix in ("5", "6/9", "9", "13", "m7b5", "7#9", "M7", "sus2", "add9")),
    )
    cut_short = Moved.cut_short

    def expected(self, case: str) -> Answer:
        return str(_moved(_question(case)[0], 0))


class Evaluated(_Transposition):
    """Through ga_dsl_eval

    The chatbot's tool takes the number as text, and gives the same transposed chord.
    """

    asks = EvaluatedTransposition
    featured = ("Am7 +3", "Eb -2", "F#m7b5 +12", "G7 +0", "C/E +2")
    over_the_old_bass = Moved.over_the_old_bass


class Invoked(_Transposition):
    """Through ga_invoke_closure

    The tool says that it runs any closure. It is given the semitones as a JSON number and, should that throw,
    as text.
    """

    asks = InvokedTransposition
    featured = ("Am7 +3", "Eb -2")
    declined = shown_as("invoke-closure-passes-only-text", DECLINED)
