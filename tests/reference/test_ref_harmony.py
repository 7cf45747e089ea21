"""Numerals, substitution, mixture and progressions."""

import pytest

from reference.chord_symbols import parse_quality
from reference.chords import Chord, parse_chords
from reference.errors import TheoryError
from reference.keys import KEYS, Key
from reference.mixture import borrowed_by_mode, borrowed_chords, borrowed_from, source_modes
from reference.notes import spell
from reference.numerals import Numeral, numeral_of, numerals_of, parse_numerals
from reference.progressions import (
    PROGRESSIONS,
    analyze,
    best_keys,
    is_diatonic,
    keys_fitting,
    progression,
    realize,
)
from reference.substitution import (
    backdoor_dominant,
    diatonic_substitutes,
    guide_tritone,
    relations,
    secondary_dominant,
    textbook_substitutes,
    tritone_substitute,
    tritone_substitutes,
)

C_MAJOR, A_MINOR = Key.parse("C"), Key.parse("Am")


def listed(items):
    return ", ".join(map(str, items))


@pytest.mark.parametrize(
    ("key", "against", "numerals", "chords"),
    [
        ("C", "major", "I ii iii IV V vi vii°", "C Dm Em F G Am Bdim"),
        ("C", "key", "Imaj7 ii7 V7 viiø7 vii°7 viiø9", "Cmaj7 Dm7 G7 Bm7b5 Bdim7 Bm9b5"),
        ("C", "major", "bVI #iv° bIII+ bvii imaj7 i6 Vsus4", "Ab F#dim Ebaug Bbm CmMaj7 Cm6 Gsus4"),
        ("Gb", "major", "IV bVI", "Cb Ebb"),
        ("Am", "major", "i ii° bIII iv v bVI bVII VI vii°", "Am Bdim C Dm Em F G F# G#dim"),
        ("Am", "key", "i ii° III iv V VI VII", "Am Bdim C Dm E F G"),
        ("Am", "key", "vi° vii°7 bvii #VI #iii iii bII bbIII", "F#dim G#dim7 Gm F# C#m Cm Bb Cb"),
    ],
)
def test_numerals_and_chords_go_both_ways(key, against, numerals, chords):
    assert spell(realize(numerals, Key.parse(key), against)) == chords
    assert spell(analyze(parse_chords(chords), Key.parse(key), against)) == numerals


def test_other_ways_to_write_a_numeral():
    written = "IIm7 ii-7 iim7 ♭VI viio7 viidim ii7b5 iv+ ivaug iM7 iisus4 V7(b9,#11)"
    assert spell(parse_numerals(written)) == "ii7 ii7 ii7 bVI vii°7 vii° iiø7 IV+ IV+ imaj7 IIsus4 V7b9#11"
    assert spell(parse_numerals(" I-V – vi→bVII, IV | V ")) == "I V vi bVII IV V"
    assert spell(realize("bIII bVI bVII #vii°", A_MINOR, "key")) == "C F G G#dim"


def test_applied_numerals():
    written = "V7/V vii°7/ii V/V/V V/bVI I6/9"
    assert spell(realize(written, C_MAJOR)) == "D7 C#dim7 A Eb C6/9"
    assert spell(parse_numerals(written)) == written
    assert spell(realize("V/III VI/iv VI/V", A_MINOR, "key")) == "G Bb C#"


def test_both_conventions_are_offered():
    assert spell(Numeral.parse("VI").readings(A_MINOR)) == "F F#"
    assert spell(Numeral.parse("V").readings(A_MINOR)) == "E"
    assert spell(numerals_of(Chord.parse("G"), A_MINOR)) == "VII bVII"
    assert spell(numerals_of(Chord.parse("G/B"), C_MAJOR)) == "V"
    assert str(Numeral.parse("VI").chord(A_MINOR)) == "F#"
    assert str(numeral_of(Chord.parse("F"), A_MINOR)) == "bVI"
    assert spell(analyze(parse_chords("F"), A_MINOR)) == "bVI"
    assert spell(realize("VI", A_MINOR)) == "F#"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Numeral.parse("X"), "expected I to VII"),
        (lambda: Numeral.parse("VIII"), "'VIII' is not a numeral: 'I' is not a chord quality"),
        (lambda: Numeral.parse("V65"), "is not a numeral"),
        (lambda: Numeral(0, 0, parse_quality("")), "1 to 7, not 0"),
        (lambda: Numeral(8, 0, parse_quality("")), "1 to 7, not 8"),
        (lambda: realize("I", C_MAJOR, "minor"), "not 'minor'"),
        (lambda: progression("polka"), "expected one of ii-V-I, circle-of-fifths"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(TheoryError, match=cause):
        call()


@pytest.mark.parametrize(
    ("chord", "key", "ranking"),
    [
        ("Am", "C", "C 2, F 2, Dm 1, Em 1"),
        ("Em", "C", "C 2, G 2, Am 1, Bdim 1"),
        ("F", "C", "Dm 2, Am 2, C 1, Bdim 1"),
        ("C", "C", "Em 2, Am 2, F 1, G 1"),
        ("G7", "C", "Bdim 3, Dm 2, Em 2, C 1, F 1"),
        ("Cmaj7", "C", "Em 3, G 2, Am 2, F 1, Bdim 1"),
        ("Bm7b5", "C", "Dm 3, F 2, G 2, Em 1, Am 1"),
        ("Dm", "F", "F 2, Bb 2, Gm 1, Am 1"),
    ],
)
def test_diatonic_substitutes_rank_by_shared_notes(chord, key, ranking):
    assert listed(diatonic_substitutes(Chord.parse(chord), Key.parse(key))) == ranking


def test_tritone_substitutes():
    chords = parse_chords("G7 D7 E7 C7 A7 G9 G13 F7 Db7 Gm7 Cmaj7 G")
    assert spell(map(tritone_substitute, chords)) == "Db7 Ab7 Bb7 Gb7 Eb7 Db7 Db7 Cb7 G7 None None None"
    assert spell(tritone_substitutes(Chord.parse("F7"))) == "Cb7 B7"
    assert spell(guide_tritone(Chord.parse("A7"))) == "C# G"
    assert guide_tritone(Chord.parse("Am7")) is None


def test_secondary_and_backdoor_dominants():
    assert spell(map(secondary_dominant, parse_chords("G Am7 Bdim C+"))) == "D7 E7 None None"
    assert spell(map(backdoor_dominant, parse_chords("C Ebmaj7"))) == "Bb7 Db7"


@pytest.mark.parametrize(
    ("pair", "names"),
    [
        ("G7 Db7", "tritone substitution, same set class, vector neighbour"),
        ("G7 Db", ""),
        ("G Db7", ""),
        ("G7 C", "secondary dominant"),
        ("D7 G", "secondary dominant"),
        ("E Am", "secondary dominant, same set class, vector neighbour"),
        ("Gmaj7 C", ""),
        ("Dm G", "same set class, vector neighbour"),
        ("F# Bdim", ""),
        ("C C", "same set class, vector neighbour"),
        ("Bb7 C", "backdoor dominant"),
        ("Bbm7 C", ""),
        ("C7 Cm7", "vector neighbour"),
    ],
)
def test_relations_of_a_pair(pair, names):
    assert listed(relations(*parse_chords(pair))) == names


def test_textbook_substitutes():
    expected = {
        **{"G7": "Db7", "Am": "C F", "C": "Am Em", "Cmaj7": "Em7 Am7", "Dm7": "Fmaj7", "C6": "Am7"},
        **{"Dm6": "Bm7b5", "Bm7b5": "Dm6 G7", "Bdim": "G7", "Bdim7": "G7b9", "Csus4": ""},
    }
    assert {symbol: spell(textbook_substitutes(Chord.parse(symbol))) for symbol in expected} == expected


def test_c_major_borrows_from_each_mode():
    assert {mode: listed(chords) for mode, chords in borrowed_by_mode(C_MAJOR).items()} == {
        "Dorian": "i Cm, bIII Eb, v Gm, vi° Adim, bVII Bb",
        "Phrygian": "i Cm, bII Db, bIII Eb, iv Fm, v° Gdim, bVI Ab, bvii Bbm",
        "Lydian": "II D, #iv° F#dim, vii Bm",
        "Mixolydian": "iii° Edim, v Gm, bVII Bb",
        "Aeolian": "i Cm, ii° Ddim, bIII Eb, iv Fm, v Gm, bVI Ab, bVII Bb",
        "Locrian": "i° Cdim, bII Db, biii Ebm, iv Fm, bV Gb, bVI Ab, bvii Bbm",
    }


def test_borrowing_in_other_keys():
    assert {len(borrowed_chords(key)) for key in KEYS} == {18}
    assert spell(b.chord for b in borrowed_from(Key.parse("G"), "minor")) == "Gm Adim Bb Cm Dm Eb F"
    assert listed(borrowed_from(A_MINOR, "harmonic minor")) == "bIII+ Caug, V E, vii° G#dim"
    assert borrowed_from(C_MAJOR, "Dorian")[-1].modes == ("Dorian", "Mixolydian", "Aeolian")
    assert source_modes(Chord.parse("A#"), C_MAJOR) == ()


def test_the_named_progressions():
    keys = {"major": C_MAJOR, "minor": Key.parse("Dm")}
    assert {p.name: listed(map(spell, p.variants(keys[p.mode]))) for p in PROGRESSIONS} == {
        "ii-V-I": "Dm7 G7 Cmaj7, Dm G C",
        "circle-of-fifths": "Am7 Dm7 G7 Cmaj7, Am Dm G C, C F Bdim Em Am Dm G C",
        "rhythm-changes-a": "Cmaj7 Am7 Dm7 G7 Em7 Am7 Dm7 G7, Cmaj7 Am7 Dm7 G7 Em7 A7 Dm7 G7",
        "I-V-vi-IV": "C G Am F",
        "I-vi-IV-V": "C Am F G",
        "canon": "C G Am Em F C F G",
        "12-bar-blues": "C7 C7 C7 C7 F7 F7 C7 C7 G7 F7 C7 G7, C7 C7 C7 C7 F7 F7 C7 C7 G7 F7 C7 C7, "
        "C7 F7 C7 C7 F7 F7 C7 C7 G7 F7 C7 G7",
        "minor-vamp": "Dm Gm A7",
        "andalusian": "Dm C Bb A, Dm C Bb A7",
    }
    assert spell(progression(" II-v-i ").numerals) == "ii7 V7 Imaj7"
    assert spell(progression("canon").chords(Key.parse("C#"))) == "C# G# A#m E#m F# C# F# G#"
    assert sum(len(p.chords(key)) for p in PROGRESSIONS for key in KEYS if key.mode == p.mode) == 750


def test_the_keys_of_a_progression():
    assert listed(keys_fitting(parse_chords("Dm7 G7 Cmaj7"))) == "C major, A minor"
    assert listed(keys_fitting(parse_chords("Bm7b5 E7 Am"))) == "A minor"
    assert keys_fitting(parse_chords("Bm7b5 E7 Am"), raised=False) == ()
    assert (
        listed(keys_fitting(parse_chords("F# B C#"), raised=False))
        == "Gb major, F# major, Eb minor, D# minor"
    )
    assert is_diatonic(Chord.parse("E7"), A_MINOR)
    assert listed(best_keys(parse_chords("Cmaj7 E7 Dm7 G7"))) == "A minor"
    assert listed(best_keys(parse_chords("Cmaj7 E7 Dm7 G7"), raised=False)) == "C major, A minor"


def test_a_thirteenth_chord_can_be_its_whole_key():
    assert is_diatonic(Chord.parse("Dm13"), C_MAJOR)


def test_a_plain_numeral_is_applied_to_nothing():
    assert Numeral.parse("V7") == numeral_of(Chord.parse("G7"), C_MAJOR)
