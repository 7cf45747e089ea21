"""Scale names that are put together from a mode and its alterations."""

from reference.scale_names import scales_meant
from reference.sets import parse_set


def test_filler_words_and_spaces_change_no_name():
    assert scales_meant("Oriental Scale") == scales_meant("oriental mode") == (parse_set("014569T"),)
    assert scales_meant("Ultra Phrygian") == (parse_set("0134789"),)


def test_a_sharp_raises_the_modes_own_degree():
    aeolian = parse_set("023578T")
    assert scales_meant("Phrygian #2") == (aeolian,)


def test_no_degree_is_raised_to_the_octave():
    assert scales_meant("Ionian #7") == ()
