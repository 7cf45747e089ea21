"""Facts beside a main answer: a true reply, written here in GA's shape, passes, and each slip is named."""

import json

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga.files.progression_generator_draft import GeneratorDraft
from probes.ga.tools.chord_atonal import SetCard
from probes.ga.tools.embedding_layers import EmbeddingLayers


def skill(text, *evidence, **more):
    return {"prompt": "", "text": text, "confidence": 1, "evidence": evidence, "assumptions": [], **more}


TONES = "Shared notes (2)\nE (P5 in Am7, P1 in Em)\nG (m7 in Am7, m3 in Em)"
CHORD = skill("E minor chord contains E, G and B.", "Intervals: root, minor third, perfect fifth")
REPLIES = {
    ("readers.outside_notes_query", "Dm"): {
        "root": 2,
        "formula": {
            "Quality": "minor",
            "Intervals": [0, 3, 7],
            "LetterSteps": [0, 2, 4],
            "IntervalNames": ["root", "minor third", "perfect fifth"],
        },
        "query": {"NotePc": 7, "NoteName": "G", "RootPc": 2, "RootName": "D", "Quality": "minor"},
    },
    ("readers.substitution_name", "E7"): {"name": "E7", "pcs": [2, 4, 8, 11]},
    ("readers.substitution_tool_name", "Fm"): ["Fm", 5, [0, 3, 7]],
    ("improvisation.class_remarks", "G7"): {
        "root": "G",
        "result": {"Display": "dominant 7", "AdvisoryNote": "Try Mixolydian for V chords."},
    },
    ("similarity.tool_names", "Caug within 2"): "<0 0 0 1 0 0> Δ=2 Forte:2-4 [Major Third]",
    ("chords.guided_result", "CommonTonesSkill"): {"Result": TONES, "ResultJson": json.dumps(TONES)},
    ("analysis.key_skill_briefing", "Bdim C F G"): skill(
        "",
        "Chords analysed: Bdim, C, F, G",
        briefing="Keys may tie (e.g. D major and B minor). Write G major scale: G A B C D E F#.",
    ),
    ("analysis.completion_skill_briefing", "C F G"): skill(
        "",
        "Chords analysed: C, F, G",
        briefing="Swap the V chord with V7 even if only V is listed, as a harmonic minor adjustment. "
        '{"chords": ["A7"], "roman": "V7-i", "explanation": "Leads back to Dm."}',
    ),
}


def judged(catalog, probe, case, reply, old="", new=""):
    changed = json.loads(json.dumps(reply, ensure_ascii=False).replace(old, new))
    return judge_outcome(catalog.probes[probe], case, Outcome("replied", changed))


@pytest.mark.parametrize("asked", REPLIES, ids=" ".join)
def test_a_true_reply_has_nothing_false(catalog, asked):
    assert judged(catalog, *asked, REPLIES[asked]).actual == []


@pytest.mark.parametrize(
    ("case", "old", "new", "named"),
    [
        ("Dm", '"NotePc": 7', '"NotePc": 8', "note: G 8, not G 7"),
        ("Dm", '"RootName": "D"', '"RootName": "E"', "pitch class of E: 2 2, not 4 4"),
        ("Dm", "[0, 2, 4]", "[0, 1, 4]", "formula of Dm: D E# A as 1 b3 5"),
        ("E7", "E7", "Em7", "name of D E Ab B: Em7"),
        ("Fm", "Fm", "F", "name of F Ab C: F"),
        ("G7", "for V", "for IV", "mode of another degree: Mixolydian for IV in a key"),
        ("G7", "Mixolydian for V chords", "Dorian", "scale for G7: Dorian"),
        ("Caug within 2", "Major", "Minor", "name of 2-4 (as C E): Minor Third"),
        ("CommonTonesSkill", "m3 in", "M3 in", "common tones of Am7 Em: E P5 P1, G m7 M3"),
        ("Bdim C F G", "B minor", "A minor", "sample tie with D major: A minor, not B minor"),
        ("Bdim C F G", "F#", "F", "sample scale of G major: G A B C D E F, not G A B C D E F#"),
        ("C F G", "A7", "E7", "sample V7 in D minor: E7"),
        ("C F G", "V7-i", "V7-iv", "sample arrival in D minor: iv"),
        ("C F G", "harmonic", "natural", "seventh for V: V7 of natural minor"),
    ],
)
def test_a_slip_is_named(catalog, case, old, new, named):
    (asked,) = (key for key in REPLIES if key[1] == case)
    assert judged(catalog, *asked, REPLIES[asked], old, new).actual == [named]


@pytest.mark.parametrize(
    ("note", "untrue"), [("G", []), ("G#", ["ChordInfoSkill: notes of Em: E G# B as 1 b3 5"])]
)
def test_a_skill_that_takes_an_example_is_held_to_its_own_chord(catalog, note, untrue):
    reply = {"prompt": "", "others": {"ChordInfoSkill": CHORD | {"searches": False}}}
    row = judged(catalog, "examples.other_gates", "CapoSkill: Em", reply, "G and", f"{note} and")
    assert row.actual == ["ChordInfoSkill", *untrue]


@pytest.mark.parametrize(
    ("unhinted", "verdict"), [(0, Verdict.OK), (3, Verdict.CONVENTION), (4, Verdict.WRONG)]
)
def test_a_narrow_hint_may_miss_all_examples_but_one(catalog, unhinted, verdict):
    examples = {f"CapoSkill#{n:08}": [] if n < unhinted else ["skill.capo"] for n in range(4)}
    reply = {"name": "Capo", "examples": examples}
    assert judged(catalog, "examples.hinted_skills", "CapoSkill", reply).verdict is verdict


@pytest.mark.parametrize(("name", "verdict"), [("Bb", Verdict.OK), ("A#", Verdict.SPELLING)])
def test_a_substitute_is_spelled_as_in_its_key(catalog, name, verdict):
    reply = f"Substitutes for Dm in D minor\n{name}: 2 shared"
    assert judged(catalog, "substitution.names", "Dm in D minor", reply).verdict is verdict


def test_a_card_and_the_schema_give_a_layer_alike():
    schema = json.dumps({"partitions": [{"name": "SHAPE", "offset": 4, "dim": 8, "weight": 0.25}]})
    card = SetCard("C").given("It counts in SHAPE (dims 4–11, w=0.25).")
    assert card.layers == EmbeddingLayers().given(schema).layers == [("SHAPE", 4, 11, 0.25)]


def test_the_tool_and_the_numerals_of_the_draft():
    text = "allowed-tools:\n  - ga_write\n\n> One in E minor:\n>\n> **Em – C – B7**\n> (i – VI – V)"
    draft = GeneratorDraft(False).given({"draft": text})
    assert draft.tools == (["ga_write"], ["ga_generate_progression"])
    assert (draft.example_key, draft.example_numerals) == ("E minor", ["i", "VI", "V"])
