import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

SMOOTHEST = ("D | D | stays", "F | G | +2 (up)", "A | Bb | +1 (up)")
SHARP = (*SMOOTHEST[:2], "A | A# | +1 (up)")
ROUNDABOUT = ("D | Bb | -4 (down)", "F | D | -3 (down)", "A | G | -2 (down)")


def reply(total, voices, heading="Dm, Gm", confidence=1.0):
    table = "".join(f"| {number} | {voice} |\n" for number, voice in enumerate(voices, start=1))
    return {"text": f"{heading}: a total of **{total} semitones**\n{table}", "confidence": confidence}


def transformed(mappings):
    return {"Mappings": mappings, "VoiceLeadingCost": "3"}


def example(top, analysis=""):
    voices = {"Top": top, "Middle": "F# to G (half step up)", "Low": "D → D (common tone)"}
    return {"entry": {"VoiceMovement": voices, "Analysis": analysis}}


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("smoothest", "Dm to Gm", reply(3, SMOOTHEST), Verdict.OK),
        ("smoothest", "Dm to Gm", reply(2, SMOOTHEST), Verdict.WRONG),
        ("smoothest", "Dm to Gm", reply(9, ROUNDABOUT), Verdict.WRONG),
        ("smoothest", "Dm to Gm", reply(3, (*SMOOTHEST[:2], "A | Bb | rises")), Verdict.UNREADABLE),
        ("smoothest", "Dm to Gm", reply(3, (*SMOOTHEST[:2], "A | Bb | +1 (down)")), Verdict.UNREADABLE),
        ("smoothest", "Dm to Gm", reply(3, ("D | D | 0", "F | G | +2", "A | **B♭** | +1 up")), Verdict.OK),
        ("chords_read", "Dm to Gm", reply(0, (), "Sorry, that is ambiguous"), Verdict.DECLINED),
        ("chords_read", "Dm to Gm", reply(3, SHARP), Verdict.OK),
        ("chords_read", "Dm to G", reply(3, SMOOTHEST), Verdict.WRONG),
        ("chords_read", "Dm to Gm", reply(0, (), confidence=0.1), Verdict.DECLINED),
        ("chords_read", "Dm to G13", reply(0, (), confidence=0.3), Verdict.OK),
        ("note_names", "Dm to Gm", reply(3, SHARP), Verdict.SPELLING),
        ("three_chords", "Dm to Gm to A", reply(3, SMOOTHEST), Verdict.WRONG),
        ("three_chords", "Dm to Gm to A", reply(3, SMOOTHEST, "Dm, Gm (A is left out)"), Verdict.OK),
        ("transforms", "H of C", transformed({"C_maj": "Ab_min"}), Verdict.OK),
        ("transforms", "H of C", transformed({"C#_maj": "A_min"}), Verdict.DECLINED),
        ("transforms", "H of C", transformed({"C_maj": "Ab"}), Verdict.UNREADABLE),
        ("worked_examples", "D to G", example("A rises"), Verdict.UNREADABLE),
        ("worked_examples", "D to G", example("A to B (step up)", "A single common tone"), Verdict.OK),
        ("worked_examples", "D to G", example("A to B (step up)", "No common tones"), Verdict.WRONG),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"voice_leading.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict
