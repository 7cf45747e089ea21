"""What ImprovisationSkill offers over several chords."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if, worst
from probes.common.parsing import parse_chord, scale_of
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.improvisation.replies import scales_by_chord
from probes.improvisation.rules import ALTERED_CONVENTION, judge_scale, usual_scale
from reference.chords import Chord
from reference.improvisation import modes_in_key
from reference.keys import MAJOR_KEYS, Key
from reference.numerals import parse_numerals

_FEATURED = ("Am F C G", "Cmaj7 A7 Dm7 G7", "A7 E7 D7", "Am7 D7")
_SHAPES = ("vi IV I V", "I ii IV V", "Imaj7 VI7 ii7 V7", "I7 V7 IV7", "i7 IV7", "iiø7 V7 i")
_SUFFIXES = (
    *("6", "9", "13", "add9", "sus4", "aug", "dim7", "7b9", "7#9", "7#11", "7alt", "maj7#11"),
    *("M7", "7sus4", "mMaj7", "7#5", "7b13", "9#11", "maj7#5", "°", "+", "ø7", "Δ7", "7(b9)", "7♭9"),
)


def _in_every_key() -> Iterator[str]:
    for key in MAJOR_KEYS:
        for shape in _SHAPES:
            yield " ".join(str(numeral.chord(key)) for numeral in parse_numerals(shape))


def _chords(case: str) -> list[Chord]:
    chords = [parse_chord(symbol) for symbol in case.split()]
    if len(chords) < 2:
        raise ValueError("expected two chords or more")
    return chords


def _without_final_sharps(symbols: Sequence[str]) -> list[str]:
    return [symbol.removesuffix("#") for symbol in symbols]


class _Progression(MusicProbe):
    source = 'Wikipedia, "Chord-scale system" and "Chord notation"'
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ImprovisationSkill", f"give me arpeggios for {case} please")


class ProgressionChords(_Progression):
    """The chords that the skill reads in a progression

    The skill must answer for each chord of the request, in order, and for no other. A slash chord is one
    chord; its bass may be left aside.
    """

    target = "ImprovisationSkill.ExecuteAsync"
    featured = (*_FEATURED, "A7 G/A")

    def cases(self) -> Iterable[str]:
        yield from _in_every_key()
        yield from (f"{key.tonic}7 {key.subdominant.notes[3]}/{key.tonic}" for key in MAJOR_KEYS[1:])
        yield from (f"Dm7 G{suffix} Cmaj7" for suffix in _SUFFIXES)

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else [chord for chord, _ in scales_by_chord(reply)]

    def expected(self, case: str) -> Answer:
        return [str(chord) for chord in _chords(case)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if len(expected) != len(actual):
            return Verdict.WRONG
        pairs = zip(map(parse_chord, expected), map(parse_chord, actual), strict=True)
        return ok_if(all(read.sounds_like(c) or read.sounds_like(c.without_bass()) for c, read in pairs))

    @explains("improvisation-run-loses-sharp")
    def natural_triads(self, row: Row) -> bool:
        return bool(row.actual == _without_final_sharps(row.input.split()))

    @explains("improvisation-run-splits-slash")
    def bass_as_a_chord(self, row: Row) -> bool:
        return bool(row.actual == _without_final_sharps(re.split("[ /]", row.input)))

    @explains("improvisation-run-cuts-symbol")
    def one_chord_cut_or_skipped(self, row: Row) -> bool:
        symbols = row.input.split()
        for index, symbol in enumerate(symbols):
            before, after = symbols[:index], symbols[index + 1 :]
            cuts = [[symbol[: sign.start()]] for sign in re.finditer(r"\W", symbol)]
            if parse_chord(symbol).suffix and any(
                row.actual == [*before, *cut, *after] for cut in [[], *cuts]
            ):
                return symbol[1:] not in ("m", "7", "m7", "maj7")
        return False


@cache
def _key_spelled_out(case: str) -> Key | None:
    """The major key whose seven notes the triads sound between them, if they do."""
    chords = _chords(case)
    heard = frozenset().union(*(chord.pcs for chord in chords))
    triads = all(len(chord.pcs) == 3 for chord in chords)
    return next((key for key in MAJOR_KEYS if triads and key.pcs == heard), None)


class ProgressionScales(_Progression):
    """The scale on each chord of a progression

    Each chord's scale must hold that chord. When plain triads sound all seven notes of one key between them,
    the scale must also stay in that key, since any other note contradicts a neighbouring chord. Seventh
    chords may each take their own scale, as in jazz.
    """

    target = "ImprovisationSkill.ExecuteAsync"
    convention = ALTERED_CONVENTION
    featured = _FEATURED

    def cases(self) -> Iterable[str]:
        return _in_every_key()

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else [scales[0] for _, scales in scales_by_chord(reply)]

    def expected(self, case: str) -> Answer:
        key = _key_spelled_out(case)
        return [str(modes_in_key(chord, key)[0] if key else usual_scale(chord)) for chord in _chords(case)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        key, scales = _key_spelled_out(case), [scale_of(name) for name in actual]
        if len(expected) != len(actual) or (key and not all(scale.pcs <= key.pcs for scale in scales)):
            return Verdict.WRONG
        return worst(map(judge_scale, map(Chord.without_bass, _chords(case)), scales))

    @explains("improvisation-run-ignores-key")
    def each_triad_as_a_tonic(self, row: Row) -> bool:
        return self._as_tonics(row, row.input.split())

    @explains("improvisation-run-loses-sharp")
    def scales_of_natural_triads(self, row: Row) -> bool:
        return self._as_tonics(row, _without_final_sharps(row.input.split()))

    @staticmethod
    def _as_tonics(row: Row, symbols: Sequence[str]) -> bool:
        modes = {"": "Ionian", "m": "Aeolian"}
        return bool(
            row.actual == [f"{chord.root} {modes[chord.suffix]}" for chord in map(parse_chord, symbols)]
        )
