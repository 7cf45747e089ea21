"""Replies that GA does not give today: what a mended or newly broken revision would be told."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from reference.notes import SPELLINGS

REFUSAL = {"accepted": False, "value": None}


def accepted(value):
    return {"accepted": True, "value": value}


def skill(high, words, name, semitones, low="D"):
    return {
        "text": f"**{low}** to **{high}** is a **{words}** ({name}, {semitones} semitones)",
        "confidence": 1.0,
    }


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("domain_interval", "G# to G", {"name": "d8", "semitones": 11}, Verdict.OK),
        ("domain_interval", "G# to G", {"name": "d1", "semitones": -1}, Verdict.OK),
        ("domain_interval", "G# to G", {"name": "M7", "semitones": 11}, Verdict.WRONG),
        ("interval_skill", "D to F sharp", skill("F#", "major third", "M3", 4), Verdict.OK),
        ("interval_skill", "D to F#", skill("F#", "minor third", "M3", 4), Verdict.WRONG),
        ("interval_skill", "D to F#", skill("F#", "major third", "M3", 3), Verdict.WRONG),
        ("interval_skill", "D# to Ab", skill("Ab", "doubly diminished fifth", "dd5", 5, "D#"), Verdict.OK),
        ("interval_skill", "D# to Ab", skill("Ab", "dd fifth", "dd5", 5, "D#"), Verdict.SPELLING),
        ("interval_skill", "D# to D#", skill("D", "perfect unison", "P1", 0, "D#"), Verdict.WRONG),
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
        ("interval_sizes", "P15", {"semitones": 24, "simple": 1}, Verdict.OK),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    probe = catalog.probe(f"intervals.{name}")
    assert judge_outcome(probe, case, Outcome("replied", given)).verdict is verdict


def test_the_skill_loses_the_sharp_of_every_second_note(rows_of):
    rows = rows_of("intervals.interval_skill")
    causes = {rows[f"{low} to {letter}#"].finding for low in SPELLINGS for letter in "CDEFGAB"}
    assert causes == {"interval-skill-drops-accidental"}
