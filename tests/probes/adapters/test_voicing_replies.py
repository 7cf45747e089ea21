"""The adapters and rules of the voicings topic, on replies written here."""

import json
from types import SimpleNamespace

import pytest

from harness import DECLINED, Verdict
from harness.dotnet.types import TypeIndex
from harness.model.catalog import load_catalog
from harness.model.judging import Outcome, judge_outcome
from probes.ga.services.api_voicings import FilteredVoicings

PROBES = load_catalog().probes


def judged(name, case, reply):
    return judge_outcome(PROBES[f"voicings.{name}"], case, Outcome("replied", reply))


def mistakes(name, case, reply):
    return set(PROBES[f"voicings.{name}"].mistakes(case, judged(name, case, reply).actual))


def skill(text, confidence=1.0):
    return {"text": text, "confidence": confidence}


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


@pytest.mark.parametrize(("name", "case"), [("filtered", "C maxFret=3"), ("comfort", "C")])
def test_a_failing_listing_can_get_worse(name, case):
    only_c, open_c, with_b = [[-1, 3, -1, -1, -1, -1], 0], [[-1, 3, 2, 0, 1, 0], 2], [[-1, 3, 1, 0, 0, 0], 2]
    known = mistakes(name, case, {"voicings": [only_c, open_c]})
    assert known == {"lacking a needed note"}
    assert mistakes(name, case, {"voicings": [open_c, only_c]}) - known == {"out of order"}
    assert mistakes(name, case, {"voicings": [only_c, open_c, with_b]}) - known == {"with a foreign note"}
    assert mistakes(name, case, {"voicings": [[[-1, -1, -1, -1, 1, -1], 0], open_c]}) == known


def test_the_filter_service_is_told_from_its_namesake():
    name = FilteredVoicings.target.partition(".")[0]
    kinds = [
        SimpleNamespace(Name=name, FullName=f"{space}.{name}", IsVisible=True, IsNestedPublic=False)
        for space in ("GA.Fretboard.Service.Services", "GaApi.Services")
    ]
    types = TypeIndex(None)
    types.add([SimpleNamespace(GetTypes=lambda: kinds)])

    def invoke(target, *args, **named):
        raise StopIteration(types.one(target.rpartition(".")[0]))

    with pytest.raises(StopIteration) as called:
        FilteredVoicings("C", {}).call(SimpleNamespace(invoke=invoke))
    assert called.value.value is kinds[1]


@pytest.mark.parametrize(
    ("example", "verdict"),
    [
        ("'0-1-0-2-3-x' for C", Verdict.OK),
        ("'x-3-2-0-1-0' for C", Verdict.WRONG),
        ("Thinnest string first, so '0-0-0-2-2-0' is plain E minor; a chart has 0-2-2-0-0-0", Verdict.OK),
        ("'0-1-0-2-3-x' for low C major (a chart has x-3-2-0-1-0)", Verdict.OK),
        ("'0-1-0-2-3-x' for F#", Verdict.UNREADABLE),
    ],
)
def test_the_embedding_tool_is_held_to_the_order_of_its_own_example(example, verdict):
    reply = [json.dumps({"metadata": {"midiNotes": [67]}}), {"diagram": example}]
    assert judged("embedded_notes", "3-x-x-x-x-x on guitar", reply).verdict is verdict


@pytest.mark.parametrize(
    ("description", "verdict"),
    [
        ("A 12-dim vector.", Verdict.OK),
        ("A vector of 13 numbers.", Verdict.WRONG),
        ("A vector, whose size is in the reply.", Verdict.OK),
        ("A vector of size 13.", Verdict.UNREADABLE),
    ],
)
def test_a_description_need_not_give_the_size(description, verdict):
    reply = [{"tool": description}, json.dumps({"embedding": [0] * 12})]
    assert judged("embedding_size", "description", reply).verdict is verdict


@pytest.mark.parametrize(
    ("notation", "grip"),
    [
        ("4/0 3/2 2/3 1/1", "xx0231"),
        ("0/4 2/3 3/2 1/1", "xx0231"),
        ("tabstave\nnotes :q (0/4.2/3.3/2.1/1)", "xx0231"),
        ("tabstave notation=true\r\nnotes (4/4.3/3.2/2.1/1)", "xx4321"),
        ("tabstave\nnotes (4/5.3/3.2/2)", "x4x32x"),
        ("4/5 3/3 2/2", "xx532x"),
    ],
)
def test_vextab_has_the_fret_first_and_bare_pairs_the_string(notation, grip):
    row = judged("formatted", "xx0231", notation)
    assert (row.actual, row.verdict is Verdict.OK) == (grip, grip == "xx0231")


@pytest.mark.parametrize("notation", ["4/0 3/2 2/3 1/1", "tabstave\nnotes :q (0/4.2/3.3/2.1/1)"])
def test_the_chat_notation_is_that_of_the_first_voicing(notation):
    text = f"* Dm: `x-x-0-2-3-1`\n```vextab\n{notation}\n```\n* Dm: `x-5-7-7-6-5`\n```vextab\n5/5\n```"
    assert judged("chat_tab", "Dm", skill(text)).actual == {"label": "Dm", "grip": "xx0231"}


def test_a_first_voicing_without_notation_does_not_borrow_the_next_ones():
    text = "Dm x-x-0-2-3-1\nDm x-5-7-7-6-5\n```vextab\n5/5\n```"
    assert judged("chat_tab", "Dm", skill(text)).verdict is Verdict.UNREADABLE


@pytest.mark.parametrize("grip", ["x-x-0-2-3-1", "1-3-2-0-x-x"])
def test_a_low_score_is_no_refusal(grip):
    assert judged("chat_voicings", "Dm", skill(f"Dm {grip}", 0.2)).actual == [["Dm", "xx0231"]]
    assert judged("chat_voicings", "Dm", skill("Nothing came up.", 0.2)).verdict is Verdict.DECLINED


def test_advice_after_a_refusal_does_not_hide_it():
    reply = skill("I cannot find grips for F.\n" + "- Rest your hand.\n" * 8)
    assert judged("comfort_grips", "my hand hurts on F", reply).verdict is Verdict.DECLINED


@pytest.mark.parametrize(
    ("listing", "verdict"),
    [
        ("| E minor | 022000 |", Verdict.OK),
        ("Em: 0-2-2-1-0-0", Verdict.WRONG),
        ("Em: 0-2-2-0-0-0, or Em: 0-2-2-0-0-3", Verdict.UNREADABLE),
    ],
)
def test_a_beginners_chord_has_one_diagram(listing, verdict):
    assert judged("beginner", "Em", skill(listing)).verdict is verdict


@pytest.mark.parametrize(
    ("case", "reply", "verdict"),
    [
        ("D major in the A", {"Diagram": "x-5-7-7-7-5"}, Verdict.OK),
        ("A minor in the A", {"Diagram": "x-12-14-14-13-12"}, Verdict.OK),
        ("A major in the G", {"Diagram": "5-4-2-2-2-x"}, Verdict.OK),
        ("D major in the A", {"Diagram": "x-x-0-2-3-2"}, Verdict.WRONG),
        ("D major in the A", {"Diagram": "x-5-7-7-x-x"}, Verdict.WRONG),
        ("D major in the A", None, Verdict.DECLINED),
    ],
)
def test_a_triad_in_a_caged_shape(case, reply, verdict):
    assert judged("caged_request", case, reply).verdict is verdict


@pytest.mark.parametrize(("name", "verdict"), [("3-11B", Verdict.OK), ("3-10", Verdict.WRONG)])
def test_a_forte_name_may_tell_the_inversion(name, verdict):
    assert judged("set_class", "x32010", {"ForteCode": name}).verdict is verdict


def test_a_new_level_of_difficulty_accuses_nobody():
    reply = {"PlayabilityInfo": {"Difficulty": "Expert"}}
    assert judged("difficulty", "133211", reply).verdict is Verdict.UNREADABLE


@pytest.mark.parametrize("value", ["False", 0, None])
def test_a_field_of_another_type_is_unreadable(value):
    reply = {"PlayabilityInfo": {"BarreRequired": value}}
    assert judged("barre_required", "x32010", reply).verdict is Verdict.UNREADABLE


def test_fewer_wrong_notes_in_a_grip_are_no_new_mistake():
    def wrong(frets):
        return mistakes("comping_grips", "Dm7", {"entry": {"strings": "4-3-2-1", "frets": frets}})

    assert (wrong("0-1-1-2"), wrong("0-1-1-1"), wrong("0-2-1-1")) == ({"G#", "F#", "F"}, {"G#"}, set())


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
