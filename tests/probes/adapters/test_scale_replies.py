"""The scale and mode adapters, on replies written here."""

import json

import pytest

from harness import DECLINED, UnreadableError
from harness.model.judging import Outcome, joined, judge_outcome
from probes.ga.skills.modes import Modes
from probes.ga.skills.theory_comparison import TheoryComparison
from probes.ga.tools.mode import ModeCard
from probes.ga.tools.scale import ScaleNotes
from probes.ga.tools.scale_cards import Blurb

LISTED, UNLISTED = {"found": True}, {"found": False}


@pytest.fixture
def judged(catalog):
    def verdict(probe, case, reply):
        return judge_outcome(catalog.probe(f"scales.{probe}"), case, Outcome("replied", reply)).verdict

    return verdict


def skill(text, confidence=1.0):
    return {"prompt": "", "text": text, "confidence": confidence, "evidence": []}


def one_mode(notes, formula, name="X"):
    return (
        f"**{name}** is mode 1 in its group, and on {notes.split()[0]} runs `{notes}` (formula `{formula}`)."
    )


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        ("1 2 b3 5 b6", "ok"),
        ("1, 2, ♭3, 5, ♭6", "ok"),
        ("1 2 #2 5 #5", "ok"),
        ("1 2 b3 ##4 #5", "spelling"),
        ("1 2 b3 4 5", "wrong"),
        ("W H M3 H", "unreadable"),
    ],
)
def test_a_formula_is_judged_against_its_own_notes(judged, formula, verdict):
    assert judged("skill_formula", "Hirajoshi", skill(one_mode("C D Eb G Ab", formula))) == verdict


def test_a_list_with_a_strange_note_is_not_cut_short(judged):
    assert judged("skill_mode", "Dorian mode", skill(one_mode("C D Eb F G A H", "1 2"))) == "unreadable"


@pytest.mark.parametrize("kind", ["InvalidOperationException", "McpException"])
def test_only_a_listed_name_must_be_found(catalog, kind):
    probe = catalog.probe("scales.mode_info")
    calls = [(Outcome("threw", kind=kind), Outcome("replied", listing)) for listing in (UNLISTED, LISTED)]
    rows = [judge_outcome(probe, "Prometheus", joined(probe, "Prometheus", pair)) for pair in calls]
    assert [row.verdict for row in rows] == ["ok", "declined"]


def test_a_misspelt_family_may_be_corrected_or_declined(judged):
    def family(notes):
        return skill(f"Our **Y** family has 7 members.\n\n1. **X** — on A: `{notes}`\n2. **Z** — on C: `C D`")

    replies = (family("A B C D E F G#"), skill("Which?", 0.1), family("A B C# D E F G#"))
    assert [judged("skill_family", "harmonc minor", reply) for reply in replies] == ["ok", "ok", "wrong"]


@pytest.mark.parametrize(
    ("forte", "verdict"), [("Some(4-Z15)", "ok"), ("4-15", "ok"), ("n/a", "ok"), ("4-Z29", "wrong")]
)
def test_a_card_may_leave_out_the_forte_number_or_its_z(judged, forte, verdict):
    card = f"Name: X\nNotes: C, D♭, E, F♯\nAlternate Names: Y\nForte: {forte}"
    assert judged("scale_by_id", "83", [card, LISTED]) == verdict


@pytest.mark.parametrize(
    ("listed", "more", "verdict"),
    [
        (["0 1", "0 11"], "", "ok"),
        (["0 1"], "and 1 more", "ok"),
        (["0 1"], "", "wrong"),
        (["0 1", "0 1"], "", "wrong"),
        (["0 1", "0 10"], "", "wrong"),
    ],
)
def test_a_family_may_list_any_number_of_its_sets_if_it_counts_the_rest(judged, listed, more, verdict):
    lines = ["X — ICV <1 0 0 0 0 0>: 2 notes and 2 distinct modes", *(f"PCs: {pcs}" for pcs in listed), more]
    assert judged("atonal_family", "2-1", skill("\n".join(lines))) == verdict


def test_having_no_family_is_a_refusal(judged):
    assert judged("forte_lookup", "4-Z15", skill("We hold no family under that number.")) == "declined"


@pytest.mark.parametrize(
    ("notes", "answer", "verdict"),
    [
        ("Eb F Gb Ab Bb C Db", list, "ok"),
        ("Eb F F# Ab Bb C Db", list, "spelling"),
        ("Eb F G Ab Bb C Db", list, "wrong"),
        ("C D Eb F G A Bb", str, "ok"),
    ],
)
def test_a_mode_is_judged_on_the_tonic_that_was_asked(catalog, notes, answer, verdict):
    reply = Outcome("replied", skill(one_mode(notes, "1 2 b3 4 5 6 b7")))
    row = judge_outcome(catalog.probe("scales.mode_on_tonic"), "Eb Dorian", reply)
    assert (type(row.actual), row.verdict) == (answer, verdict)


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [("They part at degree 2 and degree 6.", "ok"), ("They part at degree 2.", "wrong"), ("", "unreadable")],
)
def test_two_modes_are_compared_by_degree(judged, ending, verdict):
    dorian, phrygian = ("C D Eb F G A Bb", "1 2 b3 4 5 6 b7"), ("C Db Eb F G Ab Bb", "1 b2 b3 4 5 b6 b7")
    reply = skill(f"- {one_mode(*dorian)}\n- {one_mode(*phrygian)}\n\n{ending}")
    assert judged("compared_modes", "Dorian with Phrygian", reply) == verdict
    assert judged("skill_formula", "Dorian", reply) == "ok"


def test_steps_and_degrees_are_told_apart_in_any_order():
    line = "Sure. Minor: 1 2 ♭3 4 5 ♭6 ♭7, in steps 2 1 2 2 1 2 2; mind degrees 3, 6 and 7"
    reply = TheoryComparison("").given(skill(line))
    assert (reply.degrees_of("Minor"), reply.steps_of("Minor")) == ("1 2 b3 4 5 b6 b7", "2 1 2 2 1 2 2")


def test_scale_notes_come_in_order_or_are_refused():
    def facts(reply):
        return ScaleNotes("").given(reply).read(lambda answered: [answered.notes, answered.pcs])

    degrees = [{"degree": 1, "note": "B♭", "pitchClass": 10}, {"degree": 2, "note": "C", "pitchClass": 0}]
    assert facts(json.dumps(degrees)) == [["Bb", "C"], [10, 0]]
    assert facts("That mode is unsupported.") == facts('{"error": "no"}') == DECLINED
    assert "McpException" in ScaleNotes.refuses_with
    with pytest.raises(UnreadableError):
        facts(json.dumps(degrees[::-1]))


def test_a_blurb_gives_each_kind_of_claim():
    def blurb(text):
        return Blurb(ModeCard("x").given(f"Mode: X\nNotes: C D\nDescription: Some({text})"))

    assert blurb("Roughly the third mode of melodic minor, bright").modes_of == [(3, "melodic minor")]
    assert blurb("Dorian with lowered 2nd and 5th degrees").altered == [("dorian", {2: -1, 5: -1})]
    assert blurb("Just the first three notes of the Lydian mode").beginnings == [(3, "lydian")]
    subset = blurb("Like a three-note subset of the blues scale")
    assert (subset.sizes, subset.supersets) == ([3], ["blues"])
    assert blurb("Good over a dominant chord").modes_of == []


def test_a_mode_s_number_is_compared_with_its_evidence():
    reply = {
        "prompt": "x",
        "confidence": 1.0,
        "text": "Dorian is mode 2 of the Major Scale family, and on C it has: C D Eb F G A Bb.",
        "evidence": ["Mode: Dorian (degree 3)"],
    }
    modes = Modes("x").given(reply)
    assert (modes.place, modes.repeated["degree"]) == (("Major Scale", 2), [2, 3])
    assert not modes.lists_major_modes
