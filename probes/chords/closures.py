"""A chord's parts from the DSL closures, through each of the tools that reach them."""

import json
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Row, Verdict, explains
from harness.system.errors import GaThrewError
from probes.common.base import MusicProbe
from probes.common.judges import judge_chord, ok_if, worst
from probes.common.parsing import chord_or_none
from probes.common.reading import find
from probes.common.symbols import beginnings_with_root, names_chord
from probes.readers.closure_chords import ClosureChordCauses, built_steps, semitones_of
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.keys import Key
from reference.notes import SPELLINGS

_SIGNS = {"major": "maj", "minor": "m", "diminished": "dim", "augmented": "aug", "suspended": "sus"}
_OVER_A_BASS = ("C/E", "Am7/G", "G7b9/D", "Bb/Ab", "D/F#")
_SOME_SUFFIXES = ("", "m", "dim", "aug", "sus4", "sus2", "6", "7", "maj7", "m7", "m7b5", "dim7", "9", "7b9")


def _symbol(root: str, sign: str, parts: Iterable[str], bass: str | None) -> str:
    """The fields written out as a symbol again."""
    suffix = sign + "".join(parts)
    return root + (f"({suffix})" if suffix[:1] in ("#", "b") else suffix) + (f"/{bass}" if bass else "")


def eval_closure(ga: Ga, name: str, arguments: dict[str, str]) -> Any:
    """The tool reports a missing closure and an exception as it does a refusal; they are told apart here."""
    reply = ga.call("DslEvalMcpTools.EvalClosure", name, arguments)
    code, message = (reply["Error"]["Code"], reply["Error"]["Message"]) if reply["Error"] else ("", "")
    if code in ("closure-not-found", "closure-not-exposed"):
        raise AbsentError(message)
    if code in ("closure-exception", "closure-timeout"):
        raise GaThrewError(code, message)
    return {key: reply[key] for key in ("ResultJson", "Error")}


def read_evaluated(reply: Any) -> Any:
    return DECLINED if reply["Error"] else json.loads(reply["ResultJson"])


def _steps_fit(symbol: str, steps: list[int]) -> bool:
    chord = Chord.parse(symbol).without_bass()
    return chord.accepts(chord.root.pc + step for step in steps)


class Parts(MusicProbe):
    """The parts from ga_parse_chord

    The root, quality, components and bass, written out again as a symbol, are the chord that was asked.
    """

    target = "GaDslTool.GaParseChord"
    covers = ("domain.parseChord",)
    source = 'Wikipedia, "Chord notation"'
    featured = ("Am7", "Cmaj9", "G7b9/D", "Bdim7", "C7sus4", "Cmadd9")

    def cases(self) -> Iterable[str]:
        yield from (f"Eb{row.suffix}" for row in QUALITIES)
        yield from (f"{root}m7" for root in SPELLINGS)
        yield from _OVER_A_BASS

    def read(self, reply: Any, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        parsed = json.loads(reply)
        sign = _SIGNS[parsed["quality"]] if parsed["quality"] else ""
        parts = [find(r"^(?:ext:|alt:)?(\S+)$", part)[1] for part in parsed["components"]]
        return _symbol(parsed["root"], sign, parts, parsed["bass"])

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual) if chord_or_none(actual) else Verdict.WRONG

    def claims(self, case: str) -> bool:
        return case[1:].lstrip("#b").partition("/")[0] in _SOME_SUFFIXES

    @explains("dsl-parser-stops-early")
    def cut_short(self, row: Row) -> bool:
        return any(names_chord(start, row.actual) for start in beginnings_with_root(row.input))


class Projection(ClosureChordCauses):
    """The fields from domain.projectChord

    Asked through ga_invoke_closure: the root, quality, components and bass make up the chord, `pc` is the
    root's pitch class, and the intervals, shown as semitones, are the chord's.
    """

    target = "GaDslTool.GaInvokeClosure"
    covers = ("domain.projectChord",)
    source = 'Wikipedia, "Chord notation"'
    featured = ("Am7", "Cmaj7", "Bm7b5", "C/E")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}m7" for root in SPELLINGS)
        yield from (f"F#{suffix}" for suffix in _SOME_SUFFIXES)
        yield from _OVER_A_BASS

    def ask(self, ga: Ga, case: str) -> Any:
        arguments = {"symbol": case, "fields": "root quality components bass pc intervals"}
        return ga.call(self.target, "domain.projectChord", json.dumps(arguments))

    def read(self, reply: Any, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        fields = r"^root=(\S+)  quality=(\w+)  components=\[(.*)\]  bass=(\S+)  pc=(\d+)  intervals=(.+)$"
        root, quality, parts, bass, pc, intervals = find(fields, reply).groups()
        # Here a symbol with no sign for its triad is called major too.
        sign = "" if quality in ("major", "dominant") else _SIGNS[quality]
        chord = _symbol(root, sign, parts.split(","), None if bass == "none" else bass)
        return {"chord": chord, "pc": int(pc), "steps": [semitones_of(name) for name in intervals.split()]}

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return {"chord": str(chord), "pc": chord.root.pc, "steps": [t.semitones for t in chord.quality.tones]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        sound = actual["pc"] == expected["pc"] and _steps_fit(case, actual["steps"])
        return worst([ok_if(sound), judge_chord(case, actual["chord"])])

    def misbuilt_symbols(self, row: Row) -> list[str]:
        rest_is_right = row.actual["pc"] == row.expected["pc"] and any(
            names_chord(start, row.actual["chord"]) for start in (row.input, *beginnings_with_root(row.input))
        )
        return [row.input] if rest_is_right and row.actual["steps"] == built_steps(row.input) else []


class EvaluatedIntervals(ClosureChordCauses):
    """A chord's intervals through ga_dsl_eval

    The intervals that domain.chordIntervals returns through the chatbot's tool, shown as semitones, are the
    chord's.
    """

    target = "DslEvalMcpTools.EvalClosure"
    covers = ("domain.chordIntervals",)
    source = 'Wikipedia, "Chord notation"'

    def cases(self) -> Iterable[str]:
        return (f"Bb{suffix}" for suffix in _SOME_SUFFIXES)

    def ask(self, ga: Ga, case: str) -> Any:
        return eval_closure(ga, "domain.chordIntervals", {"symbol": case})

    def read(self, reply: Any, case: str) -> Answer:
        names = read_evaluated(reply)
        return DECLINED if names == DECLINED else [semitones_of(name) for name in names]

    def expected(self, case: str) -> Answer:
        return [tone.semitones for tone in Chord.parse(case).quality.tones]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(_steps_fit(case, actual))

    def misbuilt_symbols(self, row: Row) -> list[str]:
        return [row.input] if row.actual == built_steps(row.input) else []


class OptionalArguments(MusicProbe):
    """Optional arguments through ga_dsl_eval

    domain.queryChords marks its three filters as optional. Without them it gives the key's seven triads.
    """

    target = "DslEvalMcpTools.EvalClosure"
    source = "The closure's own input schema; Open Music Theory, Roman Numerals"
    featured = ("C major", "G major", "A minor")

    def ask(self, ga: Ga, case: str) -> Any:
        key = Key.parse(case)
        return eval_closure(ga, "domain.queryChords", {"key": str(key.tonic), "scale": key.mode})

    def read(self, reply: Any, case: str) -> Answer:
        pairs = read_evaluated(reply)
        return DECLINED if pairs == DECLINED else [find(r"^\S+=(\S+)$", pair)[1] for pair in pairs]

    def expected(self, case: str) -> Answer:
        return [str(chord) for chord in Key.parse(case).triads]

    @explains("dsl-eval-demands-optional-arguments")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)
