"""The forms that a reader's answer takes, and what a right reading is in each."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, NamedTuple

from harness import DECLINED, Answer
from probes.common.parsing import chord_or_none, parse_chord
from probes.common.shown import note_names
from probes.common.symbols import has_steps, names_chord, right_readings, root_first, split_root, steps_of
from reference.chord_names import names_of
from reference.notes import spell


class Shape(NamedTuple):
    # The answer, from the adapter.
    actual: Callable[[Any], Answer]
    # The usual reading of a symbol.
    usual: Callable[[str], Answer]
    # Whether an answer is a right reading of a symbol.
    fits: Callable[[str, Answer], bool]
    # Where comparing part by part would mislead.
    mistakes: Callable[[str, Answer], Collection[str] | None] = lambda symbol, actual: None
    # Whether an answer has the bass of a slash chord, given as a pitch class.
    has_bass: Callable[[int, Answer], bool] = lambda bass, pcs: bass in pcs
    # The answer as a report prints it, for a symbol.
    shown: Callable[[str, Answer], Answer] = lambda symbol, actual: actual


@cache
def _usual_pcs(symbol: str) -> list[int]:
    chord = parse_chord(symbol)
    return root_first(chord.root.pc, chord.pcs)


@cache
def _has_pcs(symbol: str, pcs: tuple[int, ...], root: int | None = None) -> bool:
    chords = (chord for chord in right_readings(symbol) if root in (None, chord.root.pc))
    return len(set(pcs)) == len(pcs) and any(chord.accepts(pcs) for chord in chords)


def _usual_words(symbol: str) -> list[str]:
    return [str(parse_chord(symbol).without_bass())]


def _is_one_word(symbol: str, words: list[str]) -> bool:
    return len(words) == 1 and names_chord(symbol, words[0])


def _is_its_triad(symbol: str, words: list[str]) -> bool:
    chord, found = chord_or_none(symbol), chord_or_none(words[0]) if len(words) == 1 else None
    if chord is None or found is None:
        return False
    return found.root.pc == chord.root.pc and len(found.pcs) == 3 and found.pcs <= chord.allowed_pcs


def _is_over(bass: int, symbol: str) -> bool:
    return (parse_chord(symbol).bass or parse_chord(symbol).root).pc == bass


def _as_notes(symbol: str, pcs: list[int], root: int | None = None) -> str:
    """Another chord than the symbol's is spelled as itself: B D# F#, though Bb7 was asked."""
    chord = chord_or_none(symbol)
    if chord and (root == chord.root.pc or (root is None and chord.root.pc in pcs)):
        return note_names(sorted(pcs), str(chord))
    others = [other for other in names_of(pcs) if other.pcs == set(pcs) and root in (None, other.root.pc)]
    if others and len(others[0].notes) == len(pcs):
        return spell(others[0].notes)
    return " ".join(note_names([pc], symbol) for pc in pcs)


def _above_its_root(symbol: str, steps: list[int]) -> str:
    """A word that is no chord still starts with a letter."""
    root = (chord_or_none(symbol) or parse_chord(split_root(symbol)[0])).root.pc
    return _as_notes(symbol, [(root + step) % 12 for step in steps], root)


def _with_its_text(symbol: str, built: Answer) -> str:
    took = built.get("took", symbol)
    return _as_notes(symbol, built["pcs"]) + ("" if took == symbol else f" (it reads {took})")


def _wrong_pcs(symbol: str, built: Answer) -> list[str]:
    """The text is only there to tell the cause."""
    chord, pcs = chord_or_none(symbol), set(built["pcs"])
    return [str(pc) for pc in (chord.required_pcs - pcs) | (pcs - chord.allowed_pcs)] if chord else []


FROM_THE_ROOT = Shape(
    lambda reply: root_first(reply.pcs[0], reply.pcs),
    _usual_pcs,
    lambda symbol, pcs: bool(pcs) and _has_pcs(symbol, tuple(pcs), pcs[0]),
    shown=lambda symbol, pcs: _as_notes(symbol, pcs, pcs[0]),
)
IN_ANY_ORDER = Shape(
    lambda reply: reply.pcs,
    _usual_pcs,
    lambda symbol, pcs: _has_pcs(symbol, tuple(pcs)),
    shown=_as_notes,
)
# The pitch classes, beside the text that they were built from.
PCS_AND_TEXT = Shape(
    lambda reply: {"pcs": reply.pcs, "took": reply.taken},
    lambda symbol: {"pcs": sorted(_usual_pcs(symbol))},
    lambda symbol, built: _has_pcs(symbol, tuple(built["pcs"])),
    _wrong_pcs,
    lambda bass, built: bass in built["pcs"],
    _with_its_text,
)
STEPS = Shape(
    lambda reply: reply.steps,
    lambda symbol: steps_of(parse_chord(symbol)),
    lambda symbol, steps: any(has_steps(chord, steps) for chord in right_readings(symbol)),
    shown=_above_its_root,
)
SYMBOL = Shape(lambda reply: reply.symbol, str, names_chord, has_bass=_is_over)
# The symbols that were found in a text.
WORDS = Shape(lambda reply: reply.symbols or DECLINED, _usual_words, _is_one_word)
# For a user that needs only the triad, so that a reading may stop there.
TRIAD_WORDS = WORDS._replace(
    fits=lambda symbol, words: _is_one_word(symbol, words) or _is_its_triad(symbol, words)
)
