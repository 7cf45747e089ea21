"""Reckoning with accidentals, letters, pitches and intervals."""

from collections.abc import Iterable
from itertools import pairwise

from harness import Answer
from probes.common.operations import Operations, Rule, shown_in, signs_between
from probes.common.reading import names, usual_names
from probes.ga.library.interval_operations import IntervalOperation, SemitoneOperation
from probes.ga.library.note_operations import LetterOperation, PitchOperation, SignOperation
from probes.intervals.hooks import INTERVAL_SOURCE, NOTES_SOURCE, PITCH_SOURCE
from reference.accidentals import read_accidental
from reference.intervals import Interval, between
from reference.notes import LETTERS, Note, Pitch, parse_notes
from reference.voice_leading import pc_distance

_SIGNS = {"triple flat": -3, "double flat": -2, "flat": -1, "natural": 0, "sharp": 1, "double sharp": 2}
# Helmholtz's names, from the octave of C-1 up.
_OCTAVES = (
    "double contra",
    "sub contra",
    "contra",
    "great",
    "small",
    *(f"{count} line" for count in ("one", "two", "three", "four", "five", "six")),
)
_STEPS = {"H": 1, "S": 1, "W": 2, "T": 2}
_QUALITIES = {"dd": "dd5", "d": "d5", "m": "m3", "P": "P5", "M": "M3", "A": "A4", "AA": "AA4"}


def _neighbours(value: int) -> Answer:
    return {"below": value - 1, "above": value + 1}


def _letter_above(letter: str, steps: int) -> str:
    return LETTERS[(LETTERS.index(letter) + steps) % 7]


def _with_sign(letters: str, sign: str) -> list[str]:
    return [letter + sign for letter in letters.split()]


def _both_names(pc: int) -> str:
    return "/".join(dict.fromkeys(names(Note.from_pc(pc, flats=flats) for flats in (False, True))))


def _interval_class(*pair: str) -> int:
    return pc_distance(*(Note.parse(name).pc for name in pair))


def _every_note(kind: str) -> list[str]:
    sides = {"sharp": [False], "flat": [True], "spelled": [False, True]}[kind]
    return list(dict.fromkeys(names(Note.from_pc(pc, flats=flats) for flats in sides for pc in range(12))))


def _has_every_note(expected: list[str], actual: list[str]) -> bool:
    """The notes that only remote keys have may be there too."""
    return len(set(actual)) == len(actual) and set(actual) - {"Cb", "Fb", "E#", "B#"} == set(expected)


def _above_c(semitones: Iterable[int]) -> list[str]:
    return usual_names({step % 12 for step in semitones})


class SignArithmetic(Operations):
    """Reckoning with accidentals

    A sharp adds a semitone and a flat takes one away. Results are given in semitones, or as the signs.
    """

    asks = SignOperation
    source = NOTES_SOURCE
    featured = ("semitones of: double flat", "sum: b, ##", "difference: ##, #")
    rules = {
        "semitones of": Rule((_SIGNS | {"triple sharp": 3}).get, *_SIGNS, "triple sharp"),
        "semitones of the sharp sign": Rule(_SIGNS.get, "sharp", "double sharp"),
        "semitones of the flat sign": Rule(_SIGNS.get, "flat", "double flat", "triple flat"),
        "written": Rule(str, "bbb", "bb", "b", "#", "##", "###"),
        "written as a sharp sign": Rule(str, "#", "##"),
        "written as a flat sign": Rule(str, "b", "bb", "bbb"),
        "read": Rule(read_accidental, "b", "𝄫♭", "♯𝄪"),
        "opposite": Rule(lambda s: dict.fromkeys(("negated", "inverted"), -read_accidental(s)), "b", "##"),
        "neighbours": Rule(lambda sign: _neighbours(read_accidental(sign)), "b", "##"),
        "sum": Rule(lambda a, b: read_accidental(a) + read_accidental(b), "b, ##", "b, bb"),
        "difference": Rule(lambda a, b: read_accidental(a) - read_accidental(b), "b, ##", "##, #"),
    }


class LetterArithmetic(Operations):
    """Reckoning with letters and notes

    The seven letters go round, and an interval's number counts both ends. A list of every note has each of
    the twelve pitch classes once under its plain name. The input `run of letters: A, 4` asks for four letters
    from A.
    """

    asks = LetterOperation
    featured = ("neighbours: B", "number between: C, E", "sharpened: F C, ##")
    source = NOTES_SOURCE
    rules = {
        "neighbours": Rule(lambda n: {"below": _letter_above(n, -1), "above": _letter_above(n, 1)}, *"CFB"),
        "up by": Rule(lambda letter, size: _letter_above(letter, int(size) - 1), "C, 3", "A, 5", "E, 8"),
        "number between": Rule(lambda a, b: between(Note(a), Note(b)).number, "C, E", "A, F", "B, C"),
        "run of letters": Rule(lambda n, count: [_letter_above(n, k) for k in range(int(count))], "A, 4"),
        "with signs": Rule(lambda ns: {"sharp": _with_sign(ns, "#"), "flat": _with_sign(ns, "b")}, "D G A"),
        "sharpened": Rule(_with_sign, "F C, ##"),
        "flattened": Rule(_with_sign, "B E, bb"),
        "interval class": Rule(_interval_class, "C, G", "Eb, D"),
        "chromatic note": Rule(lambda name: _both_names(Note.parse(name).pc), "Gb", "E#"),
        "every note": Rule(_every_note, "sharp", "flat", "spelled", fits=_has_every_note),
    }
    one_short = shown_in(
        "letter-run-one-short", "run of letters", lambda row: row.actual == row.expected[:-1]
    )


def _midi_facts(number: str) -> Answer:
    pitch = Pitch.from_midi(int(number))
    return {
        "note": str(pitch.note),
        "pitch": str(pitch),
        "both names": _both_names(pitch.pc),
        "octave": pitch.octave,
    }


def _respelled(name: str) -> Answer:
    midi = Pitch.parse(name).midi
    return {"sharp": str(Pitch.from_midi(midi)), "flat": str(Pitch.from_midi(midi, flats=True)), "MIDI": midi}


class PitchArithmetic(Operations):
    """Reckoning with pitches, MIDI numbers and octaves

    MIDI numbers count semitones from C-1 at 0 to G9 at 127. Middle C is in the one-line octave, number 4.
    """

    asks = PitchOperation
    featured = ("MIDI number: 61", "respelled: A#2", "name of octave: 4")
    source = f'{PITCH_SOURCE}; Wikipedia, "Helmholtz pitch notation"'
    rules = {
        "MIDI number": Rule(_midi_facts, "0", "59", "61", "127"),
        "pitch of": Rule(lambda midi: str(Pitch.from_midi(int(midi))), "40", "70"),
        "neighbours": Rule(lambda midi: _neighbours(int(midi)), "1", "126"),
        "moved": Rule(lambda midi, by: {"down": int(midi) - int(by), "up": int(midi) + int(by)}, "60, 7"),
        "is a MIDI number": Rule(lambda midi: 0 <= int(midi) < 128, "-1", "0", "127", "128"),
        "range of": Rule(
            {"MIDI": {"lowest": 0, "highest": 127}, "octaves": {"lowest": -1, "highest": 9}}.get,
            "MIDI",
            "octaves",
        ),
        "respelled": Rule(_respelled, "C#4", "A#2", "B3"),
        "order of pitches": Rule(
            lambda *pair: signs_between(*(Pitch.parse(name).midi for name in pair)),
            "B3, C4",
            "E4, E2",
            "G3, G3",
        ),
        "order of MIDI numbers": Rule(
            lambda *pair: signs_between(*map(int, pair)), "59, 60", "64, 40", "55, 55"
        ),
        "octave called": Rule(lambda name: _OCTAVES.index(name) - 1, *_OCTAVES),
        "name of octave": Rule(
            lambda number: f"{_OCTAVES[int(number) + 1].replace(' ', '-')} ({number})",
            *names(range(-1, 10)),
            fits=lambda expected, actual: actual in (expected, *expected.strip(")").split(" (")),
        ),
        "neighbouring octaves": Rule(lambda number: _neighbours(int(number)), "0", "8"),
    }


def _both(value: Answer) -> Answer:
    return {"number": value, "interval": value}


def _steps(scale: str) -> list[int]:
    notes = parse_notes(scale)
    return [between(low, high).semitones for low, high in pairwise((*notes, notes[0]))]


class SemitoneArithmetic(Operations):
    """Reckoning with semitones

    A half step (H or S) is one semitone, a whole step (W or T) two, and an octave twelve. The steps of a
    scale lead round to its first note.
    """

    asks = SemitoneOperation
    featured = ("steps of: C D E F G A B", "notes above C: 0 3 7 10", "within the octave: 14")
    source = INTERVAL_SOURCE
    rules = {
        "read": Rule(lambda text: _both(_STEPS.get(text) or int(text)), *_STEPS, "7", "-3"),
        "written": Rule(_both, "7"),
        "octaves": Rule(lambda count: 12 * int(count), "1", "2", "-1"),
        "the other way": Rule(lambda size: _both(-int(size)), "5", "-2"),
        "neighbours": Rule(lambda size: _neighbours(int(size)), "0", "11"),
        "sum": Rule(lambda a, b: int(a) + int(b), "7, 7", "4, -9"),
        "difference": Rule(lambda a, b: int(a) - int(b), "7, 3", "4, 9"),
        "order": Rule(lambda *pair: signs_between(*map(int, pair)), "3, 4", "12, 7", "6, 6"),
        "within the octave": Rule(lambda size: int(size) % 12, "7", "12", "14"),
        "notes above C": Rule(lambda sizes: _above_c(map(int, sizes.split())), "0 3 7 10"),
        "steps of": Rule(_steps, "C D E F G A B", "C Eb F G Bb", "D E F# A B"),
    }


def _quality(sign: str) -> Answer:
    interval = Interval.parse(_QUALITIES[sign])
    return {"name": "".join(interval.long_name.title().split()[:-1]), "inverted": interval.inversion.quality}


def _simple(name: str) -> Answer:
    interval = Interval.parse(name)
    facts = {"as a degree": interval.degree, "sign": interval.alteration or None}
    return {"written": name, **facts, "inverted": str(interval.inversion)}


def _semitones(intervals: str) -> list[int]:
    return [Interval.parse(name).semitones for name in intervals.replace(",", "").split()]


class IntervalArithmetic(Operations):
    """Reckoning with spelled intervals

    Unisons, fourths, fifths and octaves are perfect, and the others major or minor. Inverting swaps major
    with minor and augmented with diminished. Intervals are ordered by their semitones.
    """

    asks = IntervalOperation
    featured = ("quality: M", "qualities of a: 5", "notes above C: P1 m3 d5 d7")
    source = INTERVAL_SOURCE
    rules = {
        "quality": Rule(_quality, *_QUALITIES),
        "qualities of a": Rule(
            lambda size: list("dPA" if Interval(int(size)).is_perfect_kind else "dmMA"),
            *"12345678",
            fits=lambda expected, actual: set(expected) == set(actual) - {"dd", "AA"},
        ),
        "next number": Rule(lambda size: int(size) + 1, "1", "6"),
        "numbers from": Rule(lambda first, count: list(range(int(first), int(first) + int(count))), "2, 3"),
        "simple interval": Rule(_simple, "P1", "m3", "A4", "d5", "M6", "d7", "AA2", "dd4"),
        "compound interval": Rule(lambda name: {"written": name, "short name": name}, "m9", "A11"),
        "order": Rule(lambda *pair: signs_between(*_semitones(" ".join(pair))), "m3, M3", "P5, P4"),
        "notes above C": Rule(lambda intervals: _above_c(_semitones(intervals)), "P1 m3 d5 d7", "P1 M2 P5"),
        "list": Rule(
            lambda intervals: {"written": intervals, "length": len(intervals.split())}, "P1 M3 P5 m7"
        ),
    }
