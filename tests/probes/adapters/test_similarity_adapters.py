"""The similarity probes on replies written here in GA's shapes."""

import pytest

from harness import DECLINED
from harness.model.judging import Outcome, judge_outcome


@pytest.fixture
def judged(catalog):
    def row(probe, case, reply):
        found = judge_outcome(catalog.probes[f"similarity.{probe}"], case, Outcome("replied", reply))
        return found.actual, found.verdict

    return row


def skill(text, confidence=1.0, prompt=""):
    return {"prompt": prompt, "text": text, "confidence": confidence, "evidence": []}


def thirds(lows=range(8), cost="1.20", announced=8):
    rows = "".join(f"| `{{{low},{low + 4}}}` | `<0 0 0 1 0 0>` | 2 | {cost} |\n" for low in lows)
    return (
        f"**ICV neighbors of Eaug**\n- Source ICV: `<0 0 0 3 0 0>`\n- {announced} neighbors returned\n{rows}"
    )


def vector_reply(table=(0, 0, 1, 1, 1, 0)):
    rows = "".join(f"| ic{number} | x | {count} |\n" for number, count in enumerate(table, start=1))
    head = "**ICV of D**: `<0 0 1 1 1 0>`  (`[0, 0, 1, 1, 1, 0]`)\n- Pitch-class set: `{2, 6, 9}`\n"
    return skill(head + rows)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (thirds(), "ok"),
        (thirds(cost="1,20"), "ok"),
        (thirds(cost="0.60"), "wrong"),
        (thirds([0] * 8), "wrong"),
        (thirds(range(7), announced=7), "wrong"),
        (thirds((), announced=0), "wrong"),
        (thirds(range(7)), "unreadable"),
    ],
)
def test_the_rows_of_neighbours(judged, text, verdict):
    assert judged("neighbors", "Eaug", skill(text))[1] == verdict


def test_an_example_is_judged_by_the_chord_that_it_names(judged):
    assert judged("neighbor_examples", "x", skill(thirds(), prompt="around Eaug"))[1] == "ok"
    assert judged("neighbor_examples", "x", skill(thirds(), prompt="around E minor"))[1] == "wrong"
    assert judged("neighbor_examples", "x", skill("No.", 0.1)) == (DECLINED, "declined")


def test_every_printing_of_the_vector_counts(judged):
    assert judged("chord_vector", "D", vector_reply()) == (
        {"set": [2, 6, 9], "vector": "<0 0 1 1 1 0>"},
        "ok",
    )
    assert judged("chord_vector", "D", vector_reply((0, 0, 1, 1, 0, 1)))[1] == "wrong"
    assert judged("chord_vector", "Dm", vector_reply())[1] == "wrong"


def test_only_a_claimed_chord_must_be_answered(judged):
    assert judged("chord_vector", "Dm7", skill("No.", 0.1))[1] == "declined"
    assert judged("chord_vector", "D7sus4", skill("No.", 0.1))[1] == "ok"


@pytest.mark.parametrize(
    ("case", "reply", "verdict"),
    [
        ("Eaug within 2", "Head\n  <0 0 0 1 0 0>  Δ=2  Forte:2-4 [Name]", "ok"),
        ("Eaug within 2", "Head\n  <0 0 0 1 0 0>  Δ=1  Forte:2-4", "wrong"),
        ("Eaug within 2", "Head\n  <0 0 0 1 0 0>  Δ=2  Forte:2-5", "wrong"),
        ("Eaug within 2", "Head\n  <0 0 0 1 0 0>  Δ=2  Forte:2-4\n  other Δ=2", "unreadable"),
        ("Eaug within 2", "No neighbors within reach", "wrong"),
        ("Eaug within 1", "No neighbors within reach", "ok"),
        ("Eaug within 1", "Error: no", "declined"),
    ],
)
def test_the_tools_lines(judged, case, reply, verdict):
    assert judged("tool_neighbors", case, reply)[1] == verdict


@pytest.mark.parametrize(
    ("head", "argument", "verdict"),
    [("", "symbol", "ok"), ("", "count", "wrong"), ("  blocked_on: a tool\n", "count", "convention")],
)
def test_only_a_blocked_draft_may_have_arguments_of_its_own(judged, head, argument, verdict):
    reply = {"draft": f"{head}Arguments:\n\n- `{argument}`: text\n", "parameters": ["symbol"]}
    assert judged("draft_arguments", "ga_icv_neighbors", reply)[1] == verdict
