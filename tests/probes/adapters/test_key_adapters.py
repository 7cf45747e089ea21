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
        ("api_functions", "E major", functions("Submediant", "Leading tone"), Verdict.OK),
        ("diatonic_chords_reader", "H major", "Sorry, H is not a note.", Verdict.OK),
        ("relative_closure", "D major", "Relative of D major: **B minor**", Verdict.OK),
        ("relative_closure", "D major", "B minor or E minor", Verdict.UNREADABLE),
        ("query_chords", "G major: augmented", result(""), Verdict.OK),
        ("query_chords", "G major: augmented", result("No chords found."), Verdict.OK),
        ("query_chords", "G major: minor", result(""), Verdict.WRONG),
        ("query_chords", "G major: augmented", result("Lovely weather."), Verdict.UNREADABLE),
        ("query_chords", "G major: ii", result("Error: no"), Verdict.DECLINED),
        ("hook_keeps_words", "with a flat five", {"message": "x", "blocked": True}, Verdict.DECLINED),
        (
            "scale_info_reader",
            "A blues",
            skill("Six notes: A – C – D – Eb – E – G (1 b3 4 b5 5 b7)"),
            Verdict.OK,
        ),
        (
            "scale_info_reader",
            "G# harmonic minor",
            skill("Its notes are G#, A#, B, C#, D#, E and Fx."),
            Verdict.OK,
        ),
        ("scale_info_reader", "A blues", skill("Its notes: A B C D E F G"), Verdict.WRONG),
    ],
)
def test_a_reply_gets_its_verdict(catalog, name, case, given, verdict):
    assert judge_outcome(catalog.probe(f"keys.{name}"), case, Outcome("replied", given)).verdict is verdict


THEORETICAL = "D# major is theoretical (9 sharps), so read %s (%s)."


@pytest.mark.parametrize(
    ("case", "text", "verdict"),
    [
        ("key signature of D major", "D major has two sharps: F#, C#. So has B minor.", Verdict.OK),
        ("key signature of D major", "D major has 2 sharps, and Bm has 3 sharps.", Verdict.WRONG),
        ("key signature of D major", "D major has 2 sharps. D major has 2 flats.", Verdict.UNREADABLE),
        ("key signature of D major", "D major is bright.", Verdict.UNREADABLE),
        ("key signature of F# major", "Gb major has 6 flats.", Verdict.WRONG),
        ("key signature of D# major", THEORETICAL % ("Eb major", "3 flats"), Verdict.OK),
        ("key signature of D# major", THEORETICAL % ("Eb major", "4 flats"), Verdict.WRONG),
        ("key signature of D# major", "D# major would need 9 sharps; Eb major has 3 flats.", Verdict.OK),
        ("key signature of D# major", "D# major would need 8 sharps; Eb major has 3 flats.", Verdict.WRONG),
        (
            "relative minor of D# major",
            THEORETICAL % ("Eb major", "3 flats") + " Relative minor of Eb major: C minor",
            Verdict.OK,
        ),
        ("relative minor of D# major", "Relative minor of Eb major: G minor", Verdict.WRONG),
        ("relative minor of D major", "Relative minor of D major: Bm", Verdict.OK),
        ("relative minor of D major", "Relative minor of D major: Bm (3 sharps)", Verdict.WRONG),
        (
            "parallel major of Em",
            "Parallel major of Em: E major. Em has 1 sharp, E major has 4 sharps.",
            Verdict.OK,
        ),
        (
            "parallel major of Em",
            "Parallel major of Em: E major. Em has 4 sharps, E major has 1 sharp.",
            Verdict.WRONG,
        ),
        ("parallel major of Em", "Parallel major of Em: E major (4 sharps)", Verdict.OK),
        ("parallel major of Em", "Parallel major of Em: E major (1 sharp)", Verdict.WRONG),
    ],
)
def test_each_count_of_signs_is_held_against_its_own_key(catalog, case, text, verdict):
    probe = catalog.probe("keys.related_keys")
    assert judge_outcome(probe, case, Outcome("replied", skill(text))).verdict is verdict


@pytest.mark.parametrize("name", ["signature_both_ways", "circle_both_ways"])
@pytest.mark.parametrize(
    ("case", "text", "verdict"),
    [
        (
            "Name the minor key with 2 flats",
            "**G minor** has 2 flats: Bb, Eb, like **Bb major**.",
            Verdict.OK,
        ),
        ("Name the minor key with 2 flats", "**Bb major** has 2 flats: Bb, Eb.", Verdict.WRONG),
        ("Tell me how many sharps there are in C major", "C major has no sharps or flats.", Verdict.OK),
        ("Tell me how many sharps there are in E major", "E major has 3 sharps.", Verdict.WRONG),
    ],
)
def test_a_signature_is_read_both_ways(catalog, name, case, text, verdict):
    probe = catalog.probe(f"keys.{name}")
    assert judge_outcome(probe, case, Outcome("replied", skill(text))).verdict is verdict


@pytest.mark.parametrize(
    ("name", "case", "exception", "verdict"),
    [
        ("parallel_key", "Db major", "McpException", Verdict.OK),
        ("parallel_key", "D major", "McpException", Verdict.DECLINED),
        ("key_notes", "G# major", "McpException", Verdict.OK),
        ("neighbours", "D major", "InvalidOperationException", Verdict.ERROR),
    ],
)
def test_the_key_tool_refuses_by_a_deliberate_exception(catalog, name, case, exception, verdict):
    probe = catalog.probe(f"keys.{name}")
    assert judge_outcome(probe, case, Outcome("threw", kind=exception)).verdict is verdict


def test_a_wrong_scale_and_a_wrong_spelling_have_different_causes(rows_of):
    rows = rows_of("keys.api_scale_chords").values()
    causes = {(row.verdict, row.finding) for row in rows if row.finding}
    assert causes == {
        (Verdict.WRONG, "contextual-scale-by-one-word"),
        (Verdict.SPELLING, "contextual-chords-all-sharps"),
    }
