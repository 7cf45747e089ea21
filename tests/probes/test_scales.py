"""The scale probes: their rules, and what they find in GA."""

import pytest

from harness import DECLINED, Verdict
from probes.scales.naming import judge_name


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
    ("probe", "case", "failing", "better", "worse"),
    [
        ("domain_scales", "Dorian", "D E F# G A B C#", "E F# G A B C# D#", "D E F# G# A B C#"),
        (
            "mode_intervals",
            "Dorian in MajorScaleMode",
            *(
                {"intervals": stated, "notes": "D F A C"}
                for stated in ("P1 M3 P5 M7", "P1 m3 P5 M7", "P1 m3 d5 M7")
            ),
        ),
        (
            "rotations",
            "Major Scale, mode 2",
            {"name": "Lydian", "notes": "C D E F G A Bb"},
            {"name": "Lydian", "notes": "C D Eb F G A Bb"},
            {"name": "Dorian", "notes": "C D Eb F G Ab Bb"},
        ),
    ],
)
def test_a_partial_fix_has_no_new_mistake(catalog, probe, case, failing, better, worse):
    mistakes = [set(catalog.probe(f"scales.{probe}").mistakes(case, one)) for one in (failing, better, worse)]
    assert set() < mistakes[1] < mistakes[0]
    assert mistakes[2] - mistakes[0]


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
