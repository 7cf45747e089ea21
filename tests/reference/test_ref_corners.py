"""Inputs on the edge of a rule: the largest chord, the rarest sign, a note named twice."""

import pytest

from reference.accidentals import read_accidental
from reference.cadences import plausible_keys
from reference.chord_names import names_of
from reference.chords import Chord, parse_chords
from reference.errors import TheoryError
from reference.keys import Key
from reference.mixture import source_modes
from reference.scales import scale_type


def test_sharps_and_flats_do_not_mix():
    with pytest.raises(TheoryError, match="'#b' is not an accidental"):
        read_accidental("#b")


def test_a_hyphen_between_words_is_no_minus_sign():
    assert Chord.parse("Cmin-maj7") == Chord.parse("Cmin-Maj7") == Chord.parse("CmMaj7")
    assert Chord.parse("C seventh-flat-nine") == Chord.parse("C7b9")


def test_a_suspended_note_is_not_counted_again_an_octave_higher():
    formulas = [chord.quality.formula for chord in parse_chords("C9sus2 C11sus4")]
    assert formulas == ["1 2 5 b7", "1 4 5 b7 9"]


def test_a_bass_counts_in_any_octave():
    assert {str(names_of([0, 4, 7], bass=midi)[0]) for midi in range(4, 128, 12)} == {"C/E"}


def test_a_chord_of_seven_notes_comes_from_one_mode():
    assert source_modes(Chord.parse("Cm13"), Key.parse("C major")) == ("Dorian",)


def test_a_capital_b_in_a_gloss_is_no_flat():
    assert scale_type("Ionian (Basic major)") == scale_type("major")


def test_a_leading_tone_tells_a_minor_key_from_its_relative():
    keys = plausible_keys(parse_chords("F E Am Dm"))
    assert Key.parse("A minor") in keys and Key.parse("C major") not in keys


def test_a_rootless_two_chord_may_drop_its_fifth_too():
    assert Chord.parse("C2").is_sounded_by([50, 52], rootless=True)


def test_every_number_can_be_a_word():
    symbols = {
        "add2": ("added second", "added two"),
        "sus4add3": ("suspended fourth added third", "suspended four added three"),
        "7b5": ("seventh flat fifth", "seven flat five"),
        "6/9": ("sixth added ninth", "six added nine"),
        "13#11": ("thirteenth sharp eleventh", "thirteen sharp eleven"),
    }
    for suffix, names in symbols.items():
        assert [Chord.parse(f"C {name}").suffix for name in names] == [suffix, suffix]
