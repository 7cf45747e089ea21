"""The published figures for ga_generate_progression and for stitching its chords."""

import os
from collections import Counter

import pytest

from harness import DECLINED, Verdict
from probes.ga.voicing_index import VARIABLE
from probes.progressions.templates import chord_pairs

small_index = pytest.mark.skipif(
    bool(os.environ.get(VARIABLE)), reason="these figures are those of the generated index"
)


def right_per_template(rows):
    pairs = chord_pairs(rows.values())
    return Counter(row.input.split()[0] for row, right, given in pairs if right == given)


def test_there_are_750_chords(rows_of):
    assert sum(len(row.actual) for row in rows_of("progressions.spelling").values()) == 750


def test_712_are_spelled_right(rows_of):
    right = right_per_template(rows_of("progressions.spelling"))
    assert right.total() == 712
    assert right == {
        "ii-V-I": 44,
        "circle-of-fifths": 59,
        "rhythm-changes-a": 118,
        "I-V-vi-IV": 57,
        "I-vi-IV-V": 57,
        "canon": 113,
        "12-bar-blues": 167,
        "minor-vamp": 44,
        "andalusian": 53,
    }


def test_750_have_the_right_pitch_classes(rows_of):
    assert right_per_template(rows_of("progressions.pitches")).total() == 750


def test_the_tables_agree_with_the_tool_on_29_rows(rows_of):
    assert [row.verdict for row in rows_of("progressions.tables_against_tool").values()] == [Verdict.OK] * 29


def test_the_g_flat_row_has_b_for_c_flat(rows_of):
    failing = [row for row in rows_of("progressions.tables").values() if row.verdict is not Verdict.OK]
    assert [(row.input, row.expected[-1], row.actual[-1]) for row in failing] == [
        ("I-V-vi-IV in Gb", "Cb", "B")
    ]


@pytest.mark.parametrize(
    ("case", "chords"),
    [
        ("I-V-vi-IV in c", "C G Am F"),
        ("I-V-vi-IV in B", "B F# G#m E"),
        ("I-V-vi-IV in b", "B Gb Abm E"),
        ("I-V-vi-IV in bb", "Bb F Gm Eb"),
        ("I-V-vi-IV in B♭", None),
        ("I-V-vi-IV in Cb", "B Gb Abm E"),
        ("I-V-vi-IV in E#", None),
        ("I-V-vi-IV in F major", "F C Dm A#"),
        ("I-V-vi-IV in D minor", "D A Bm G"),
        ("andalusian in Dm", "Dm C A# A"),
        ("andalusian in C", "Cm A# G# G"),
        ("andalusian in C7b9", "Cm Bb Ab G"),
        ("ii-V-I in Cmaj7", "Dm7 G7 Cmaj7"),
    ],
)
def test_the_roots(rows_of, case, chords):
    assert rows_of("progressions.roots")[case].actual == (chords.split() if chords else DECLINED)


@pytest.mark.parametrize(
    ("length", "chords", "characters"),
    [
        ("", 12, 2288),
        (" 0", 12, 2288),
        (" -1", 12, 2288),
        (" 4", 4, 903),
        (" 13", 13, 2461),
        (" 100000", 100_000, 17_300_216),
    ],
)
def test_the_length(rows_of, length, chords, characters):
    answer = rows_of("progressions.length")[f"12-bar-blues{length}"].actual
    assert (answer["chords"], answer["characters"]) == (chords, characters)


@small_index
def test_first_pairs_meet_at_6_of_32_places(rows_of):
    answers = [row.actual for row in rows_of("progressions.stitching").values()]
    assert (sum(a["meet"] for a in answers), sum(len(a["chords"]) - 2 for a in answers)) == (6, 32)


@small_index
def test_joining_always_costs_more_than_the_first_pairs(rows_of):
    rows = rows_of("progressions.stitching")
    assert {
        case.split()[0]: (row.actual["first pairs"], row.actual["least"]) for case, row in rows.items()
    } == {
        "ii-V-I": (9, 10),
        "circle-of-fifths": (13, 15),
        "rhythm-changes-a": (35, 40),
        "I-V-vi-IV": (13, 15),
        "I-vi-IV-V": (13, 15),
        "canon": (33, 42),
        "12-bar-blues": (31, 34),
        "minor-vamp": (6, 8),
        "andalusian": (12, 16),
    }


@small_index
def test_the_voicings_of_the_pop_progression(rows_of):
    pairs = rows_of("progressions.first_pair")
    assert [pairs[move].actual["grips"] for move in ("C to G", "G to Am", "Am to F")] == [
        ["xx201x", "xx0003"],
        ["x200xx", "x302xx"],
        ["x322xx", "x332x1"],
    ]
    path = rows_of("progressions.stitching")["I-V-vi-IV in C major"].actual["path"]
    assert path == ["x3201x", "x200xx", "x322xx", "x332x1"]


def test_the_draft_describes_another_tool(rows_of):
    rows = rows_of("progressions.draft")
    assert rows["arguments"].actual == ["mood", "key", "style", "complexity"]
    parts = ("arguments", "answer fields", "example", "source files")
    assert [rows[part].verdict for part in parts] == [Verdict.WRONG] * 4
