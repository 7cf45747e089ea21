"""The chords that GA suggests for going on."""

from collections.abc import Iterable, Iterator
from typing import Any

from harness import DECLINED, Answer, Ga, Row, Verdict, explains
from probes.analysis.corpus import ProgressionProbe, chords_of, in_every_key, keys_for, readings
from probes.analysis.replies import (
    CLOSURE,
    COMPLETE,
    ask_completion_closure,
    json_answer,
    key_in_text,
    suggestions,
)
from probes.common.judges import graded, worst
from probes.common.parsing import key_of
from reference.chords import Chord
from reference.notes import COMMON_ROOTS


def _answer(key: str, pairs: Iterable[tuple[str, str]]) -> Answer:
    """Each numeral and chord once, as `V=G`."""
    return {"key": key, "chords": list(dict.fromkeys(f"{numeral}={chord}" for numeral, chord in pairs))}


def _graded(answer: Answer) -> Iterator[tuple[Verdict, str, Chord]]:
    for pair in answer["chords"]:
        numeral, _, symbol = pair.partition("=")
        (chord,), meant = chords_of(symbol), readings(numeral, answer["key"])
        alike = [right for right in meant if right.sounds_like(chord)]
        named = chord in meant or any(abs(right.root.accidental) > 1 for right in alike)
        yield graded(same_sound=bool(alike), same_name=named), numeral, chord


class _Suggested(ProgressionProbe):
    source = "Open Music Theory, Roman Numerals"

    def expected(self, case: str) -> Answer:
        keys_for(case)
        return "the chord of each numeral"

    def right_answer(self, case: str) -> Answer:
        key = keys_for(case)[0]
        return _answer(key, [("V", str(readings("V", key)[0]))])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        verdicts = [verdict for verdict, _, _ in _graded(actual)]
        return worst(verdicts) if verdicts else Verdict.WRONG


class Completions(_Suggested):
    """The chords of ga_progression_completion

    Each suggested chord must be its numeral's in the key that the tool names, right or not, and be spelled as
    in that key. Which continuations are offered is a matter of taste, and the prose about them is not judged.
    """

    target = COMPLETE
    featured = ("C Am F", "C F Dm", "Am F Bdim", "Dm Bb F", "F# B C#")
    # Fewer suggestions are no worse.
    tolerates = ("dropped",)

    def cases(self) -> Iterable[str]:
        """Ending on each degree, since the last chord picks the suggestions."""
        major = ("I", "ii", "iii", "IV", "V", "vi", "vii°")
        minor = ("i", "ii°", "bIII", "iv", "v", "bVI", "bVII")
        return in_every_key(
            {"major": tuple(f"I vi {n}" for n in major), "minor": tuple(f"i bVI {n}" for n in minor)}
        )

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, case.split())

    def read(self, reply: str, case: str) -> Answer:
        if (answer := json_answer(reply)) is None:
            return DECLINED
        offers = [
            zip(each["function"].split("-"), each["chords"], strict=True) for each in answer["completions"]
        ]
        return _answer(answer["key"], (pair for offer in offers for pair in offer))

    @explains("completion-major-numeral-minor-chord")
    def minor_chord_for_a_capital_numeral(self, row: Row) -> bool:
        key = row.actual["key"]
        wrong = [
            (numeral, chord) for verdict, numeral, chord in _graded(row.actual) if verdict is Verdict.WRONG
        ]
        lowered = all(readings(numeral.lower(), key)[0].sounds_like(chord) for numeral, chord in wrong)
        return bool(wrong) and lowered and key_of(key).mode == "minor"

    @explains("completion-sharps-or-flats-by-tonic")
    def sharps_only_or_flats_only(self, row: Row) -> bool:
        signs = {chord.root.accidental for _, _, chord in _graded(row.actual)}
        return row.verdict is Verdict.SPELLING and (signs <= {0, 1} or signs <= {0, -1})


class ClosureCompletions(_Suggested):
    """The chords of domain.progressionCompletion

    The same rule for the closure: each chord must be the one that its label's numeral names in the stated
    key.
    """

    target = CLOSURE
    covers = ("domain.progressionCompletion",)
    featured = ("C Am F", "Am F C", "B G#m E")
    tolerates = ("dropped",)

    def cases(self) -> Iterable[str]:
        return in_every_key({"major": ("I vi IV",), "minor": ("i bVI bIII",)})

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_completion_closure(ga, case)

    def read(self, reply: str, case: str) -> Answer:
        if (key := key_in_text(reply)) is None:
            return DECLINED
        # A label goes on to the tonic, which is not among the chords.
        offers = [
            zip(numerals[: len(chords)], chords, strict=True) for chords, _, numerals in suggestions(reply)
        ]
        return _answer(key, (pair for offer in offers for pair in offer))

    @explains("closure-fixed-tonic-names")
    def roots_from_one_list(self, row: Row) -> bool:
        listed = all(chord.root in COMMON_ROOTS for _, _, chord in _graded(row.actual))
        return row.verdict is Verdict.SPELLING and listed
