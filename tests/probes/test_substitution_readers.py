"""Replies that GA does not give today, written in the shapes that it uses."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome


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


def borrowed(name, numeral="♭III", mode="Aeolian", notes="E♭ G B♭"):
    chord = {"ContextualName": name, "RomanNumeral": numeral, "SourceMode": mode, "Notes": notes.split()}
    return {"chords": [chord]}


@pytest.mark.parametrize(
    ("probe", "case", "reply", "verdict"),
    [
        ("names", "Eb in C major", borrowed("E♭"), Verdict.OK),
        ("names", "Eb in C major", borrowed("D♯"), Verdict.SPELLING),
        ("names", "Ab in C major", borrowed("E♭"), Verdict.WRONG),
        ("names", "C#m in A minor", borrowed("C♯m", "iii"), Verdict.OK),
        ("names", "C#m in A minor", borrowed("C♯m", "♯iii"), Verdict.OK),
        ("notes", "Eb in C major", borrowed("E♭"), Verdict.OK),
        ("notes", "Eb in C major", borrowed("E♭", notes="E♭ G B"), Verdict.WRONG),
        ("modes", "Aeolian in C major", borrowed("E♭", mode="Natural Minor"), Verdict.OK),
        ("modes", "Lydian in C major", borrowed("E♭", mode="Lydian"), Verdict.WRONG),
        ("modes", "Aeolian in C major", borrowed("E♭", mode="Sixth"), Verdict.UNREADABLE),
    ],
)
def test_borrowed_chords(row, probe, case, reply, verdict):
    assert row(f"mixture.{probe}", case, reply).verdict is verdict
