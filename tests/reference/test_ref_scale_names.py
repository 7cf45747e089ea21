import pytest

from reference.scale_names import (
    MESSIAEN_MODES,
    messiaen_number,
    scales_meant,
    spectral_centroid,
    transposition_count,
)
from reference.scale_table import SCALE_TYPES
from reference.scales import scale_type
from reference.set_relations import modes_of, steps_of
from reference.sets import forte_name, parse_set, transpose

ROTATIONS = {
    "Double harmonic": (
        *("Lydian #2 #6", "Ultraphrygian", "Hungarian minor"),
        *("Oriental", "Ionian augmented #2", "Locrian bb3 bb7"),
    ),
    "Neapolitan minor": (
        *("Lydian ♯6", "Mixolydian augmented", "Aeolian #4"),
        *("Locrian dominant", "Ionian #2", "Ultra Locrian bb3"),
    ),
    "Neapolitan major": (
        *("Leading whole-tone", "Lydian augmented dominant", "Lydian dominant b6"),
        *("Major Locrian", "Half diminished b4", "Altered bb3"),
    ),
    "Major pentatonic": ("Egyptian", "Blues minor", "Blues major", "Minor pentatonic scale"),
}


@pytest.mark.parametrize("parent", ROTATIONS)
def test_the_names_of_modes_give_the_rotations_of_their_parent(parent):
    steps = scale_type(parent).semitones
    for step, name in zip(steps[1:], ROTATIONS[parent], strict=True):
        assert transpose(steps, -step) in scales_meant(name), name


def test_the_tables_meaning_comes_first():
    for kind in SCALE_TYPES:
        assert scales_meant(kind.name)[0] == frozenset(kind.semitones)


def test_a_sharp_may_raise_a_flat_degree_to_the_natural():
    assert scales_meant("Locrian #2 b4") == (parse_set("023468T"),)
    assert parse_set("013579T") in scales_meant("Locrian #6 n5")


@pytest.mark.parametrize("name", ["", "Rast", "Dorian mode 2", "Whole tone b5", "Dorian b3", "Lydian bb2"])
def test_other_names_have_no_meaning(name):
    assert scales_meant(name) == ()


def test_messiaens_modes():
    facts = [
        (forte_name(mode), transposition_count(mode), len(modes_of(mode))) for mode in MESSIAEN_MODES.values()
    ]
    assert facts == [
        *(("6-35", 2, 1), ("8-28", 3, 2), ("9-12", 4, 3), ("8-9", 6, 4)),
        *(("6-7", 6, 3), ("8-25", 6, 4), ("10-6", 6, 5)),
    ]
    assert steps_of(MESSIAEN_MODES[3]) == (2, 1, 1) * 3
    assert [messiaen_number(transpose(mode, 5)) for mode in MESSIAEN_MODES.values()] == [*range(1, 8)]
    assert messiaen_number(scale_type("Augmented").semitones) is None


@pytest.mark.parametrize(
    ("pcs", "centroid"), [([], 0), ([5], 5.5), (range(12), 0), (range(0, 12, 2), 3), ([1, 5, 9], 4.5)]
)
def test_the_centroid_of_an_even_set_is_the_mean_of_its_harmonics(pcs, centroid):
    assert spectral_centroid(pcs) == pytest.approx(centroid, abs=1e-9)
