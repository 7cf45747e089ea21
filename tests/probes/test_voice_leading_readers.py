import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

SMOOTHEST = ("D | D | stays", "F | G | +2 (up)", "A | Bb | +1 (up)")
SHARP = (*SMOOTHEST[:2], "A | A# | +1 (up)")
ROUNDABOUT = ("D | Bb | -4 (down)", "F | D | -3 (down)", "A | G | -2 (down)")


def reply(total, voices, heading="Dm, Gm", confidence=1.0):
    table = "".join(f"| {number} | {voice} |\n" for number, voice in enumerate(voices, start=1))
    return {"text": f"{heading}: **{total} semitones**\n{table}", "confidence": confidence}


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("smoothest", "Dm to Gm", reply(3, SMOOTHEST), Verdict.OK),
        ("smoothest", "Dm to Gm", reply(2, SMOOTHEST), Verdict.WRONG),
        ("smoothest", "Dm to Gm", reply(9, ROUNDABOUT), Verdict.WRONG),
        ("smoothest", "Dm to Gm", reply(3, (*SMOOTHEST[:2], "A | Bb | rises")), Verdict.UNREADABLE),
        ("chords_read", "Dm to Gm", reply(3, SHARP), Verdict.OK),
        ("chords_read", "Dm to G", reply(3, SMOOTHEST), Verdict.WRONG),
        ("chords_read", "Dm to Gm", reply(0, (), confidence=0.1), Verdict.DECLINED),
        ("chords_read", "Dm to G13", reply(0, (), confidence=0.3), Verdict.OK),
        ("note_names", "Dm to Gm", reply(3, SHARP), Verdict.SPELLING),
        ("three_chords", "Dm to Gm to A", reply(3, SMOOTHEST), Verdict.WRONG),
        ("three_chords", "Dm to Gm to A", reply(3, SMOOTHEST, "Dm, Gm (A is left out)"), Verdict.OK),
        ("transforms", "H of C", {"found": ["Ab_min"], "cost": "3"}, Verdict.OK),
        ("transforms", "H of C", {"found": [], "cost": "3"}, Verdict.DECLINED),
        ("transforms", "H of C", {"found": ["Ab"], "cost": "3"}, Verdict.UNREADABLE),
        ("worked_examples", "D to G", {"VoiceMovement": {"Top": "A rises"}}, Verdict.UNREADABLE),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"voice_leading.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict
