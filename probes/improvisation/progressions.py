"""What ImprovisationSkill offers over several chords."""

import re
from collections.abc import Iterator
from functools import cache

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import unmet
from probes.common.hooks import of_input, of_reply
from probes.common.inputs import chords_of
from probes.common.judges import worst
from probes.common.parsing import parse_chord, scale_of
from probes.common.reading import names
from probes.common.symbols import names_chord
from probes.ga.skills.improvisation import Improvisation
from probes.improvisation.rules import (
    ALTERED_CONVENTION,
    judge_scale,
    usual_scale,
    with_lacking,
    with_root_spelled,
)
from reference.chords import Chord
from reference.improvisation import modes_in_key
from reference.keys import MAJOR_KEYS, Key
from reference.notes import spell
from reference.progressions import realize

_FEATURED = ("Am F C G", "Cmaj7 A7 Dm7 G7", "A7 E7 D7", "Am7 D7")
_SHAPES = ("vi IV I V", "I ii IV V", "Imaj7 VI7 ii7 V7", "I7 V7 IV7", "i7 IV7", "iiø7 V7 i")
_SUFFIXES = (
    *("6", "9", "13", "add9", "sus4", "aug", "dim7", "7b9", "7#9", "7#11", "7alt", "maj7#11"),
    *("M7", "7sus4", "mMaj7", "7#5", "7b13", "9#11", "maj7#5", "°", "+", "ø7", "Δ7", "7(b9)", "7♭9"),
)


def in_every_key() -> Iterator[str]:
    for key in MAJOR_KEYS:
        for shape in _SHAPES:
            yield spell(realize(shape, key))


def with_any_chords() -> Iterator[str]:
    yield from in_every_key()
    yield from (f"{key.tonic}7 {key.subdominant.notes[3]}/{key.tonic}" for key in MAJOR_KEYS[1:])
    yield from (f"Dm7 G{suffix} Cmaj7" for suffix in _SUFFIXES)


def _chords(case: str) -> tuple[Chord, ...]:
    if len(chords := chords_of(case)) < 2:
        raise ValueError("expected two chords or more")
    return chords


def chords_answered(reply: Improvisation) -> list[str]:
    return [chord for chord, _ in reply.scales_by_chord]


def names_each(expected: list[str], actual: list[str]) -> bool:
    read = names(map(parse_chord, actual))
    return len(expected) == len(read) and all(map(names_chord, expected, read))


class _Progression(MusicProbe):
    wording = "give me arpeggios for {} please"
    source = 'Wikipedia, "Chord-scale system" and "Chord notation"'


class ProgressionChords(_Progression):
    """The chords that the skill reads in a progression

    The skill must answer for each chord of the request, in order, and for no other. A slash chord is one
    chord; its bass may be left aside.
    """

    asks = Improvisation
    featured = (*_FEATURED, "A7 G/A")
    cases = of_input(with_any_chords)
    actual = of_reply(chords_answered)
    expected = of_input(_chords, names)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if not names_each(expected, actual):
            return Verdict.WRONG
        pairs = zip(_chords(case), map(parse_chord, actual), strict=True)
        return worst(with_root_spelled(Verdict.OK, chord, [said.root]) for chord, said in pairs)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        lost = [symbol for symbol in case.split() if not any(names_chord(symbol, read) for read in actual)]
        return lost + unmet({"no more chords": len(actual) <= len(case.split())})

    @explains("improvisation-run-loses-sharp")
    def natural_triads(self, row: Row) -> bool:
        return bool(row.actual == re.sub(r"#(?!\S)", "", row.input).split())

    @explains("improvisation-run-splits-slash")
    def bass_as_a_chord(self, row: Row) -> bool:
        return "/" in row.input and row.actual == re.split("[ /]", row.input)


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

    asks = Improvisation
    convention = ALTERED_CONVENTION
    featured = _FEATURED
    cases = of_input(in_every_key)

    def actual(self, reply: Improvisation, case: str) -> Answer:
        return [scales[0] for _, scales in reply.scales_by_chord]

    def expected(self, case: str) -> Answer:
        key = _key_spelled_out(case)
        return [str(modes_in_key(chord, key)[0] if key else usual_scale(chord)) for chord in _chords(case)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if self.mistakes(case, actual):
            return Verdict.WRONG
        pairs = zip(map(Chord.without_bass, _chords(case)), map(scale_of, actual), strict=True)
        return worst(with_root_spelled(judge_scale(chord, s), chord, [s.tonic]) for chord, s in pairs)

    def shown(self, case: str, answer: Answer) -> Answer:
        key, lines = _key_spelled_out(case), []
        for chord, name in zip(_chords(case), answer, strict=True):
            foreign = spell(note for note in scale_of(name).notes if key and note.pc not in key.pcs)
            lines.append(with_lacking(chord, name) + (f" (outside the key: {foreign})" if foreign else ""))
        return lines

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        key, chords = _key_spelled_out(case), _chords(case)
        found = unmet({"a scale for each chord": len(chords) == len(actual)})
        for chord, scale in zip(chords, map(scale_of, actual), strict=False):
            if judge_scale(chord.without_bass(), scale) is Verdict.WRONG:
                found += [f"{chord} is not held", f"{chord} lacks its mode"]
            elif key and not scale.pcs <= key.pcs:
                found.append(f"{chord} lacks its mode")
        return found

    @explains("improvisation-run-ignores-key")
    def each_triad_as_a_tonic(self, row: Row) -> bool:
        tonics = [f"{chord.root} {'Aeolian' if chord.suffix else 'Ionian'}" for chord in _chords(row.input)]
        return bool(row.actual == tonics and _key_spelled_out(row.input))
