"""The published figures for GA's borrowed chords."""

from harness import Verdict


def differing(rows):
    return {case: row.actual for case, row in rows.items() if row.verdict is not Verdict.OK}


def in_c_major(rows):
    return {case.split()[0]: row for case, row in rows.items() if case.endswith(" in C major")}


def test_c_major_borrows_18_chords(rows_of):
    row = rows_of("mixture.chords")["C major"]
    assert (len(row.expected), len(row.actual), row.verdict) == (18, 18, Verdict.OK)


def test_8_have_a_wrong_name_or_numeral(rows_of):
    rows = in_c_major(rows_of("mixture.names"))
    assert len(rows) == 18
    assert {chord: " ".join(given) for chord, given in differing(rows).items()} == {
        "Eb": "III D#",
        "Bb": "VII A#",
        "Db": "II C#",
        "Ab": "VI G#",
        "Bbm": "vii A#m",
        "F#dim": "iv° F#dim",
        "Ebm": "iii D#m",
        "Gb": "V F#",
    }


def test_15_have_misspelled_notes(rows_of):
    rows = in_c_major(rows_of("mixture.notes"))
    assert rows.keys() - differing(rows).keys() == {"D", "F#dim", "Bm"}
    assert len(differing(rows)) == 15
    assert (rows["Cm"].actual, rows["Cm"].verdict) == (["C", "D#", "G"], Verdict.SPELLING)


def test_the_parallel_minor_is_credited_with_one_of_its_seven_chords(rows_of):
    row = rows_of("mixture.modes")["Aeolian in C major"]
    assert row.expected == ["Cm", "Ddim", "Eb", "Fm", "Gm", "Ab", "Bb"]
    assert row.actual == ["Ddim"]


def test_the_yaml_has_4_of_13_chords_wrong(rows_of):
    rows = rows_of("mixture.yaml_chords")
    assert len(rows) == 13
    wrong = {(rows[case].expected, given) for case, given in differing(rows).items()}
    assert wrong == {("F#m", "F"), ("G#dim", "G"), ("C#m", "C"), ("Bb", "Bbdim")}


def test_the_yaml_has_3_of_6_numerals_wrong(rows_of):
    rows = rows_of("mixture.yaml_numerals")
    assert len(rows) == 6
    wrong = {(rows[case].expected[0], given[0]) for case, given in differing(rows).items()}
    assert wrong == {("bVI", "bVI+"), ("IV", "iv+"), ("viiø7", "vii°7")}


def test_the_loader_gives_8_entries_and_skips_one_file(rows_of):
    rows = rows_of("mixture.loader")
    assert rows["ModalInterchange.yaml"].actual["loaded"] == 8
    assert list(differing(rows)) == ["SpecializedTunings.yaml"]


def test_g_major_borrows_from_g_minor_under_two_wrong_names(rows_of):
    lent = rows_of("mixture.modes")["Aeolian in G major"].expected
    given = [rows_of("mixture.names")[f"{chord} in G major"].actual[1] for chord in lent]
    assert lent == ["Gm", "Adim", "Bb", "Cm", "Dm", "Eb", "F"]
    assert given == ["Gm", "Adim", "A#", "Cm", "Dm", "D#", "F"]


def test_a_numeral_needs_no_sign_on_a_minor_keys_own_degree(rows_of):
    rows = rows_of("mixture.names")
    assert (rows["Gm in A minor"].actual, rows["Gm in A minor"].verdict) == (["vii", "Gm"], Verdict.OK)
    assert rows["Bbm in C minor"].verdict is Verdict.SPELLING
    assert rows["Bbm in C major"].verdict is Verdict.WRONG
    assert rows["D#dim in A minor"].verdict is Verdict.WRONG
