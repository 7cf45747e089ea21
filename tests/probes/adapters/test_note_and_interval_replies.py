"""Replies that GA does not give today: what a mended or newly broken revision would be told."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome

REFUSAL = {"accepted": False, "value": None}


def accepted(value):
    return {"accepted": True, "value": value}


def said(text, **marks):
    return {"text": text, "confidence": 1.0, "evidence": []} | marks


def skill(high, words, name, semitones, low="D"):
    return said(f"**{low}** to **{high}** makes a **{words}**: {name}, {semitones} semitones wide")


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("domain_interval", "G# to G", {"value": {"name": "d8", "semitones": 11}}, Verdict.OK),
        ("domain_interval", "G# to G", {"value": {"name": "d1", "semitones": -1}}, Verdict.OK),
        ("domain_interval", "G# to G", {"value": {"name": "M7", "semitones": 11}}, Verdict.WRONG),
        ("interval_skill", "D to F sharp", skill("F#", "major third", "M3", 4), Verdict.OK),
        ("interval_skill", "D to F#", skill("F#", "minor third", "M3", 4), Verdict.WRONG),
        ("interval_skill", "D to F#", skill("F#", "major third", "M3", 3), Verdict.WRONG),
        ("interval_skill", "D# to Ab", skill("Ab", "doubly diminished fifth", "dd5", 5, "D#"), Verdict.OK),
        ("interval_skill", "D# to Ab", skill("Ab", "dd fifth", "dd5", 5, "D#"), Verdict.SPELLING),
        ("interval_skill", "D# to D#", skill("D", "perfect unison", "P1", 0, "D#"), Verdict.WRONG),
        ("interval_skill", "D# to Ab", skill("Ab", "doubly-diminished fifth", "dd5", 5, "D#"), Verdict.OK),
        ("interval_skill", "D# to Ab", skill("Ab", "dd fourth", "dd5", 5, "D#"), Verdict.WRONG),
        ("interval_skill", "B# to Fb", skill("Fb", "ddd fifth", "ddd5", 4, "B#"), Verdict.SPELLING),
        (
            "interval_skill",
            "D to Eb",
            said("Going D up to E♭ takes 1 semitone: m2, a minor second."),
            Verdict.OK,
        ),
        (
            "interval_skill",
            "D to F",
            said("D to F: minor third, m3, 3 semitones or 4 semitones."),
            Verdict.UNREADABLE,
        ),
        ("interval_skill", "B# to Fb", said("Nobody names that one.", declined=True), Verdict.OK),
        ("interval_skill", "Fb to B#", said("Sorry, I can't name that one."), Verdict.OK),
        ("interval_skill", "D# to Ab", said("Nobody names that one.", declined=True), Verdict.DECLINED),
        ("interval_skill", "D to F##", said("Which notes?", confidence=0), Verdict.OK),
        ("interval_skill", "bb to d", said("Which notes?", confidence=0), Verdict.DECLINED),
        ("interval_tool", "B# to Fb", {"Error": "Too remote."}, Verdict.OK),
        ("interval_tool", "D to F##", {"Error": "Too remote."}, Verdict.DECLINED),
        ("sharp_note_reader", "Eb", REFUSAL, Verdict.OK),
        ("sharp_note_reader", "Eb", accepted("D♯"), Verdict.SPELLING),
        ("sharp_note_reader", "D#", REFUSAL, Verdict.DECLINED),
        ("sharp_note_reader", "H", accepted("B"), Verdict.WRONG),
        ("sharp_note_reader", "D#", accepted(None), Verdict.UNREADABLE),
        ("accidented_note_reader", "F##", accepted("Fx"), Verdict.OK),
        ("pitch_class_reader", "A", accepted(9), Verdict.OK),
        ("pitch_class_reader", "A", accepted(10), Verdict.CONVENTION),
        ("pitch_class_reader", "D", accepted(10), Verdict.WRONG),
        ("major_key_reader", "G#", REFUSAL, Verdict.OK),
        ("minor_key_reader", "G#", REFUSAL, Verdict.DECLINED),
        ("simple_interval_reader", "M13", REFUSAL, Verdict.OK),
        ("any_interval_reader", "M13", REFUSAL, Verdict.DECLINED),
        ("interval_sizes", "P15", {"value": {"semitones": 24, "simple": 1}}, Verdict.OK),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"intervals.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict


def test_reading_the_right_notes_is_no_new_mistake(catalog):
    probe = catalog.probe("intervals.interval_skill")
    for_other_notes = {"name": "AA4", "semitones": 7, "words": "AA fourth", "for": "Fb to B"}
    misnamed = {"name": "P4", "semitones": 5, "words": "perfect fourth"}
    assert (
        set() < set(probe.mistakes("Fb to B#", misnamed)) < set(probe.mistakes("Fb to B#", for_other_notes))
    )
