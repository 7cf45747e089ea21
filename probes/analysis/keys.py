"""The one key that a tool names for a list of chords."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from harness import DECLINED, Adapter, Answer, Row, Verdict, explains
from probes.analysis.corpus import (
    AS_PEOPLE_WRITE,
    CLOSES,
    KEY_SOURCE,
    MOVED,
    has_only_plain_triads,
    in_every_key,
    keys_for,
    played,
    progression_axes,
    swept,
)
from probes.analysis.fitting import is_triad_of, sounds_among
from probes.common.base import MusicProbe
from probes.common.faults import failing, faultless, unmet
from probes.common.hooks import fact, first_expected, of_input, shown_by
from probes.common.inputs import chords_of, two_parts
from probes.common.judges import graded
from probes.common.parsing import key_of
from probes.ga.closures.analyze_progression import AnalyzeProgression
from probes.ga.closures.progression_completion import CompletionClosure
from probes.ga.skills.progression_completion import CompletionSkill
from probes.ga.tools.arpeggio_suggestions import InferredArpeggios
from probes.ga.tools.key_from_progression import KeyFromProgression
from probes.ga.tools.progression_completion import CompletionTool
from reference.intervals import Interval, between
from reference.keys import Key
from reference.notes import COMMON_ROOTS, Note, spell
from reference.progressions import is_diatonic


def _holds_every_root(key: str, chords: str) -> bool:
    return all(chord.root.pc in key_of(key).pcs for chord in played(chords))


def _fits_the_roots_only(row: Row) -> bool:
    if row.verdict is not Verdict.WRONG:
        return False
    on_first_root = key_of(row.actual).tonic.pc == played(row.input)[0].root.pc
    return on_first_root and _holds_every_root(row.actual, row.input)


def _is_key_of(row: Row, misread: str) -> bool:
    """The key holds the roots of a chart that differs from the one asked."""
    return row.verdict is Verdict.WRONG and misread != row.input and _holds_every_root(row.actual, misread)


def _takes_bridge_for_b(row: Row) -> bool:
    return _is_key_of(row, row.input.replace("Bridge", "B")) and not _fits_the_roots_only(row)


def _loses_signs(row: Row) -> bool:
    return _is_key_of(row, re.sub("[♭♯]", "", row.input)) and not _holds_every_root(row.actual, row.input)


def _has_another_name(row: Row) -> bool:
    return row.verdict is Verdict.SPELLING and key_of(row.actual).tonic in COMMON_ROOTS


class _NamedKey(MusicProbe):
    source = KEY_SOURCE
    featured: ClassVar[tuple[str, ...]] = (
        "C F G C",
        "Dm7 G7 Cmaj7",
        "Am Dm E7 Am",
        "Am F C G",
        "Gb Cb Db Gb",
    )
    actual = fact("key")
    expected = of_input(keys_for)
    judge = faultless
    axes = progression_axes
    right_answer = first_expected

    def cases(self) -> Iterable[str]:
        return (*in_every_key(CLOSES), *AS_PEOPLE_WRITE)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        """One wrong key is worse than another when it holds fewer of the chords."""
        verdict = graded(same_sound=sounds_among(actual, keys_for(case)), same_name=actual in keys_for(case))
        outside = {chord for chord in played(case) if not is_diatonic(chord, key_of(actual))}
        count = len(outside) if verdict is Verdict.WRONG else 0
        return failing([("key", verdict)]) + [f"{n + 1} outside the key" for n in range(count)]


class BestGuess(_NamedKey):
    """The best guess of ga_key_from_progression

    The key must be that of the first chord, or hold as many of the chords as any, counting a minor key's
    raised degrees. A firm close, V7 to the tonic or V to a tonic that also began, leaves one key; otherwise
    all such keys are right. The key is named as its chords are spelled.
    """

    asks = KeyFromProgression
    key_on_the_first_root = shown_by("key-tool-ignores-qualities", _fits_the_roots_only)
    enharmonic_key = shown_by("key-tool-fixed-tonic-names", _has_another_name)
    word_as_a_chord = shown_by("key-tool-word-is-chord", _takes_bridge_for_b)
    natural_roots = shown_by("key-tool-loses-sign", _loses_signs)


class AnalyzedKey(_NamedKey):
    """The key of ga_analyze_progression

    The rule is the same as for the best guess above. The numerals are judged further down.
    """

    asks = AnalyzeProgression
    key_on_the_first_root = shown_by("closure-key-ignores-qualities", _fits_the_roots_only)
    enharmonic_key = shown_by("closure-fixed-tonic-names", _has_another_name)
    word_as_a_chord = shown_by("dsl-parser-stops-early", _takes_bridge_for_b)


_CLOSURE_SYMPTOMS = AnalyzedKey.key_on_the_first_root, AnalyzedKey.enharmonic_key, AnalyzedKey.word_as_a_chord


class CompletionKey(_NamedKey):
    """The key of ga_progression_completion

    The key that the suggestions are made in, by the same rule. They themselves are judged further down.
    """

    asks = CompletionTool
    key_on_the_first_root, enharmonic_key, word_as_a_chord = _CLOSURE_SYMPTOMS


class ClosureCompletionKey(_NamedKey):
    """The key of domain.progressionCompletion

    This closure finds the key with its own copy of the search, and is held to the same rule.
    """

    asks = CompletionClosure
    key_on_the_first_root, enharmonic_key, word_as_a_chord = _CLOSURE_SYMPTOMS


class ArpeggioKey(_NamedKey):
    """The key that ga_arpeggio_suggestions infers

    Given no key, the tool finds one from the chords, and is held to the same rule.
    """

    asks = InferredArpeggios
    key_on_the_first_root, enharmonic_key = _CLOSURE_SYMPTOMS[:2]
    cases = swept({"major": ("I IV V I",), "minor": ("i bVI bIII bVII",)})


class CompletionSkillKey(_NamedKey):
    """The key of ProgressionCompletionSkill

    The skill finds a key itself, gives its model that key's chords to choose from, and names it in its
    evidence. It is held to the same rule. The model is replaced by one that says nothing.
    """

    asks = CompletionSkill
    wording = "Which next chord suits {}?"
    featured = ("C F G C", "Am F C G", "F Bb C F", "Dm Gm A Dm")

    def cases(self) -> Iterable[str]:
        return filter(has_only_plain_triads, in_every_key(CLOSES))

    @explains("completion-skill-key-by-alphabet")
    def earlier_in_the_alphabet(self, row: Row) -> bool:
        if not row.answered:
            return False
        held = [sum(is_triad_of(c, key) for c in played(row.input)) for key in (row.actual, row.expected[0])]
        return bool(held[0] >= held[1] and row.actual < min(row.expected))


def _interval(case: str) -> Interval:
    return Interval.parse(two_parts(case, "up")[1])


def _before_and_after(case: str) -> tuple[str, str]:
    chords = two_parts(case, "up")[0]
    return chords, spell(chord + _interval(case) for chord in chords_of(chords))


def _is_a_tie(row: Row) -> bool:
    if not row.answered or len(row.actual) != 2:
        return False
    return all(map(_holds_every_root, row.actual, _before_and_after(row.input)))


class _Transposed(MusicProbe):
    source = "Equal temperament: every key is every other, moved"
    featured = ("C Am Dm G up M3", "Bdim C F G up M3")
    inputs = tuple(f"{line} up {between(Note('C'), root)}" for line in MOVED for root in COMMON_ROOTS[1:])
    tolerates = ("respelling",)
    judge = faultless

    def question(self, case: str) -> list[Adapter]:
        return list(map(self.asks, _before_and_after(case)))

    def actual(self, reply: Sequence[KeyFromProgression | AnalyzeProgression], case: str) -> Answer:
        keys = [side.read(lambda answered: answered.key) for side in reply]
        return DECLINED if DECLINED in keys else keys

    def expected(self, case: str) -> Answer:
        _before_and_after(case)
        return f"the same key, up {_interval(case)}"

    def right_answer(self, case: str) -> Answer:
        return [keys_for(chords)[0] for chords in _before_and_after(case)]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        before, *after = map(key_of, actual)
        moved = Key(before.tonic + _interval(case), before.mode)
        return unmet({"moves": len(after) == 1 and moved.sounds_like(after[0])})


class BestGuessTransposed(_Transposed):
    """The best guess, transposed

    Whichever key is named, moving every chord by an interval must move that key by the same interval. GA's
    column has the key before and after. Spelling is not judged.
    """

    asks = KeyFromProgression
    tie_between_keys_that_hold_the_roots = shown_by("key-tool-ignores-qualities", _is_a_tie)


class AnalyzedKeyTransposed(_Transposed):
    """The analyzed key, transposed

    The same relation for ga_analyze_progression: the key must move with the chords.
    """

    asks = AnalyzeProgression
    tie_between_keys_that_hold_the_roots = shown_by("closure-key-ignores-qualities", _is_a_tie)
