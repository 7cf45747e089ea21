"""Symbols as jazz and Brazilian charts write them."""

import pytest

from reference.chords import Chord, other_readings
from reference.errors import TheoryError
from reference.notes import spell
from reference.scale_names import scales_meant

# Each row: ways to write a chord, and its notes.
CHARTS = """
Csus(2); Csus (2); Csus-2; Csus/2 | C D G
Csus(4); C(sus4) | C F G
Csus(2,4); Csus2/4 | C D F G
C7sus(2) | C D G Bb
Csus(9); C4(9) | C F G D
Cadd(9) | C E G D
C7omit(3) | C G Bb
B0 | B D F
B07 | B D F Ab
B07/F# | B D F Ab F#
Gbh7 | Gb Bbb Dbb Fb
Dh9 | D F Ab C E
Cmaug; Cm5+ | C Eb G#
C67; C6/7 | C E G A Bb
C7M | C E G B
C7M/D; C7M(9); C7M/9; C7M9 | C E G B D
Am7M; Am(7M) | A C E G#
C7M(5+); C7+(#5); C7+(5+) | C E G# B
C5+; C5#; C5aug; C(5+) | C E G#
C5-; C5b | C E Gb
Cm5- | C Eb Gb
C5+/7; C7(5+); C7/5+; C7+ | C E G# Bb
Bm7(5-); Bm7/5-; Bm7/5b; Bm5-/7; Bm5-7 | B D F A
C7(9+); C7/9+ | C E G Bb D#
C7(9-); C7/9- | C E G Bb Db
C7(11+) | C E G Bb F#
C7(9-/13-); C7(9-, 13-) | C E G Bb Db Ab
C7(9b13) | C E G Bb D Ab
C6/9/11+ | C E G A D F#
C9+; C dominant 9+ | C E G# Bb D
C7/4; C7(4); C4/7 | C F G Bb
C7(4/9); C7/4(9) | C F G Bb D
C7add4 | C E F G Bb
C(4) | C E F G
Cm7(4) | C Eb F G Bb
"""


@pytest.mark.parametrize("row", CHARTS.strip().splitlines())
def test_a_chart_s_symbol_has_these_notes(row):
    symbols, notes = row.split(" | ")
    read = {symbol: spell(Chord.parse(symbol).notes) for symbol in symbols.split("; ")}
    assert read == dict.fromkeys(read, notes)


@pytest.mark.parametrize("text", ["C6+", "C4+", "C6/9+", "C9-", "C9M", "Co7M7", "C7Major7", "Ah", "C00"])
def test_what_has_no_one_meaning_is_refused(text):
    with pytest.raises(TheoryError):
        Chord.parse(text)


@pytest.mark.parametrize(
    ("symbols", "other"),
    [
        ("CΔ C△ C∆ C^ Cdom", "C"),
        ("E♭△/G", "Eb/G"),
        ("C7+", "Cmaj7"),
        ("Am7+", "AmMaj7"),
        ("C7+(9) C7+/9", "Cmaj9"),
        ("F7+(#11) F7+(11+)", "Fmaj7#11"),
        ("C C△7 C7#5 C+7", ""),
    ],
)
def test_what_other_charts_mean(symbols, other):
    assert {spell(other_readings(symbol)) for symbol in symbols.split()} == {other}


def test_a_scale_name_of_any_length_is_read_or_unknown():
    assert scales_meant("Ionian b2 b3 b4 b5 bb6 bb7") == (frozenset({0, 1, 3, 4, 6, 7, 9}),)
    assert scales_meant("I IV V vi " * 200) == ()
