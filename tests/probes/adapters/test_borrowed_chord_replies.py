"""Borrowed chords that GA does not give today, written in the shape of its service's reply."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome


@pytest.fixture
def row(catalog):
    return lambda name, case, reply: judge_outcome(catalog.probe(name), case, Outcome("replied", reply))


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
