"""The MCP server's ga_arpeggio_suggestions, asked for one chord in a named key."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.parsing import chord_or_none, parse_chord
from probes.common.reading import find
from probes.improvisation.rules import (
    ALTERED_CONVENTION,
    intervals_of,
    judge_arpeggio,
    judge_scale,
    semitones_of,
)
from reference.chords import Chord
from reference.improvisation import Role, chord_scales, modes_in_key, role
from reference.keys import KEYS, Key
from reference.notes import Note
from reference.numerals import Numeral, numeral_of, parse_numerals
from reference.scales import Scale

TOOL = "GaArpeggioSuggestionsTool.GaArpeggioSuggestions"
_PROGRESSIONS = (
    ("Am F C G Dm7 G7 Cmaj7 CM7 A Dm Bb", "C major"),
    ("A7 E7 D7", "A major"),
    ("Am Dm E7", "A minor"),
    ("Am Dm E7", "Am"),
)
_FOREIGN = {"major": "I7 VI iv bVII bvi", "minor": "V7 IV bII"}
_NO_NUMERAL = ("chromatic", "secondary")


@cache
def _question(case: str) -> tuple[str, Chord, Key]:
    symbol, found, key = case.partition(" in ")
    if not found:
        raise ValueError("expected a chord, the word in, and a key")
    return symbol, parse_chord(symbol), Key.parse(key)


@cache
def _degree(root: Note, key: Key) -> int | None:
    return next((index for index, note in enumerate(key.notes) if note.pc == root.pc), None)


def _in_every_key(*, sevenths: bool) -> Iterator[str]:
    for key in KEYS:
        foreign = [numeral.chord(key) for numeral in parse_numerals(_FOREIGN[key.mode])]
        chords = [*key.triads, *(key.sevenths if sevenths else ()), *foreign]
        yield from (f"{chord} in {key}" for chord in chords if abs(chord.root.accidental) < 2)
        if key.mode == "major":
            yield f"{key.tonic}M7 in {key}"


class _Suggestion(MusicProbe):
    source = 'Wikipedia, "Chord-scale system"'
    featured = tuple(f"{chord} in {key}" for chords, key in _PROGRESSIONS for chord in chords.split())

    def cases(self) -> Iterable[str]:
        return _in_every_key(sevenths=True)

    def ask(self, ga: Ga, case: str) -> Any:
        symbol, _, key = case.partition(" in ")
        return ga.call(self.target, [symbol], key)

    def read(self, reply: str, case: str) -> Answer:
        (suggestion,) = json.loads(reply)["suggestions"]
        return DECLINED if suggestion["scaleDegree"] == "?" else self.facts(suggestion)

    def facts(self, suggestion: dict[str, str]) -> Answer:
        raise NotImplementedError

    def of_degree(self, symbol: str, key: Key, degree: int) -> Answer:
        """What a tool says that looks at nothing but the degree."""
        raise NotImplementedError

    def axes(self, case: str) -> tuple[str, str] | None:
        _, chord, key = _question(case)
        return str(key), str(numeral_of(chord, key))

    def goes_by_degree(self, row: Row, *, parallel: bool = False) -> bool:
        symbol, chord, key = _question(row.input)
        key = key.parallel if parallel else key
        degree = _degree(chord.root, key)
        return degree is not None and bool(row.actual == self.of_degree(symbol, key, degree))

    @explains("arpeggio-tool-short-minor-key")
    def answer_of_the_major_key(self, row: Row) -> bool:
        short = _question(row.input)[2].mode == "minor" and not row.input.endswith(" minor")
        return short and self.goes_by_degree(row, parallel=True)

    @explains("arpeggio-tool-ignores-quality")
    def answer_of_the_degree(self, row: Row) -> bool:
        return self.goes_by_degree(row)


class ToolArpeggio(_Suggestion):
    """The tool's arpeggio

    The arpeggio must be a chord symbol that outlines the chord. A triad of the key may also get the key's
    seventh chord on the same root, as Am gets Am7 in C major.
    """

    target = TOOL
    convention = ALTERED_CONVENTION
    tolerates = ("respelling",)

    def facts(self, suggestion: dict[str, str]) -> Answer:
        return find(r"^(\S+)(?: \(chromatic.*\))?$", suggestion["arpeggio"])[1]

    def expected(self, case: str) -> Answer:
        _, chord, key = _question(case)
        grown = (big for small, big in zip(key.triads, key.sevenths, strict=True) if small == chord)
        return " or ".join(map(str, (chord.without_bass(), *grown)))

    def right_answer(self, case: str) -> Answer:
        return self.expected(case).split()[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        arpeggio = chord_or_none(actual)
        if arpeggio is None:
            return Verdict.WRONG
        if arpeggio.sounds_like(parse_chord(expected.split()[-1])):
            return Verdict.OK
        return judge_arpeggio(_question(case)[1].without_bass(), arpeggio)

    def of_degree(self, symbol: str, key: Key, degree: int) -> Answer:
        return symbol + key.sevenths[degree].suffix

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        answers = [row.actual for row in rows if row.actual != DECLINED]
        broken = sum(chord_or_none(answer) is None for answer in answers)
        yield f"{broken} of the {len(answers)} arpeggios are not chord symbols."

    @explains("arpeggio-tool-appends-suffix")
    def two_suffixes(self, row: Row) -> bool:
        return bool(_question(row.input)[1].suffix) and self.goes_by_degree(row)


class ToolMode(_Suggestion):
    """The tool's mode

    The mode must hold every note of the chord, and the listed intervals must be that mode's. For a root from
    outside the key the tool may name no mode, but the notes that it lists must not contradict the chord.
    """

    target = TOOL
    convention = ALTERED_CONVENTION

    def facts(self, suggestion: dict[str, str]) -> Answer:
        mode = None if suggestion["mode"] == "depends on context" else suggestion["mode"]
        return {"mode": mode and mode.split(" (")[0], "notes": suggestion["notes"].replace(",", "")}

    def expected(self, case: str) -> Answer:
        return {"mode": (scale := _usual_scale(case)).type.name, "notes": intervals_of(scale)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return _judge_mode(case, actual["mode"], actual["notes"])

    def of_degree(self, symbol: str, key: Key, degree: int) -> Answer:
        mode = key.scale.mode(degree + 1)
        return {"mode": mode.type.name, "notes": intervals_of(mode)}

    @explains("arpeggio-tool-chromatic-major-third")
    def fixed_notes(self, row: Row) -> bool:
        _, chord, key = _question(row.input)
        return _degree(chord.root, key) is None and row.actual == {"mode": None, "notes": "R M2 M3 P5"}


@cache
def _usual_scale(case: str) -> Scale:
    _, chord, key = _question(case)
    in_key = sorted(modes_in_key(chord, key), key=lambda mode: mode.pcs != key.pcs)
    return (*in_key, *chord_scales(chord))[0]


def _judge_mode(case: str, mode: str | None, notes: str) -> Verdict:
    _, chord, key = _question(case)
    listed = semitones_of(notes)
    if mode is None:
        fitting = all(role(chord.root.pc + step, chord) != Role.OUTSIDE for step in listed)
        return ok_if(fitting and not chord.pcs <= key.pcs)
    scale = Scale.of(chord.root, mode)
    # Over a suspended chord the third may be left out.
    spare = {4} if chord.triad == "suspended" else set()
    if not set(scale.type.semitones) - spare <= set(listed) <= set(scale.type.semitones):
        return Verdict.WRONG
    return judge_scale(chord.without_bass(), scale)


class ToolNumeral(_Suggestion):
    """The tool's scale degree

    The numeral must name the chord's root and its triad: A in C major is VI or V/ii, never vi. The labels
    chromatic and secondary are right for a chord with a note from outside the key, and for no other.
    """

    target = TOOL
    source = "Open Music Theory, Roman Numerals"

    def cases(self) -> Iterable[str]:
        return _in_every_key(sevenths=False)

    def facts(self, suggestion: dict[str, str]) -> Answer:
        return suggestion["scaleDegree"]

    def expected(self, case: str) -> Answer:
        _, chord, key = _question(case)
        return str(numeral_of(chord, key, "key"))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        _, chord, key = _question(case)
        if actual in _NO_NUMERAL:
            return ok_if(not chord.pcs <= key.pcs)
        any_triad = chord.triad in ("suspended", "power", "other")
        named = (one for one in Numeral.parse(actual).readings(key) if one.root.pc == chord.root.pc)
        return ok_if(any(any_triad or one.triad == chord.triad for one in named))

    def of_degree(self, symbol: str, key: Key, degree: int) -> Answer:
        return str(numeral_of(key.triads[degree], key, "key"))
