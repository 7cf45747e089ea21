"""Whether a case got worse without crossing the line between passing and failing."""

from harness.model.answers import DECLINED, PASSING, Answer, Verdict, as_json_data
from harness.model.judging import verdict_of
from harness.model.notation import Notation
from harness.model.parts import Parts
from harness.model.probe import Probe
from harness.model.rows import Row

GAVE_UP = "a refusal in place of a right answer"
_WORSE = {
    (Verdict.SPELLING, Verdict.WRONG): "it sounded right before",
    (Verdict.SPELLING, Verdict.DECLINED): "it sounded right before",
    (Verdict.DECLINED, Verdict.WRONG): "a wrong answer in place of a refusal",
}


def refusals(answer: Answer) -> int:
    """An answer that is made of several replies may hold a refusal for each."""
    if isinstance(answer, dict | list):
        return sum(map(refusals, answer.values() if isinstance(answer, dict) else answer))
    return int(answer == DECLINED)


def worsening(probe: Probe | None, notation: Notation, old: Row, new: Row) -> str:
    """Why the new row is worse, or nothing. Both pass, or both fail."""
    if old.actual == new.actual:
        return ""
    if new.verdict in PASSING:
        gave_up = refusals(new.actual) > max(refusals(old.actual), refusals(new.expected))
        return GAVE_UP if gave_up else ""
    if new.verdict is Verdict.ERROR and old.verdict is not Verdict.ERROR:
        return "now an error"
    if old.verdict is Verdict.DECLINED and old.finding and new.finding not in (None, old.finding):
        return ""  # The refusal is mended, and had hidden another known defect.
    if old.verdict is not new.verdict:
        return _WORSE.get((old.verdict, new.verdict), "")
    if probe is None or old.input != new.input or not (old.answered and new.answered):
        return ""
    try:
        return "; ".join(sorted(_new_mistakes(probe, notation, old, new))[:3])
    except Exception:  # An answer of a shape that today's probe no longer gives accuses nobody.
        return ""


def _new_mistakes(probe: Probe, notation: Notation, old: Row, new: Row) -> set[str]:
    if (mistakes := probe.mistakes(new.input, new.actual)) is not None:
        known = set(probe.mistakes(old.input, old.actual) or ())
        return {f"newly at fault: {name}" for name in mistakes if name not in known}
    right = as_json_data(probe.right_answer(new.input))

    def trial(answer: Answer) -> Verdict:
        return verdict_of(probe, new.input, new.expected, answer)

    return set(Parts(notation).lost(right, old.actual, new.actual, trial))
