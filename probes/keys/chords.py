"""The triads of a key, from the domain closures."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.common.judges import judge_chords, ok_if
from probes.common.parsing import key_of
from probes.common.reading import find, names
from probes.keys.base import FLAT_ROW, SHARP_ROW, EveryKey, from_row
from probes.keys.contextual import numerals
from reference.chords import Chord
from reference.intervals import Interval, between
from reference.keys import KEYS, Key
from reference.notes import Note

_QUALITIES = {"major": "", "minor": "m", "diminished": "dim", "augmented": "aug"}


def closure_names(key: Key, notes: Iterable[Note]) -> list[str]:
    """The names in the row that the tonic's sign picks: the symptom of CLOSURE_KEY_FROM_TWELVE_NAMES."""
    flats = key.tonic.accidental < 0 or key.tonic == Note("F")
    return from_row(notes, FLAT_ROW if flats else SHARP_ROW)


def read_chord_list(reply: str) -> list[str]:
    return names(Chord.parse(symbol) for symbol in reply.split(", "))


class DiatonicChords(EveryKey):
    """ga_diatonic_chords

    The triad on each degree of the major or natural minor scale, with its root spelled as in the key.
    """

    target = "GaDslTool.GaDiatonicChords"
    covers = ("domain.diatonicChords",)
    source = "Open Music Theory, Roman Numerals"
    featured = ("G major", "G minor", "F# major", "Gb major")

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, str(key_of(case).tonic), key_of(case).mode)

    def read(self, reply: str, case: str) -> Answer:
        return DECLINED if reply.startswith("Error:") else read_chord_list(reply)

    def expected(self, case: str) -> Answer:
        return names(key_of(case).triads)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chords(expected, actual)

    @explains("closure-key-from-twelve-names")
    def named_from_the_row(self, row: Row) -> bool:
        key = key_of(row.input)
        roots = closure_names(key, key.notes)
        return bool(
            row.actual == [root + triad.suffix for root, triad in zip(roots, key.triads, strict=True)]
        )


def _query(case: str) -> tuple[Key, str, str]:
    """The key, the closure's parameter and its value, from `G major: minor`, `...: has m3` or `...: ii`."""
    key, condition = case.split(": ")
    if condition.startswith("has "):
        return key_of(key), "hasInterval", condition.removeprefix("has ")
    if condition not in _QUALITIES and condition not in numerals(key_of(key).triads):
        raise ValueError(f"{condition!r} is neither a triad's quality nor a numeral of {key}")
    return key_of(key), "quality" if condition in _QUALITIES else "degree", condition


@cache
def _selection(case: str) -> dict[str, str]:
    key, parameter, value = _query(case)

    def fits(numeral: str, triad: Chord) -> bool:
        if parameter == "hasInterval":
            wanted = 6 if value == "TT" else Interval.parse(value).semitones
            return any(between(triad.root, note).semitones == wanted for note in triad.notes)
        return triad.suffix == _QUALITIES[value] if parameter == "quality" else numeral == value

    return {n: str(t) for n, t in zip(numerals(key.triads), key.triads, strict=True) if fits(n, t)}


def _same_chords(expected: dict[str, str], actual: dict[str, str]) -> bool:
    chords = judge_chords(list(expected.values()), list(actual.values()))
    return list(actual) == list(expected) and chords is not Verdict.WRONG


class QueryChords(EveryKey):
    """Filtering the triads of a key

    The result is the key's triads that have the quality, the interval above the root, or the numeral asked
    for. Their spelling is that of ga_diatonic_chords, and is judged there.
    """

    target = "GaDslTool.GaInvokeClosure"
    covers = ("domain.queryChords",)
    source = "Open Music Theory, Roman Numerals"
    featured = ("G major: minor", "G major: has m3", "A minor: ii°")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        for key in KEYS[::4]:
            conditions = (*_QUALITIES, *(f"has {name}" for name in ("m3", "M3", "P5", "TT", "m7")))
            yield from (f"{key}: {condition}" for condition in (*conditions, *numerals(key.triads)))

    def ask(self, ga: Ga, case: str) -> Any:
        key, parameter, value = _query(case)
        inputs = {"key": str(key.tonic), "scale": key.mode, parameter: value}
        return {"result": ga.call(self.target, "domain.queryChords", json.dumps(inputs))}

    def read(self, reply: Any, case: str) -> Answer:
        if reply["result"].startswith("Error:"):
            return DECLINED
        return [find(r"^[ivIV]+°?=\S+$", item)[0].split("=") for item in reply["result"].split(", ") if item]

    def expected(self, case: str) -> Answer:
        return list(_selection(case).items())

    def claims(self, case: str) -> bool:
        return True

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == len(expected) and _same_chords(dict(expected), dict(actual)))

    @explains("query-folds-interval-case")
    def major_for_minor(self, row: Row) -> bool:
        return (
            self.judge(row.input, self.expected(row.input.replace("has m", "has M")), row.actual)
            is Verdict.OK
        )
