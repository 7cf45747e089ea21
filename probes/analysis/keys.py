"""The one key that a tool names for a list of chords."""

from collections.abc import Iterable, Iterator
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.analysis.corpus import (
    CLOSES,
    ProgressionProbe,
    chords_of,
    holds_every_root,
    in_every_key,
    keys_for,
    sounds_among,
)
from probes.analysis.replies import (
    ANALYZE,
    BEST_GUESS,
    CLOSURE,
    COMPLETE,
    ask_completion_closure,
    key_in_json,
    key_in_text,
)
from probes.common.base import MusicProbe
from probes.common.judges import graded, ok_if
from probes.common.parsing import key_of
from reference.intervals import Interval, between
from reference.keys import Key
from reference.notes import COMMON_ROOTS, Note, spell


def _fits_the_roots_only(row: Row) -> bool:
    key, chords = key_of(row.actual), chords_of(row.input)
    return (
        row.verdict is Verdict.WRONG and key.tonic.pc == chords[0].root.pc and holds_every_root(key, chords)
    )


def _has_another_name(row: Row) -> bool:
    return row.verdict is Verdict.SPELLING and key_of(row.actual).tonic in COMMON_ROOTS


class _NamedKey(ProgressionProbe):
    featured = ("C F G C", "Dm7 G7 Cmaj7", "Am Dm E7 Am", "Am F C G", "Gb Cb Db Gb")

    def cases(self) -> Iterable[str]:
        return in_every_key(CLOSES)

    def expected(self, case: str) -> Answer:
        return keys_for(case)

    def right_answer(self, case: str) -> Answer:
        return keys_for(case)[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return graded(same_sound=sounds_among(actual, expected), same_name=actual in expected)


class BestGuess(_NamedKey):
    """The best guess of ga_key_from_progression

    The key must be that of the first chord, or hold as many of the chords as any, counting a minor key's
    raised degrees. A firm close, V7 to the tonic or V to a tonic that also began, leaves one key; otherwise
    all such keys are right. The key is named as its chords are spelled. The other candidates and the
    percentages are not judged.
    """

    target = BEST_GUESS

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, case.split())

    def read(self, reply: str, case: str) -> Answer:
        return key_in_json(reply, "bestGuess") or DECLINED

    @explains("key-tool-ignores-qualities")
    def key_on_the_first_root(self, row: Row) -> bool:
        return _fits_the_roots_only(row)

    @explains("key-tool-fixed-tonic-names")
    def enharmonic_key(self, row: Row) -> bool:
        return _has_another_name(row)


class _ClosureKey(_NamedKey):
    def read(self, reply: str, case: str) -> Answer:
        return key_in_text(reply) or DECLINED

    @explains("closure-key-ignores-qualities")
    def key_on_the_first_root(self, row: Row) -> bool:
        return _fits_the_roots_only(row)

    @explains("closure-fixed-tonic-names")
    def enharmonic_key(self, row: Row) -> bool:
        return _has_another_name(row)


class AnalyzedKey(_ClosureKey):
    """The key of ga_analyze_progression

    The rule is the same as for the best guess above. The numerals are judged further down.
    """

    target = ANALYZE
    covers = ("domain.analyzeProgression",)


class CompletionKey(_ClosureKey):
    """The key of ga_progression_completion

    The key that the suggestions are made in, by the same rule. They themselves are judged further down.
    """

    target = COMPLETE

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, case.split())

    def read(self, reply: str, case: str) -> Answer:
        return key_in_json(reply, "key") or DECLINED


class ClosureCompletionKey(_ClosureKey):
    """The key of domain.progressionCompletion

    This closure finds the key with its own copy of the search, and is held to the same rule.
    """

    target = CLOSURE
    covers = ("domain.progressionCompletion",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_completion_closure(ga, case)


def _transposition(case: str) -> tuple[str, str, Interval]:
    """The chords as given, the chords moved, and the interval."""
    chords, _, name = case.partition(" up ")
    interval = Interval.parse(name)
    return chords, spell(chord + interval for chord in chords_of(chords)), interval


class _Transposed(MusicProbe):
    source = "Equal temperament: every key is every other, moved"
    featured = ("C Am Dm G up M3", "Bdim C F G up M3")
    tolerates = ("respelling",)

    def cases(self) -> Iterator[str]:
        for chords in ("C Am Dm G", "Am G F E", "Bdim C F G", "F Bdim Em Am"):
            yield from (f"{chords} up {between(Note('C'), root)}" for root in COMMON_ROOTS[1:])

    def expected(self, case: str) -> Answer:
        return f"the same key, up {_transposition(case)[2]}"

    def right_answer(self, case: str) -> Answer:
        return [keys_for(chords)[0] for chords in _transposition(case)[:2]]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(len(actual) == 2 and self._moved(case, actual).sounds_like(key_of(actual[1])))

    def _moved(self, case: str, actual: Answer) -> Key:
        key = key_of(actual[0])
        return Key(key.tonic + _transposition(case)[2], key.mode)

    def _tie_falls_otherwise(self, row: Row) -> bool:
        sides = zip(row.actual, _transposition(row.input)[:2], strict=True)
        return all(holds_every_root(key_of(key), chords_of(chords)) for key, chords in sides)


class BestGuessTransposed(_Transposed):
    """The best guess, transposed

    Whichever key is named, moving every chord by an interval must move that key by the same interval. GA's
    column has the key before and after. Spelling is not judged.
    """

    target = BEST_GUESS

    def ask(self, ga: Ga, case: str) -> Any:
        return [ga.call(self.target, chords.split()) for chords in _transposition(case)[:2]]

    def read(self, reply: Any, case: str) -> Answer:
        before, after = (key_in_json(each, "bestGuess") for each in reply)
        return [before, after] if before and after else DECLINED

    @explains("key-tool-ignores-qualities")
    def tie_between_keys_that_hold_the_roots(self, row: Row) -> bool:
        return self._tie_falls_otherwise(row)


class AnalyzedKeyTransposed(_Transposed):
    """The analyzed key, transposed

    The same relation for ga_analyze_progression: the key must move with the chords.
    """

    target = ANALYZE

    def ask(self, ga: Ga, case: str) -> Any:
        return [ga.call(self.target, chords) for chords in _transposition(case)[:2]]

    def read(self, reply: Any, case: str) -> Answer:
        before, after = map(key_in_text, reply)
        return [before, after] if before and after else DECLINED

    @explains("closure-key-ignores-qualities")
    def tie_between_keys_that_hold_the_roots(self, row: Row) -> bool:
        return self._tie_falls_otherwise(row)
