"""The scale probes: what they find in GA, and their readers on replies written here."""

import pytest

from harness import DECLINED, Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.scales.naming import judge_name


@pytest.fixture
def judged(catalog):
    def verdict(probe, case, reply):
        return judge_outcome(catalog.probes[f"scales.{probe}"], case, Outcome("replied", reply)).verdict

    return verdict


def skill(text, confidence=1.0):
    return {"prompt": "", "text": text, "confidence": confidence, "evidence": []}


def one_mode(notes, formula):
    return skill(f"**X** is mode 1 of the **Y** family; on C its notes are `{notes}` (formula `{formula}`).")


@pytest.mark.parametrize(
    ("name", "notes", "verdict"),
    [
        ("HarmonicMinor", "E F# G A B C D#", "ok"),
        ("Dorian", "C D D# F G A A#", "spelling"),
        ("Dorian", "C D Eb F G Ab Bb", "wrong"),
        ("Blues Scale", "C Eb F F# G Bb", "ok"),
        ("Blues Minor", "C Eb F Ab Bb", "ok"),
        ("Diminished", "C Db Eb E F# G A Bb", "ok"),
        ("Diminished (Whole-Half)", "C Db Eb E F# G A Bb", "wrong"),
        ("Double Harmonic (Byzantine)", "C Db E F G Ab B", "ok"),
        ("Major Triad First Inversion", "C Eb Ab", "ok"),
    ],
)
def test_a_name_passes_under_any_of_its_meanings(name, notes, verdict):
    assert judge_name(name, notes) == verdict


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [("1 2 b3 5 b6", "ok"), ("1 2 #2 5 #5", "ok"), ("1 2 b3 ##4 #5", "spelling"), ("1 2 b3 4 5", "wrong")],
)
def test_a_formula_is_judged_against_its_own_notes(judged, formula, verdict):
    assert judged("skill_formula", "Hirajoshi", one_mode("C D Eb G Ab", formula)) == verdict


def test_only_a_listed_name_must_be_found(judged):
    assert judged("mode_info", "Prometheus", {"card": None, "listed": False}) is Verdict.OK
    assert judged("mode_info", "Prometheus", {"card": None, "listed": True}) is Verdict.DECLINED


def test_a_misspelt_family_may_be_corrected_or_declined(judged):
    def family(notes):
        return skill(f"The **Y** family has 7 modes:\n\n1. **X** — on C: `{notes}`")

    replies = (family("A B C D E F G#"), skill("Which?", 0.1), family("A B C# D E F G#"))
    assert [judged("skill_family", "harmonc minor", reply) for reply in replies] == ["ok", "ok", "wrong"]


def test_three_pentatonic_modes_and_three_seventh_modes_are_mistyped(rows_of):
    wrong = {case for case, row in rows_of("scales.rotations").items() if row.verdict is Verdict.WRONG}
    assert {f"Major Pentatonic, mode {number}" for number in (3, 4, 5)} <= wrong
    assert {
        f"{name}, mode 7" for name in ("Double Harmonic", "Neapolitan Minor", "Neapolitan Major")
    } <= wrong
    assert not [case for case in wrong if case.startswith(("Major Scale", "Melodic Minor"))]


def test_lookups_that_find_nothing(rows_of):
    names, vectors = rows_of("scales.mode_info"), rows_of("scales.mode_by_vector")
    assert {names[name].actual for name in ("Super Locrian", "Acoustic Scale", "Altered bb7")} == {DECLINED}
    assert {vectors[name].actual for name in ("Harmonic minor", "Whole-half diminished")} == {DECLINED}


def test_the_skill_falls_back_on_the_major_scale(rows_of):
    rows = rows_of("scales.skill_family")
    cases = ("melodic minor", "melodi minor", "All Interval Tetrachord")
    assert [rows[case].actual["family"] for case in cases] == ["Melodic Minor", "Major Scale", "Major Scale"]


def test_the_catalogues_number_the_major_scale_one(rows_of):
    row = rows_of("scales.extended_forte")["2741"]
    assert (row.expected, row.actual) == ("7-35", "7-1")
    assert rows_of("scales.forte_lookup")["7-1"].actual == "<2 5 4 3 6 1>"


def test_only_the_first_three_of_messiaens_modes_are_recognised(rows_of):
    rows = [row for row in rows_of("scales.messiaen").values() if row.expected]
    assert sorted(row.actual for row in rows if row.verdict is Verdict.OK) == [1, 2, 3]
    assert len(rows) == 7
