"""The improvisation probes on replies written here in GA's shapes."""

import json

import pytest

from harness import DECLINED
from harness.model.judging import Outcome, judge_outcome
from probes.common.chord_examples import chords_named
from probes.improvisation.replies import degree_named


@pytest.fixture
def judged(catalog):
    def row(probe, case, reply):
        found = judge_outcome(catalog.probes[f"improvisation.{probe}"], case, Outcome("replied", reply))
        return found.actual, found.verdict

    return row


def skill(text, confidence=0.9, evidence=(), prompt=""):
    return {"prompt": prompt, "text": text, "confidence": confidence, "evidence": list(evidence)}


def tool(degree="I", arpeggio="C", mode="Ionian (major)", notes="R, M2, M3, P4, P5, M6, M7"):
    one = {"chord": "C", "scaleDegree": degree, "arpeggio": arpeggio, "mode": mode, "notes": notes}
    return json.dumps({"key": "C major", "suggestions": [one]})


def note(name, headline, tones="C, E, G, B", advice="Words."):
    return skill(
        f"**{name}** over **C x**: {headline}.\n\n{advice}\n", evidence=[f"Chord: C x — tones {tones}"]
    )


@pytest.mark.parametrize(
    ("case", "arpeggio", "verdict"),
    [
        ("Em in G major", "Em", "ok"),
        ("Em in G major", "Em7", "ok"),
        ("Em in G major", "Emm7", "wrong"),
        ("Em in G major", "EmMaj7", "wrong"),
        ("E in G major", "Em7", "wrong"),
        ("F in G major", "F (chromatic)", "ok"),
    ],
)
def test_the_tools_arpeggio(judged, case, arpeggio, verdict):
    assert judged("tool_arpeggio", case, tool(arpeggio=arpeggio))[1] == verdict


@pytest.mark.parametrize(
    ("case", "degree", "verdict"),
    [
        ("A7 in C major", "V/ii", "ok"),
        ("A7 in C major", "V/V", "wrong"),
        ("A in C major", "secondary", "ok"),
        ("CM7 in C major", "secondary", "wrong"),
        ("F in A minor", "VI", "ok"),
        ("F in A minor", "bVI", "ok"),
        ("F in A minor", "sixth", "unreadable"),
        ("F in A minor", "?", "declined"),
    ],
)
def test_the_tools_numeral(judged, case, degree, verdict):
    assert judged("tool_numeral", case, tool(degree=degree))[1] == verdict


def test_the_tools_mode_and_notes_must_agree(judged):
    assert judged("tool_mode", "C in C major", tool())[1] == "ok"
    assert judged("tool_mode", "C in C major", tool(mode="Lydian"))[1] == "wrong"
    assert (
        judged("tool_mode", "C in C major", tool(mode="Lydian", notes="R, M2, M3, A4, P5, M6, M7"))[1] == "ok"
    )


def test_both_forms_of_the_skills_reply(judged):
    one = skill("For **Dm** (quality: x), try:\n\n- **D Aeolian (gloss)** — words\n- **D Dorian** — words\n")
    run = skill(
        "Over **Dm – G**:\n\n- **Dm** → arpeggio **Dm**, play **D Dorian** (words).\n"
        "- **G** → arpeggio **G**, play **G Mixolydian** (words).\n"
    )
    assert judged("offered_scales", "Dm", one) == (["D Aeolian", "D Dorian"], "ok")
    assert judged("progression_chords", "Dm G", one) == (["Dm"], "wrong")
    assert judged("progression_scales", "Dm G", run) == (["D Dorian", "G Mixolydian"], "ok")
    assert judged("progression_scales", "Dm G", skill("No.", 0.2)) == (DECLINED, "declined")
    assert judged("progression_scales", "Dm G", skill("Over **Dm – G**:\n\n* Dm: Dorian"))[1] == "unreadable"


def test_a_verdict_on_a_note(judged):
    reply = note("F", "an avoid note — the 11 (gloss)")
    assert judged("note_role", "F over Cmaj7", reply) == ({"role": "avoid", "degree": "11"}, "ok")
    assert judged("note_role", "F over Cmaj7", note("F", "an avoid note — the 13 (gloss)"))[1] == "wrong"
    assert judged("note_role", "F over Cmaj7", note("F", "a passing note — the 11"))[1] == "unreadable"
    assert judged("note_role", "F over Cmaj7", skill("No.", 0.1)) == (DECLINED, "declined")


def test_an_altered_tension_may_be_called_one(judged):
    reply = note("Db", "an available tension — the b9 (gloss)", advice="An altered tension.")
    assert judged("dominant_advice", "Db over C7", reply)[1] == "ok"


@pytest.mark.parametrize(
    ("chord", "tones", "verdict"),
    [("Cdim7", "C, Eb, Gb, A", "ok"), ("C7", "C, E, G, A#", "spelling"), ("C7", "C, E, G", "wrong")],
)
def test_the_evidence(judged, chord, tones, verdict):
    assert judged("chord_tones", chord, note("D", "an available tension — the 9", tones))[1] == verdict


def test_asking_back_is_right_only_where_no_chord_is_named(judged):
    assert judged("outside_examples", "x", skill("No.", 0.1, prompt="how about this one")) == (None, "ok")
    assert judged("outside_examples", "x", skill("No.", 0.1, prompt="the 4 on E7")) == (DECLINED, "declined")


def test_degree_labels():
    labels = ("root", "minor third", "b13 (gloss)", "major 7th", "5th", "ninth", "flat fifth", "major ninth")
    assert [degree_named(label) for label in labels] == ["1", "b3", "b13", "7", "5", "9", "b5", "9"]


def test_chords_in_a_sentence():
    assert chords_named("Find a G# for Bbm7's sake, Before E minor") == ["G#", "Bbm7", "Em"]
