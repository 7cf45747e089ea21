"""The published figures on arpeggios, chord-scales and outside notes at GA a826864."""

from harness import DECLINED, Verdict
from reference.chords import Chord
from reference.improvisation import missing_notes
from reference.keys import Key
from reference.notes import spell
from reference.scales import Scale


def answers(rows, *cases):
    return [rows[case].actual for case in cases]


def test_fourteen_of_fourteen_arpeggios_and_modes(rows_of):
    assert [row.verdict for row in rows_of("improvisation.degree_table").values()] == [Verdict.OK] * 14
    chords = [str(chord) for key in ("C major", "A minor") for chord in Key.parse(key).sevenths]
    assert answers(rows_of("improvisation.seventh_arpeggios"), *chords) == chords


def test_only_the_two_diminished_scales_are_swapped(rows_of):
    rows = rows_of("improvisation.named_scales")
    half_whole, whole_half = (row for row in rows.values() if row.verdict is not Verdict.OK)
    assert (half_whole.input, whole_half.input) == ("Half-whole diminished", "Whole-half diminished")
    assert (half_whole.actual, whole_half.actual) == (whole_half.expected, half_whole.expected)


def test_the_tool_appends_a_second_suffix(rows_of):
    rows = rows_of("improvisation.tool_arpeggio")
    cases = [f"{chord} in C major" for chord in ("Am", "Dm7", "G7", "Cmaj7")]
    assert answers(rows, *cases) == ["Amm7", "Dm7m7", "G77", "Cmaj7maj7"]
    assert {rows[case].verdict for case in cases} == {Verdict.WRONG}


def test_the_tools_mode_comes_from_the_root(rows_of):
    rows = rows_of("improvisation.tool_mode")
    lacking = {}
    for case in ("A7 in A major", "E7 in A major", "D7 in A major", "A in C major", "E7 in A minor"):
        chord, mode = Chord.parse(case.split()[0]), rows[case].actual["mode"]
        lacking[case] = (mode, spell(missing_notes(Scale.of(chord.root, mode), chord)), rows[case].verdict)
    assert list(lacking.values()) == [
        ("Ionian", "G", "wrong"),
        ("Mixolydian", "", "ok"),
        ("Lydian", "C", "wrong"),
        ("Aeolian", "C#", "wrong"),
        ("Phrygian", "G#", "wrong"),
    ]


def test_the_tool_is_right_about_cm7_with_a_capital(rows_of):
    """A later change to the tool loses this, which a diff can show only while these rows pass."""
    for probe in ("tool_mode", "tool_numeral"):
        assert rows_of(f"improvisation.{probe}")["CM7 in C major"].verdict is Verdict.OK


def test_the_key_am_is_read_as_a_major(rows_of):
    assert answers(rows_of("improvisation.tool_key"), "Am", "A minor") == ["A major", "A minor"]
    assert answers(rows_of("improvisation.tool_arpeggio"), "Am in Am", "Dm in Am") == ["Ammaj7", "Dmmaj7"]


def test_the_first_scale_holds_24_of_31_symbols(rows_of, catalog):
    rows, symbols = rows_of("improvisation.first_scale"), catalog.probes["improvisation.first_scale"].featured
    others = {symbol: rows[symbol].verdict for symbol in symbols if rows[symbol].verdict is not Verdict.OK}
    assert (len(symbols) - len(others), len(symbols)) == (24, 31)
    assert others == {
        **dict.fromkeys(("CM7", "Cmaj7#5", "C7#11", "C7b13", "C7+5"), Verdict.WRONG),
        **dict.fromkeys(("C7b9", "C7#9"), Verdict.CONVENTION),
    }


def test_right_scales_under_wrong_arpeggios(rows_of):
    rows = rows_of("improvisation.arpeggio")
    assert answers(rows, "Cm6", "C6", "C69", "Csus4", "CM7") == ["CmMaj7", "C", "C", "C", "Cm7"]


def test_sixteen_of_seventeen_prompts_are_accepted(rows_of):
    given = [row.actual for row in rows_of("improvisation.improvisation_gate").values()]
    assert (given.count("accepted"), len(given)) == (16, 17)


def test_a_slash_chord_is_read_as_two(rows_of):
    row = rows_of("improvisation.progression_chords")["A7 G/A"]
    assert (row.actual, row.verdict) == (["A7", "G", "A"], Verdict.WRONG)


def test_scales_over_progressions(rows_of):
    rows = rows_of("improvisation.progression_scales")
    assert rows["Am F C G"].actual == ["A Aeolian", "F Ionian", "C Ionian", "G Ionian"]
    assert rows["Am7 D7"].actual == ["A Dorian", "D Mixolydian"]
    assert [rows[case].verdict for case in ("Am F C G", "A7 E7 D7", "Am7 D7")] == ["wrong", "ok", "ok"]


def test_the_avoid_notes_of_cmaj7(rows_of):
    rows = [row for row in rows_of("improvisation.note_role").values() if row.input.endswith(" Cmaj7")]
    assert {row.input.split()[0] for row in rows if row.actual["role"] == "avoid"} == {"Db", "F", "Ab"}


def test_tensions_in_no_offered_scale(rows_of):
    rows = rows_of("improvisation.tensions_without_scale")
    assert answers(rows, "Cmaj7", "C7", "Cm7", "Cm7b5") == [["#9", "b7"], ["#9"], ["#11"], ["13"]]


def test_seven_of_ten_outside_note_prompts_are_answered(rows_of):
    given = [row.actual for row in rows_of("improvisation.outside_examples").values()]
    assert (sum(isinstance(answer, dict) for answer in given), len(given)) == (7, 10)
    # Two of the other three name no chord, so only one refusal is a defect.
    assert given.count(DECLINED) == 1


def test_the_major_seventh_is_recommended_over_a_dominant(rows_of):
    row = rows_of("improvisation.dominant_advice")["B over C7"]
    assert (row.actual, row.verdict) == ({"role": "avoid", "altered tension": True}, Verdict.WRONG)


def test_the_improvisation_modules_claims(rows_of):
    rows = rows_of("improvisation.pentatonic_over_chords")
    cases = ("D over Am7", "C over A7", "D over A7", "F over Am7", "G# over A7", "D over Amaj7")
    assert [answer["role"] for answer in answers(rows, *cases)] == ["tension"] * 2 + ["avoid"] * 4
    assert answers(rows_of("improvisation.blues_targets"), "A7", "D7", "E7") == ["C#", "F#", "G#"]
    assert [row.actual for row in rows_of("improvisation.pentatonic_box").values()] == [[0, 3, 5, 7, 10]]
    assert spell(rows_of("improvisation.modes_spelled")["A Lydian"].actual) == "A B C# D# E F# G#"


def test_four_improvisation_entries(rows_of):
    assert rows_of("improvisation.concepts")["ImprovisationConcepts"].actual == {"written": 4, "loaded": 4}
