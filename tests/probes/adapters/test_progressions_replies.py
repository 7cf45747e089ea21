import json

import pytest

from harness import DECLINED, Verdict
from harness.model.judging import Outcome, judge_outcome


@pytest.fixture
def row(catalog):
    return lambda name, case, reply: judge_outcome(
        catalog.probe(f"progressions.{name}"), case, Outcome("replied", reply)
    )


def vamp(dominant="E7", degree=7):
    steps = [("i", "Am", 0, [0, 4, 9]), ("iv", "Dm", 5, [2, 5, 9]), ("V7", dominant, degree, [2, 4, 8, 11])]
    fields = ("roman", "symbol", "degree", "pitchClasses")
    return json.dumps({"chords": [dict(zip(fields, step, strict=True)) for step in steps]})


VAMP = "minor-vamp in A minor"
REFUSAL = json.dumps({"error": "no"})
AM = {"diagram": "0-1-2-x-x-x", "midiNotes": [64, 60, 57]}
DM = {"diagram": "1-3-2-x-x-x", "midiNotes": [65, 62, 57]}
LOW_DM = {"diagram": "x-3-2-3-x-x", "midiNotes": [62, 57, 53]}
E7 = {"diagram": "0-3-1-x-x-x", "midiNotes": [64, 62, 56]}


def pairs(*found):
    return json.dumps({"pairs": [{"from": a, "to": b, "distance": d} for a, b, d in found]})


@pytest.mark.parametrize(
    ("name", "reply", "verdict"),
    [
        ("spelling", vamp(), Verdict.OK),
        ("spelling", vamp("Fb7"), Verdict.SPELLING),
        ("spelling", vamp("Em7"), Verdict.WRONG),
        ("spelling", REFUSAL, Verdict.DECLINED),
        ("spelling", '{"chords": []}', Verdict.UNREADABLE),
        ("pitches", vamp("Fb7"), Verdict.OK),
        ("pitches", vamp(degree=5), Verdict.WRONG),
        ("pitches", vamp().replace("roman", "numeral"), Verdict.UNREADABLE),
    ],
)
def test_generated_chords(row, name, reply, verdict):
    assert row(name, VAMP, reply).verdict is verdict


def test_only_a_listed_root_may_not_be_refused(row):
    assert row("roots", "canon in B♭", REFUSAL).verdict is Verdict.OK
    assert row("roots", "canon in Bb", REFUSAL).verdict is Verdict.DECLINED


def test_a_capped_length_passes(row):
    reply = {"count": 300, "last": ["Dm7", "G7", "Cmaj7"], "characters": 50_000}
    assert row("length", "ii-V-I 100000", reply).verdict is Verdict.OK
    assert row("length", "ii-V-I 6", reply).verdict is Verdict.WRONG


def test_a_first_pair_is_shown_from_the_low_string(row):
    judged = row("first_pair", "Am to Dm", pairs((AM, DM, 3)))
    assert (judged.actual["grips"], judged.verdict) == (["xxx210", "xxx231"], Verdict.OK)
    assert row("first_pair", "Am to Dm", pairs((AM, DM, 4))).unexplained
    assert row("first_pair", "Am to Dm", REFUSAL).actual == DECLINED


@pytest.mark.parametrize(("second_choice", "verdict"), [([], Verdict.WRONG), ([(DM, E7, 9)], Verdict.OK)])
def test_any_offered_pair_may_make_the_join(row, second_choice, verdict):
    reply = {
        "generated": vamp(),
        "moves": [pairs((AM, DM, 3)), pairs((LOW_DM, E7, 1), *second_choice)],
        "candidates": [[AM], [DM, LOW_DM], [E7]],
        "distances": [[[3, 8]], [[9], [1]]],
    }
    judged = row("stitching", VAMP, reply)
    assert judged.verdict is verdict
    assert [judged.actual[figure] for figure in ("meet", "first pairs", "least")] == [0, 4, 9]


def test_a_refusal_on_the_way_is_one_of_the_stitching(row):
    reply = {"generated": vamp(), "moves": [pairs((AM, DM, 3)), REFUSAL]}
    assert row("stitching", VAMP, reply).actual == DECLINED


def test_a_pair_may_be_written_from_the_low_string(row):
    turned = [voicing | {"diagram": voicing["diagram"][::-1]} for voicing in (AM, DM)]
    assert row("first_pair", "Am to Dm", pairs((*turned, 3))).actual["grips"] == ["xxx210", "xxx231"]


def test_the_draft(row):
    reply = {"draft": "Arguments:\n\n- `root` — here\n- `tempo`: too\n", "parameters": ["root"]}
    assert row("draft", "arguments", reply).actual == ["tempo"]
    assert row("draft", "example", reply).verdict is Verdict.UNREADABLE
