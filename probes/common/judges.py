"""Verdicts that tell a wrong pitch from a wrong name."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import Any

from harness import Verdict
from reference.chords import Chord
from reference.intervals import Interval
from reference.keys import Key
from reference.notes import Note, parse_notes

_BY_HARM = (Verdict.WRONG, Verdict.DECLINED, Verdict.SPELLING, Verdict.CONVENTION, Verdict.OK)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=_BY_HARM.index, default=Verdict.OK)


def graded(*, same_sound: bool, same_name: bool) -> Verdict:
    return Verdict.WRONG if not same_sound else Verdict.OK if same_name else Verdict.SPELLING


def ok_if(condition: bool) -> Verdict:
    return Verdict.OK if condition else Verdict.WRONG


def by(judge: Callable[[Any, Any], Verdict]) -> Callable[..., Verdict]:
    """A probe's `judge` from a function of the expected and the actual answer: `judge = by(judge_key)`."""
    return lambda probe, case, expected, actual: judge(expected, actual)


def by_input(judge: Callable[[str, Any], Verdict]) -> Callable[..., Verdict]:
    """As `by`, from a function of the input and the actual answer."""
    return lambda probe, case, expected, actual: judge(case, actual)


def passes_if(test: Callable[[str, Any], bool]) -> Callable[..., Verdict]:
    """As `by_input`, from a test: `judge = passes_if(names_chord)`."""
    return lambda probe, case, expected, actual: ok_if(test(case, actual))


def alike(meaning: Callable[[Any], object]) -> Callable[..., Verdict]:
    """A `judge` for answers that may be written in several ways: `judge = alike(pcs_of)`."""
    return lambda probe, case, expected, actual: ok_if(meaning(actual) == meaning(expected))


def right_or(nothing: object) -> Callable[..., Verdict]:
    """A `judge` for a fact that GA may leave out: `judge = right_or(None)`."""
    return lambda probe, case, expected, actual: ok_if(actual in (expected, nothing))


def judge_notes(expected: Sequence[str], actual: Sequence[str]) -> Verdict:
    """The same notes in the same order."""
    right, given = [Note.parse(name) for name in expected], [Note.parse(name) for name in actual]
    return graded(same_sound=[n.pc for n in right] == [n.pc for n in given], same_name=right == given)


def judge_chord(expected: str, actual: str) -> Verdict:
    right, given = Chord.parse(expected), Chord.parse(actual)
    # Cadd2 and Cadd9, or C/C and C, are spelled alike.
    mine, theirs = ((chord.root, chord.bass or chord.root, set(chord.notes)) for chord in (right, given))
    return graded(same_sound=right.sounds_like(given), same_name=mine == theirs)


def judge_chords(expected: Sequence[str], actual: Sequence[str]) -> Verdict:
    """The same chords in the same order."""
    return worst(map(judge_chord, expected, actual)) if len(expected) == len(actual) else Verdict.WRONG


def judge_chord_notes(chord: Chord, actual: Sequence[str]) -> Verdict:
    """Every required tone and no foreign one, in any order."""
    notes = [Note.parse(name) for name in actual]
    return graded(
        same_sound=chord.accepts(note.pc for note in notes), same_name=chord.accepts_spelling(notes)
    )


@cache
def judge_spelled_chord(symbol: str, chord: str, notes: str, degrees: str) -> Verdict:
    """The chord's name and its notes are the symbol's, and each degree leads to its note."""
    asked = Chord.parse(symbol)
    stated = [(asked.root + Interval.from_degree(degree)).pc for degree in degrees.split()]
    leads_to_notes = ok_if(stated == [note.pc for note in parse_notes(notes)])
    return worst([judge_chord(symbol, chord), judge_chord_notes(asked, notes.split()), leads_to_notes])


def are_spelled_from(notes: Iterable[Note], spellings: Collection[Note]) -> bool:
    """Each note is one of the spellings, or stands for one with a double accidental."""
    doubled = {note.pc for note in spellings if abs(note.accidental) > 1}
    return all(note in spellings or note.pc in doubled for note in notes)


def judge_key(expected: str, actual: str) -> Verdict:
    right, given = Key.parse(expected), Key.parse(actual)
    return graded(same_sound=right.sounds_like(given), same_name=right == given)


def judge_spelled_from(symbol: str, actual: Sequence[str]) -> Verdict:
    """As `judge_chord_notes`, but a double accidental may be simplified."""
    chord, notes = Chord.parse(symbol), [Note.parse(name) for name in actual]
    named = are_spelled_from(notes, chord.allowed_notes)
    return graded(same_sound=chord.accepts(note.pc for note in notes), same_name=named)


def one_of(expected: Collection[object], actual: object) -> Verdict:
    """Where `expected` lists every right answer."""
    return ok_if(actual in expected)


def has_one_sign(notes: Iterable[Note]) -> bool:
    """Single sharps only, or single flats only."""
    signs = {note.accidental for note in notes}
    return signs <= {0, 1} or signs <= {0, -1}


def same_sounding_key(expected: str, actual: str) -> Verdict:
    return ok_if(Key.parse(expected).sounds_like(Key.parse(actual)))


def stands_for(right: Key, given: Key) -> bool:
    """A key with more than seven signs may go by its enharmonic twin."""
    return given == right or (given.is_standard and not right.is_standard and given.sounds_like(right))
