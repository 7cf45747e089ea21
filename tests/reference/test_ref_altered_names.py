"""Scale names beyond the table: rarer ones, and those put together from a mode and its alterations."""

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


def test_the_rarer_meanings_of_names():
    meanings = {
        "Ritusen": ["02579"],
        "Bebop Dorian": ["0234579T", "023579TE"],
        "Bebop minor": ["023579TE", "023578TE"],
        "Gypsy minor": ["023678E", "023678T"],
    }
    for name, sounds in meanings.items():
        assert set(map(parse_set, sounds)) <= set(scales_meant(name)), name
