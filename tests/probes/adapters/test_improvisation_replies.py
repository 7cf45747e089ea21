"""The improvisation probes on replies written here in GA's shapes."""

import json

import pytest

from harness import DECLINED
from harness.model.judging import Outcome, judge_outcome
from probes.common.finding_chords import chords_with_modes
from probes.ga.scale_text import degree_named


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
    assert list(map(str, chords_with_modes("Find a G# for Bbm7's sake, Before E minor"))) == [
        "G#",
        "Bbm7",
        "Em",
    ]


@pytest.mark.parametrize(
    ("case", "mode", "notes", "verdict"),
    [
        ("Bb in C major", "Ionian (major)", "R, M2, M3, P4, P5, M6, M7", "ok"),
        ("G7sus4 in C major", "Mixolydian", "R, M2, P4, P5, M6, m7", "ok"),
        ("E7b9 in A minor", "Altered (Super Locrian)", "R, m2, m3, d4, d5, m6, m7", "convention"),
        ("Bdim7 in C major", "Whole-Half Diminished", "R, M2, m3, P4, d5, m6, d7, M7", "ok"),
        ("Eaug in C major", "Whole Tone", "R, M2, M3, d5, m6, m7", "ok"),
        ("CM7 in C major", "Dorian", "R, M2, m3, P4, P5, M6, m7", "wrong"),
        ("Bb in C major", "it depends", "R, M3, P5", "ok"),
        ("Bb in C major", "Ninth", "R, M3, P5", "unreadable"),
    ],
)
def test_modes_for_chords_from_outside_the_key(judged, case, mode, notes, verdict):
    assert judged("tool_mode", case, tool("secondary", mode=mode, notes=notes))[1] == verdict


@pytest.mark.parametrize(
    ("probe", "case", "reply"),
    [
        ("tool_mode", "C in C major", '{"error": "no"}'),
        ("tool_mode", "C in C major", '{"suggestions": [{"chord": "C", "error": "no"}]}'),
        ("tool_key", "Am", "That key is unknown."),
        ("offered_scales", "C5", skill("Sorry, power chords have no scale here.")),
        ("offered_scales", "C5", skill("Later.") | {"declined": True}),
        ("arpeggio", "C5", {"root": "C", "result": None}),
        ("first_scale", "C5", {"root": "C", "result": []}),
        ("chord_tones", "C7sus4", skill("That suffix is unsupported.")),
    ],
)
def test_a_new_refusal_is_known_for_one(judged, probe, case, reply):
    assert judged(probe, case, reply)[0] == DECLINED


def test_a_new_class_of_chords_is_read_by_its_name(judged):
    assert judged("quality", "Cm6", {"root": "C", "result": {"Display": "minor 6"}}) == ("Cm6", "ok")
    assert judged("quality", "Cm6", {"root": "C", "result": {"Display": "mellow"}})[1] == "unreadable"


def test_a_line_of_another_shape_does_not_drop_its_chord(judged):
    run = skill("Dm → arpeggio Dm, play D Dorian.\nG → arpeggio G, then anything.")
    assert judged("progression_chords", "Dm G", run)[1] == "unreadable"


def test_a_sentence_with_an_article_is_no_scale(judged):
    reply = skill("Dm (quality: x)\nA few ideas:\nD Dorian: words\nD minor pentatonic")
    assert judged("offered_scales", "Dm", reply) == (["D Dorian", "D minor pentatonic"], "ok")


def test_the_words_of_a_mended_verdict(judged):
    assert judged("note_role", "Bb over Cmaj7", note("Bb", "outside the scale — the b7"))[1] == "ok"
    assert judged("note_role", "Db over C7", note("Db", "an altered tension — the b9"))[1] == "ok"
    warning = note("B", "an avoid note — the major 7th", advice="This is not an altered tension.")
    assert judged("dominant_advice", "B over C7", warning)[1] == "ok"


def test_words_that_only_look_like_chords(judged):
    assert judged("non_chords", "Tm Zmaj7", ["Tm", "Zmaj7"])[1] == "ok"
    assert judged("non_chords", "Tm Zmaj7", ["Tm"])[1] == "wrong"
    assert judged("non_chords", "V7", [])[1] == "ok"
    assert judged("non_chords", "V7", ["V7"])[1] == "wrong"


@pytest.mark.parametrize(
    ("probe", "case", "bad", "better"),
    [
        ("arpeggio", "CM7", "Cm7", "C"),
        ("tool_arpeggio", "E7 in A minor", "E7m7", "Em7"),
        ("tool_numeral", "Dm in A minor", "V", "secondary"),
        ("first_scale", "CM7", "C Dorian", "C Mixolydian"),
        ("progression_chords", "F# C# G#", ["F", "C", "G"], ["F#", "C", "G"]),
        (
            "progression_scales",
            "C F G",
            ["C Dorian", "F Ionian", "G Ionian"],
            ["C Lydian", "F Lydian", "G Ionian"],
        ),
    ],
)
def test_a_partial_fix_has_no_new_mistake(catalog, probe, case, bad, better):
    mistakes = catalog.probe(f"improvisation.{probe}").mistakes
    assert set() < set(mistakes(case, better)) < set(mistakes(case, bad))
