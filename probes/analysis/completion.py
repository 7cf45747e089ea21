"""The chords that GA suggests for going on."""

from collections.abc import Iterable, Iterator

from harness import Answer, Row, Verdict, explains
from probes.analysis.corpus import (
    ENDINGS,
    NUMERAL_SOURCE,
    OPENINGS,
    in_every_key,
    keys_for,
    progression_axes,
    readings,
)
from probes.common.base import MusicProbe
from probes.common.faults import failing, faultless
from probes.common.judges import graded, has_one_sign, stands_for
from probes.common.parsing import key_of, parse_chord
from probes.ga.closures.progression_completion import CompletionClosure
from probes.ga.tools.progression_completion import CompletionTool
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS


def _answer(key: str, pairs: Iterable[tuple[str, str]]) -> Answer:
    """Each numeral and chord once, as `V=G`."""
    return {"key": key, "chords": list(dict.fromkeys(f"{numeral}={chord}" for numeral, chord in pairs))}


def _graded(answer: Answer) -> Iterator[tuple[Verdict, str, Chord]]:
    """A key that nobody writes stands for its twin, so that mending its name faults no chord anew."""
    stated = key_of(answer["key"])
    key = next((str(key) for key in KEYS if stands_for(stated, key)), answer["key"])
    for pair in answer["chords"]:
        numeral, _, symbol = pair.partition("=")
        chord, meant = parse_chord(symbol), readings(numeral, key)
        alike = [right for right in meant if right.sounds_like(chord)]
        named = chord in meant or any(abs(right.root.accidental) > 1 for right in alike)
        yield graded(same_sound=bool(alike), same_name=named), numeral, chord


class _Suggested(MusicProbe):
    source = NUMERAL_SOURCE
    # Fewer suggestions are no worse.
    tolerates = ("dropped",)
    judge = faultless
    axes = progression_axes

    def actual(self, reply: CompletionTool | CompletionClosure, case: str) -> Answer:
        return _answer(reply.key, reply.offered)

    def expected(self, case: str) -> Answer:
        keys_for(case)
        return "the chord of each numeral"

    def right_answer(self, case: str) -> Answer:
        key = keys_for(case)[0]
        return _answer(key, [("V", str(readings("V", key)[0]))])

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        found = failing((numeral, verdict) for verdict, numeral, _ in _graded(actual))
        return found if actual["chords"] else ["none"]


class Completions(_Suggested):
    """The chords of ga_progression_completion

    Each suggested chord must be its numeral's in the key that the tool names, right or not, and be spelled as
    in that key. Which continuations are offered is a matter of taste.
    """

    asks = CompletionTool
    featured = ("C Am F", "C F Dm", "Am F Bdim", "Dm Bb F", "F# B C#")

    def cases(self) -> Iterable[str]:
        return in_every_key(ENDINGS)

    @explains("completion-major-numeral-minor-chord")
    def minor_chord_for_a_capital_numeral(self, row: Row) -> bool:
        if row.verdict is not Verdict.WRONG or key_of(key := row.actual["key"]).mode != "minor":
            return False
        wrong = [(n, chord) for verdict, n, chord in _graded(row.actual) if verdict is Verdict.WRONG]
        return bool(wrong) and all(readings(n.lower(), key)[0].sounds_like(chord) for n, chord in wrong)

    @explains("completion-sharps-or-flats-by-tonic")
    def sharps_only_or_flats_only(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and has_one_sign(c.root for _, _, c in _graded(row.actual))


class ClosureCompletions(_Suggested):
    """The chords of domain.progressionCompletion

    The same rule for the closure: each chord must be the one that its label's numeral names in the stated
    key.
    """

    asks = CompletionClosure
    featured = ("C Am F", "Am F C", "B G#m E")

    def cases(self) -> Iterable[str]:
        return in_every_key(OPENINGS)

    @explains("closure-fixed-tonic-names")
    def roots_from_one_list(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and all(
            c.root in COMMON_ROOTS for *_, c in _graded(row.actual)
        )
