"""Replies that GA does not give today: what a mended or newly broken revision would be told."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome


def skill(text, confidence=1.0):
    return {"text": text, "confidence": confidence, "evidence": []}


def result(value):
    return {"result": value}


def neighbours(below, above):
    return result({"Previous": below, "Next": above})


def comparison(common, distance, same_tonic=False):
    return f"Common Notes: {common}\nDistance: {distance}\nSame Mode: True\nSame Root: {same_tonic}"


def functions(*last):
    first = ("Tonic", "Supertonic", "Mediant", "Subdominant", "Dominant")
    return {"chords": [{"Function": name} for name in (*first, *last)]}


@pytest.mark.parametrize(
    ("name", "case", "given", "verdict"),
    [
        ("parallel_key", "E major", result("Key of Em"), Verdict.OK),
        ("parallel_key", "Db major", result("Key of C#m"), Verdict.OK),
        ("parallel_key", "Eb major", result("Key of D#m"), Verdict.SPELLING),
        ("neighbours", "D major", neighbours("Key of G", "Key of A"), Verdict.OK),
        ("neighbours", "D major", neighbours("Key of A", "Key of G"), Verdict.WRONG),
        ("neighbours", "D major", neighbours("Key of G", "None"), Verdict.WRONG),
        ("neighbours", "B minor", neighbours("Key of G", "Key of A"), Verdict.WRONG),
        ("neighbours", "C# major", neighbours("Key of F#", "None"), Verdict.OK),
        ("neighbours", "C# major", neighbours("Key of F#", "Key of Ab"), Verdict.OK),
        ("compare_keys", "G major and F major", comparison("G, A, C, D, E", 2), Verdict.OK),
        ("compare_keys", "G major and F major", comparison("G, A, C, D", 2), Verdict.WRONG),
        ("compare_keys", "F# major and Gb major", comparison("", 12), Verdict.OK),
        ("compare_keys", "F# major and Gb major", comparison("F# G# A# B C# D# E#", 0, True), Verdict.OK),
        ("related_keys", "key signature of Gm", skill("**G minor** has 2 flats"), Verdict.OK),
        ("related_keys", "key signature of Gm", skill("**G minor** has 2 sharps"), Verdict.WRONG),
        ("related_keys", "key signature of Gm", skill("no", 0.1), Verdict.DECLINED),
        ("related_keys", "key signature of G# major", skill("no", 0.1), Verdict.OK),
        ("signature_skill_reader", "D dorian", skill("**D dorian** has no signs"), Verdict.OK),
        ("signature_skill_reader", "D dorian", skill("**D minor** has 1 flat"), Verdict.WRONG),
        ("diatonic_chords", "D minor", "Dm, E°, F, Gm, Am, B♭, C", Verdict.OK),
        ("diatonic_chords", "D minor", "Dm, Edim, F, Gm, Am, A#, C", Verdict.SPELLING),
        ("diatonic_chords", "D minor", "Dm, Em, F, Gm, Am, Bb, C", Verdict.WRONG),
        ("diatonic_chords_reader", "H major", "Error: no", Verdict.OK),
        ("diatonic_chords_reader", "D major", "Error: no", Verdict.DECLINED),
        ("api_functions", "E minor", functions("Submediant", "Subtonic"), Verdict.OK),
        ("api_functions", "E minor", functions("Submediant", "LeadingTone"), Verdict.CONVENTION),
        ("api_functions", "E major", functions("Submediant", "Subtonic"), Verdict.WRONG),
        ("api_scale_chords", "D melodic minor", {"chords": None}, Verdict.OK),
        ("api_scale_chords", "D harmonic minor", {"chords": None}, Verdict.DECLINED),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    assert judge_outcome(catalog.probe(f"keys.{name}"), case, Outcome("replied", given)).verdict is verdict


def test_a_wrong_scale_and_a_wrong_spelling_have_different_causes(rows_of):
    rows = rows_of("keys.api_scale_chords").values()
    causes = {(row.verdict, row.finding) for row in rows if row.finding}
    assert causes == {
        (Verdict.WRONG, "contextual-scale-by-one-word"),
        (Verdict.SPELLING, "contextual-chords-all-sharps"),
    }
