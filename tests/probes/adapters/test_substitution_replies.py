"""Replies that GA does not give today, written in the shapes that it uses."""

import re
from types import SimpleNamespace

import pytest

from harness import DECLINED, AbsentError, Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga.skills.chord_substitution import ChordToReplace


@pytest.fixture
def row(catalog):
    return lambda name, case, reply: judge_outcome(catalog.probe(name), case, Outcome("replied", reply))


def ranked(*lines):
    return "\n  ".join(["Substitutions for Dm in key of F major:", *lines])


F, B_FLAT = "★★  F — 2 shared: F(m3/P1) A(P5/M3)", "★★  A# — 2 shared: D(P1/M3) F(m3/P5)"
G_MINOR, A_MINOR = "★   Gm — 1 shared: D(P1/P5)", "★   Am — 1 shared: A(P5/P1)"


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (ranked(B_FLAT, F, A_MINOR, G_MINOR), Verdict.OK),
        (ranked(F, G_MINOR, B_FLAT, A_MINOR), Verdict.WRONG),
        (ranked(F, B_FLAT, G_MINOR), Verdict.WRONG),
        (ranked(F, F, B_FLAT, G_MINOR, A_MINOR), Verdict.WRONG),
        (ranked(F.replace("★★", "★"), B_FLAT, G_MINOR, A_MINOR), Verdict.UNREADABLE),
        (ranked(), Verdict.UNREADABLE),
        ("Error: no", Verdict.DECLINED),
    ],
)
def test_a_ranking_is_judged_by_sound_with_ties_in_any_order(row, reply, verdict):
    assert row("substitution.ranking", "Dm in F major", reply).verdict is verdict


@pytest.mark.parametrize(
    ("names", "verdict"),
    [
        ("F7 C#7", Verdict.OK),
        ("F7 Bm7b5", Verdict.OK),
        ("F7", Verdict.WRONG),
        ("G7 Db7", Verdict.WRONG),
        ("Db7 C#7", Verdict.WRONG),
        ("", Verdict.WRONG),
    ],
)
def test_a_list_needs_one_chord_that_can_stand_in(row, names, verdict):
    reply = {"Error": None, "Substitutions": [{"Name": name} for name in names.split()]}
    judged = row("substitution.tool_list", "G7", reply)
    assert (judged.verdict, judged.finding) == (verdict, None)


def listing(prompt, chord, offer):
    text = f"Harmonic substitutions for **{chord}**:\n\n- **{offer}** — cheap (Δ L1=0)"
    return {"prompt": prompt, "text": text, "confidence": 1.0, "evidence": []}


@pytest.mark.parametrize(
    ("chord", "offer", "verdict"),
    [("Em", "B7", Verdict.OK), ("Em", "D7", Verdict.WRONG), ("E", "B7", Verdict.WRONG)],
)
def test_a_named_request_gets_its_chord(row, chord, offer, verdict):
    prompt = "Name the secondary dominant of Em"
    assert row("substitution.requests", prompt, listing(prompt, chord, offer)).verdict is verdict


def test_a_diminished_fifth_is_the_tritone_by_another_name(row):
    lines = ("★★ Em — 2 shared: G(P1/m3) B(M3/P5)", "★★ Bdim — 2 shared: B(M3/P1) D(P5/m3)")
    lines += ("★ C — 1 shared: G(P1/P5)", "★ Dm — 1 shared: D(P5/P1)")
    assert row("substitution.shared_notes", "G in C major", ranked(*lines)).verdict is Verdict.OK
    for name in ("TT", "d5"):
        reply = ranked(f"★ Bdim — 1 shared: F(P1/{name})")
        assert row("substitution.shared_notes", "F in C major", reply).actual == ["F:P1/TT"]


@pytest.mark.parametrize(
    ("last_line", "answer"),
    [
        ("◈ Db7 — tritone swap", "Db7"),
        ("Db7: tritone swap", "Db7"),
        ("There is no tritone swap.", None),
        ("◈ try a tritone away", "(unreadable)"),
    ],
)
def test_the_tritone_line(row, last_line, answer):
    assert row("substitution.tritone", "G7", ranked(G_MINOR, last_line)).actual == answer


@pytest.mark.parametrize(
    ("prompt", "verdict"), [("Some swaps in Eb major", Verdict.OK), ("Some swaps for Eb7", Verdict.DECLINED)]
)
def test_a_prompt_with_only_a_key_may_be_declined(row, prompt, verdict):
    reply = {"prompt": prompt, "text": "Which chord?", "confidence": 0.9, "evidence": [], "declined": True}
    assert row("substitution.example_prompts", prompt, reply).verdict is verdict


def test_a_substitute_without_a_symbol_is_not_dropped(row):
    reply = listing("", "G7", "Db7")
    reply["text"] += "\n- **0 1 4 8** — cheap (Δ L1=2)"
    assert row("substitution.skill_list", "G7", reply).verdict is Verdict.UNREADABLE


@pytest.mark.parametrize(
    ("kinds", "verdict"),
    [
        (["Secondary Dominant"], Verdict.OK),
        (["Backdoor Dominant"], Verdict.WRONG),
        (["Secondary Dominant", "Secondary Dominant"], Verdict.WRONG),
        ([], Verdict.WRONG),
        (["No secondary dominant"], Verdict.UNREADABLE),
    ],
)
def test_the_labels_of_a_pair(row, kinds, verdict):
    reply = {"Relationships": [{"Type": kind, "Explanation": "Words."} for kind in kinds]}
    assert row("substitution.tool_pairs", "G7 C", reply).verdict is verdict


class ParsesMatches:
    """Stands in for a revision whose parser takes a match, and no longer a text."""

    items = staticmethod(list)

    def invoke(self, target, argument):
        if target.endswith("ChordMatches"):
            return re.finditer("Am", argument)
        if isinstance(argument, str):
            raise AbsentError("no overload")
        return SimpleNamespace(Item1=argument[0], Item2=[SimpleNamespace(Value=pc) for pc in (9, 0, 4)])


@pytest.mark.parametrize(("text", "answer"), [("swap Am", [0, 4, 9]), ("swap it", DECLINED)])
def test_the_chord_to_replace_is_found_with_either_signature(text, answer):
    asked = ChordToReplace(text)
    assert asked.given(asked.call(ParsesMatches())).read(lambda reply: reply.pcs) == answer
