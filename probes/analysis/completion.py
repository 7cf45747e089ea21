"""The chords that GA suggests for going on."""

from collections.abc import Iterator

from harness import Answer, Row, Verdict, explains
from probes.analysis.corpus import (
    ENDINGS,
    NUMERAL_SOURCE,
    OPENINGS,
    keys_for,
    played,
    progression_axes,
    swept,
)
from probes.analysis.fitting import readings
from probes.common.base import MusicProbe
from probes.common.faults import failing, faultless
from probes.common.hooks import as_typed, if_askable
from probes.common.judges import graded, has_one_sign, stands_for
from probes.common.parsing import key_of, parse_chord
from probes.ga.closures.progression_completion import CompletionClosure
from probes.ga.tools.progression_completion import CompletionTool
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS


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
    question = as_typed(played)
    expected = if_askable("the chord of each numeral")

    def actual(self, reply: CompletionTool | CompletionClosure, case: str) -> Answer:
        """Each numeral and chord once, as `V=G`."""
        pairs = (f"{numeral}={chord}" for numeral, chord in reply.offered)
        return {"key": reply.key, "chords": list(dict.fromkeys(pairs))}

    def right_answer(self, case: str) -> Answer:
        key = keys_for(case)[0]
        return {"key": key, "chords": [f"V={readings('V', key)[0]}"]}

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
    cases = swept(ENDINGS)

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
    cases = swept(OPENINGS)

    @explains("closure-fixed-tonic-names")
    def roots_from_one_list(self, row: Row) -> bool:
        return row.verdict is Verdict.SPELLING and all(
            c.root in COMMON_ROOTS for *_, c in _graded(row.actual)
        )
