"""The published figures for GA's chord substitutions."""

from collections import Counter

import pytest

from harness import Verdict
from reference.notes import COMMON_ROOTS


def differing(rows, cases):
    return [case for case in cases if rows[case].verdict is not Verdict.OK]


def test_6_of_7_diatonic_rankings_agree(rows_of):
    rows = rows_of("substitution.ranking")
    cases = [f"{chord} in C major" for chord in ("Am", "Em", "F", "C", "G7", "Cmaj7", "Bm7b5")]
    assert differing(rows, cases) == ["Bm7b5 in C major"]
    assert rows["G7 in C major"].actual == ["Bdim 3", "Dm 2", "Em 2", "C 1", "F 1"]
    assert rows["Bm7b5 in C major"].expected == ["Dm 3", "F 2", "G 2", "Em 1", "Am 1"]
    assert rows["Bm7b5 in C major"].actual == ["Dm 2", "G 2", "Bdim 2", "Em 1", "F 1", "Am 1"]


def test_the_notes_that_a_minor_shares(rows_of):
    row = rows_of("substitution.shared_notes")["Am in C major"]
    assert row.actual == ["C:m3/P1", "E:P5/M3", "A:P1/M3", "C:m3/P5", "A:P1/P5", "E:P5/P1"]
    assert row.verdict is Verdict.OK


def test_each_count_in_the_description_s_example_is_off(rows_of):
    row = rows_of("substitution.description_example")["Am in C major"]
    assert row.actual == ["C 3", "Em 2", "F 1"]
    assert row.expected == ["C 2", "F 2", "Dm 1", "Em 1"]
    assert row.verdict is Verdict.WRONG


@pytest.mark.parametrize(
    ("chord", "key", "ranking"),
    [
        ("Am", "A major", "A 2, C#m 1, D 1, E 1, F#m 1"),
        ("Bb7", "B major", "C#m 1, D#m 1, E 1, F# 1, G#m 1, A#dim 1"),
        ("F#m", "F major", "F 1, Am 1, Dm 1"),
        ("Eb", "E major", "G#m 1, B 1, D#dim 1"),
    ],
)
def test_the_default_key_is_the_major_key_of_the_letter(rows_of, chord, key, ranking):
    row = rows_of("substitution.default_key")[chord]
    assert row.actual == {"key": key, "ranking": ranking.split(", ")}
    # The major scale is the documented default; losing the root's accidental is not.
    assert row.verdict is (Verdict.CONVENTION if chord == "Am" else Verdict.WRONG)


def test_g9_and_g13_have_no_tritone_substitute(rows_of):
    rows = rows_of("substitution.tritone")
    cases = ["G7", "D7", "E7", "C7", "G9", "G13", "Gm7", "Cmaj7"]
    assert [rows[case].actual for case in cases] == ["Db7", "Ab7", "Bb7", "Gb7", None, None, None, None]
    assert differing(rows, cases) == ["G9", "G13"]


def test_the_twelve_example_prompts_give_ten_lists_one_comparison_and_one_refusal(rows_of):
    read = Counter(" ".join(row.actual["read"]) for row in rows_of("substitution.example_prompts").values())
    assert read == {"G7": 2, "Cmaj7": 2, "Dm7": 2, "Am": 1, "C": 2, "F": 1, "F C": 1, "": 1}


def test_5_of_the_8_pairs_differ(rows_of):
    cases = ["G7 Db7", "G7 C", "D7 G", "Dm G", "F# Bdim", "C C", "C Am", "Bb7 C"]
    for probe in ("substitution.pairs", "substitution.tool_pairs"):
        rows = rows_of(probe)
        assert differing(rows, cases) == ["G7 Db7", "Dm G", "F# Bdim", "C C", "C Am"]
        assert rows["Dm G"].actual == ["secondary dominant", "same set class", "vector neighbour 1"]
        assert rows["Dm G"].expected == ["same set class", "vector neighbour 0"]


@pytest.mark.parametrize(
    ("chord", "five"),
    [
        ("G7", "Dm7b5 Ab7 F7 D7 Ebm7b5"),
        ("Am", "Cm C Ab Dbm Fm"),
        ("C", "Cm Ab Dbm Fm Db"),
        ("Cmaj7", "Dbmaj7 Abmaj7 Fmaj7 Dmaj7 Amaj7"),
        ("Dm7", "Fm7 F#m7 Am7 Ebm7 Cm7"),
    ],
)
def test_the_list_of_five(rows_of, chord, five):
    assert rows_of("substitution.skill_list")[chord].actual == five.split()
    assert rows_of("substitution.tool_list")[chord].actual == five.split()


def test_d_flat_7_is_19th_of_155(rows_of):
    assert rows_of("substitution.nearby")["G7"].actual == {"sets": 155, "tied": 23, "place of Db7": 19}


def test_the_places_of_the_other_textbook_substitutes(rows_of):
    found = {case: row.actual for case, row in rows_of("substitution.nearby").items()}
    assert found["Am"] == {"sets": 95, "tied": 23, "place of C": 2, "place of F": 8}
    assert found["C"] == {"sets": 95, "tied": 23, "place of Am": 6, "place of Em": 21}
    assert [found["Cmaj7"][fact] for fact in ("tied", "place of Em7", "place of Am7")] == [11, None, None]
    assert [found["Dm7"][fact] for fact in ("tied", "place of Fmaj7")] == [11, None]


@pytest.mark.parametrize(
    ("suffix", "different", "firsts"),
    [
        ("", 6, {"Cm": 12}),
        ("m", 6, {"C": 1, "Cm": 11}),
        ("dim", 6, {"Dbdim": 1, "Cdim": 11}),
        ("aug", 4, {"Dbaug": 3, "Caug": 9}),
        ("7", 6, {"Dm7b5": 12}),
        ("maj7", 6, {"Dbmaj7": 11, "Abmaj7": 1}),
        ("m7", 6, {"Fm7": 11, "Dm7": 1}),
        ("m7b5", 6, {"Dm7b5": 11, "Ab7": 1}),
        ("dim7", 3, {"Dbdim7": 4, "Cdim7": 8}),
    ],
)
def test_the_same_chords_come_back_for_every_root(rows_of, suffix, different, firsts):
    lists = [rows_of("substitution.skill_list")[f"{root}{suffix}"].actual for root in COMMON_ROOTS]
    assert len({chord for chords in lists for chord in chords}) == different
    assert Counter(chords[0] for chords in lists) == firsts


def test_the_exercises(rows_of):
    ranking = rows_of("substitution.ranking")["Dm in F major"]
    assert ranking.actual == ranking.expected == ["F 2", "Bb 2", "Gm 1", "Am 1"]
    assert rows_of("substitution.tritone")["A7"].actual == "Eb7"
    listed = rows_of("substitution.skill_list")["A7"]
    assert (listed.expected, listed.actual[0]) == (["Eb7"], "Dm7b5")
