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


def test_one_set_of_each_class_is_a_right_list(judged):
    assert judged("neighbors", "Eaug", skill(thirds([0], announced=1)))[1] == "ok"
    assert judged("neighbors", "Eaug", skill(thirds([0, 1], announced=2)))[1] == "wrong"


@pytest.mark.parametrize(
    ("prompt", "verdict"),
    [
        ("the vector for a minor triad", "ok"),
        ("the vector for an augmented chord", "wrong"),
        ("the vector for a dominant seventh chord", "wrong"),
        ("the vector for that thing", "unreadable"),
    ],
)
def test_an_example_may_name_a_type_of_chord(judged, prompt, verdict):
    assert judged("vector_examples", "x", vector_reply() | {"prompt": prompt})[1] == verdict


@pytest.mark.parametrize(("case", "verdict"), [("Eaug within 1", "ok"), ("Eaug within 2", "wrong")])
def test_the_tool_may_find_no_other_class(judged, case, verdict):
    assert judged("tool_neighbors", case, "There is no other set class that near.") == ([], verdict)


@pytest.mark.parametrize(
    "reply",
    [
        skill("Sorry, that chord is unknown here."),
        skill("Ask again.") | {"declined": True},
        skill("No.", 0.2),
    ],
)
@pytest.mark.parametrize("probe", ["neighbors", "neighbor_chords", "chord_vector"])
def test_a_new_refusal_is_declined(judged, probe, reply):
    assert judged(probe, "Dm7", reply | {"set": None}) == (DECLINED, "declined")


def test_a_chord_with_one_fault_less_has_no_new_mistake(catalog):
    probe = catalog.probe("similarity.chord_vector")
    triad, seventh, minor = (
        set(probe.mistakes("C7b9", probe.expected(read_as))) for read_as in ("C", "C7", "Cm7")
    )
    assert seventh < triad and not minor <= triad
