"""Which endings close in a key, and which keys are left when none does."""

import pytest

from reference.cadences import cadence, plausible_keys
from reference.chords import parse_chords
from reference.keys import Key
from reference.numerals import parse_numerals


@pytest.mark.parametrize("numerals", ["V V/vi", "V bIII", "IV bII"])
def test_a_chromatic_last_chord_is_no_tonic(numerals):
    assert cadence(parse_numerals(numerals)) is None


def test_a_dominant_seventh_and_its_tonic_are_enough():
    assert plausible_keys(parse_chords("G7 C")) == (Key.parse("C major"),)


@pytest.mark.parametrize(
    ("chords", "keys"),
    [
        # A dominant closes only on its tonic.
        ("C G7 Am", "C Am"),
        ("C G7 F", "C Am"),
        # One triad is I, IV or V of three major keys.
        ("C", "C F G Am Dm Em"),
        # Neither a minor chord on the fifth degree nor a major chord on another is a dominant.
        ("C Gm C", "F Dm"),
        ("C F C", "C F Am Dm"),
        # No key has both A and Eb, so each end may be the tonic.
        ("A C F G Em Eb", "C Am A Eb"),
    ],
)
def test_without_a_close_these_keys_stay_open(chords, keys):
    assert set(plausible_keys(parse_chords(chords))) >= set(map(Key.parse, keys.split()))
