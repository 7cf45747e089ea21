"""The sets probes on replies written here in GA's shapes."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga.tools.set_descriptions import EquivalenceExample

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


CARD = f"Pitch set: {{A, C, E}}\nICV: {TRIAD}\nForte: 3-11\nPrime form: 0 3 7\n"
MINOR_TRIADS = "[m] Cm C#m Dm Ebm Em Fm F#m Gm Abm Bbm Bm\n"
HEAD = f"Like Am (Forte 3-11, ICV {TRIAD}, prime 0 3 7)\n"


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("chord_to_set", "Am", CARD, Verdict.OK),
        ("chord_to_set", "Am", CARD.replace("3-11", "3-10"), Verdict.WRONG),
        ("chord_to_set", "Am", CARD + "Forte: 3-10", Verdict.UNREADABLE),
        ("chord_to_set", "Am", "That symbol is not supported.", Verdict.DECLINED),
        ("chord_set_name", "Am", CARD + "Scale: Minor Triad", Verdict.OK),
        ("chord_set_name", "Am", CARD + "Scale: Dominant Seventh", Verdict.WRONG),
        ("set_class_groups", "Am", HEAD + "[maj] C D\n" + MINOR_TRIADS, Verdict.OK),
        ("set_class_groups", "Am", HEAD + "[maj] C Dm\n" + MINOR_TRIADS, Verdict.WRONG),
        ("set_class_subs", "Am", HEAD + MINOR_TRIADS, Verdict.WRONG),
        ("set_class_subs", "Am", HEAD + MINOR_TRIADS + "[maj] C Db D Eb E F Gb G Ab A Bb B", Verdict.OK),
        ("delta_in_words", "0 2 0 0 0 0", "+2 ic2 (2 × a tone)", Verdict.OK),
    ],
)
def test_a_tools_text_gets_its_verdict(catalog, name, case, given, verdict):
    assert judge_outcome(catalog.probe(f"sets.{name}"), case, Outcome("replied", given)).verdict is verdict


@pytest.mark.parametrize(
    ("description", "said"),
    [
        ("Dm and F are NOT equivalent; Dm and Gm are (two of a kind).", {"Dm F": False, "Dm Gm": True}),
        ("Dm and F are equivalent (mirrored), and so are F# and B.", {"Dm F": True, "F# B": True}),
        ("D7 and F are not equivalent.", {"D7 F": False}),
        ("D7 and F are different.", {}),
    ],
)
def test_what_a_description_calls_equivalent(description, said):
    examples = EquivalenceExample.examples_in(description).items()
    assert {name: EquivalenceExample(name).given({"entry": it}).equivalent for name, it in examples} == said


@pytest.mark.parametrize(
    ("l1", "cost", "verdict"), [(4, "2.40", Verdict.OK), (4, "2,40", Verdict.OK), (3, "2.40", Verdict.WRONG)]
)
def test_the_measures_of_a_delta(catalog, l1, cost, verdict):
    text = f"Change: [0, 0, +1, −1, −1, +1]. L1 = {l1}, L2 = 2.000, cost = {cost}."
    reply = Outcome("replied", skill(text))
    assert judge_outcome(catalog.probe("sets.delta"), "distance from C to Bdim", reply).verdict is verdict
