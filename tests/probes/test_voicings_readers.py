"""The readers and rules of the voicings topic, on replies written here."""

import json

import pytest

from harness import DECLINED, Verdict
from harness.model.catalog import load_catalog
from harness.model.judging import Outcome, judge_outcome

PROBES = load_catalog().probes


def judged(name, case, reply):
    return judge_outcome(PROBES[f"voicings.{name}"], case, Outcome("replied", reply))


def staff(*lines):
    return "\n".join(f"{name}|{line}|" for name, line in zip("eBGDAE", lines, strict=True))


@pytest.mark.parametrize("eight", ["-8", "8-"])
def test_padded_tablature_passes_whichever_side_is_padded(eight):
    lines = [
        f"-{first}--{second}-"
        for first, second in zip([eight] * 3 + ["10", "10", eight], "01023-", strict=True)
    ]
    assert judged("written_tab", "8(10)(10)888 x32010", staff(*lines)).verdict is Verdict.OK


def test_a_shifted_line_breaks_up_the_next_chord():
    row = judged("written_tab", "xxxx(10)8 xxxx10", staff("-8--0-", "-10--1-", *["------"] * 4))
    assert (row.actual, row.finding) == (["xxxx(10)8", "xxxxx0", "xxxx1x"], "tab-columns-drift")


@pytest.mark.parametrize("frets", [[-1, 3, 2, 0, 1, 0], [0, 1, 0, 2, 3, -1]])
def test_the_api_may_list_the_strings_from_either_side(frets):
    assert judged("filtered", "C maxFret=3", {"voicings": [[frets, 1.0]]}).verdict is Verdict.OK


def test_each_fault_of_a_listing_names_its_first_voicing():
    voicings = [[[-1, 3, 2, 0, 1, 0], 2.0], [[-1, 3, 5, 5, -1, -1], 1.0], [[-1, 3, 2, 0, 0, 0], 3.0]]
    row = judged("filtered", "C maxFret=3", {"voicings": voicings})
    assert row.unexplained and dict(row.actual) == {
        "with a foreign note": "x32000",
        "lacking a needed note": "x355xx",
        "outside the filters": "x355xx",
        "out of order": "x32010",
    }


@pytest.mark.parametrize(
    ("example", "verdict"), [("0-1-0-2-3-x", Verdict.OK), ("x-3-2-0-1-0", Verdict.WRONG)]
)
def test_the_embedding_tool_is_held_to_the_order_of_its_own_example(example, verdict):
    reply = {"description": f"'{example}' for C", "reply": json.dumps({"metadata": {"midiNotes": [67]}})}
    assert judged("embedded_notes", "3-x-x-x-x-x on guitar", reply).verdict is verdict


@pytest.mark.parametrize(
    ("case", "offered", "verdict"),
    [
        ("F no-barre", ["Fmaj7 [xx3210]", "Fsus2 [xx301x]"], Verdict.OK),
        ("Bm no-barre", ["D [xx0232]"], Verdict.OK),
        ("Bm no-barre", ["B7 [x21202]"], Verdict.WRONG),
        ("Bm no-barre", ["Bm [x24432]"], Verdict.WRONG),
        ("Bm no-barre", [], Verdict.DECLINED),
        ("Bdim no-barre", [], Verdict.OK),
    ],
)
def test_what_can_stand_for_a_chord(case, offered, verdict):
    row = judged("easier_choices", case, json.dumps({"alternatives": [{"voicing": v} for v in offered]}))
    assert row.verdict is verdict and (row.actual == DECLINED) == (not offered)


@pytest.mark.parametrize("name", ["Drop-2-4", "Drop 2+4", "Drop2And4"])
def test_any_way_to_write_drop_2_and_4_is_read(name):
    assert judged("drop", "C4 G4 E5 B5", {"DropVoicing": name}).verdict is Verdict.OK
