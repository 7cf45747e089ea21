import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

TRIAD, DIMINISHED = "<0 0 1 1 1 0>", "<0 0 2 0 0 1>"
C_TO_F = "shortest route from C to F"
UNDER = "are 0,4,7 and {} equivalent under {}?"


def skill(text, confidence=1.0):
    return {"text": text, "confidence": confidence}


def path(*steps):
    return skill("".join(f"| `{{{pcs}}}` | `{vector}` |\n" for pcs, vector in steps))


def triads(word):
    return skill(f"**{word}**\n" + f"ICV `{TRIAD}`, prime form `0 3 7`\n" * 2)


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("shortest_path", C_TO_F, path(("0,4,7", TRIAD), ("0,5,9", TRIAD)), Verdict.OK),
        ("shortest_path", C_TO_F, path(("0,4,7", TRIAD), ("0,3,7", TRIAD), ("0,5,9", TRIAD)), Verdict.WRONG),
        ("shortest_path", C_TO_F, path(("0,4,7", TRIAD), ("0,5,9", DIMINISHED)), Verdict.WRONG),
        ("shortest_path", C_TO_F, skill("No path found"), Verdict.WRONG),
        ("shortest_path", "shortest route from C to G7", skill("No path found"), Verdict.OK),
        ("equivalence", UNDER.format("0,3,7", "transposition"), triads("No"), Verdict.OK),
        ("equivalence", UNDER.format("0,3,7", "transposition"), triads("Yes"), Verdict.WRONG),
        ("equivalence", UNDER.format("0,3,7", "inversion"), triads("No"), Verdict.WRONG),
        ("equivalence", UNDER.format("2,6,9", "inversion"), triads("No"), Verdict.OK),
        ("equivalence", UNDER.format("2,6,9", "inversion"), triads("Yes"), Verdict.OK),
        ("forte_lookup", "5-20", {"prime": "0 1 3 7 8"}, Verdict.OK),
        ("forte_lookup", "5-20", {"prime": "0 1 5 6 8"}, Verdict.OK),
        ("forte_lookup", "5-20", {"prime": None}, Verdict.DECLINED),
        ("normal_form", "27E", {"ToNormalForm": "0 4 7"}, Verdict.OK),
        ("normal_form", "27E", {"ToNormalForm": "0 3 7"}, Verdict.WRONG),
        ("delta_in_words", "0 2 0 0 0 0", "+2 ic2 → wider", Verdict.OK),
        ("delta_in_words", "0 2 0 0 0 0", "+2 ic2 " + "→".encode().decode("cp1252"), Verdict.SPELLING),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"sets.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict
