"""Distances in the OPTIC spaces, and spectra."""

import random
from itertools import combinations

import pytest

from reference.errors import TheoryError
from reference.set_geometry import optic_distance, spectral_distance, spectrum

C_MAJOR = (60, 64, 67)


@pytest.mark.parametrize(
    ("other", "equivalences", "distance"),
    [
        ((65, 60, 69), "", 11),
        ((65, 60, 69), "P", 3),
        ((48, 64, 79), "O", 0),
        ((48, 55, 64), "OP", 0),
        ((62, 66, 69), "OP", 6),
        ((62, 66, 69), "T", 0),
        ((60, 63, 67), "OPT", 1),
        ((60, 63, 67), "OPTI", 0),
    ],
)
def test_known_distances(other, equivalences, distance):
    assert optic_distance(C_MAJOR, other, equivalences) == distance


@pytest.mark.parametrize("equivalences", ["", "P", "OP"])
def test_transposition_is_the_best_of_all_shifts_in_either_direction(equivalences):
    draw = random.Random(0)
    for first, second in combinations([draw.sample(range(50, 74), 3) for _ in range(8)], 2):
        best = min(optic_distance(first, [n + t for n in second], equivalences) for t in range(-24, 25))
        assert optic_distance(second, first, f"{equivalences}T") == best


@pytest.mark.parametrize(("other", "equivalences"), [((60, 64), ""), (C_MAJOR, "C")])
def test_other_sizes_and_letters_are_refused(other, equivalences):
    with pytest.raises(TheoryError):
        optic_distance(C_MAJOR, other, equivalences)


def test_an_augmented_triad_has_every_third_coefficient():
    assert [round(abs(value), 9) for value in spectrum({0, 4, 8})] == [3, 0, 0] * 4
    assert spectrum({3})[1] == pytest.approx(-1j)


def test_z_partners_have_one_spectrum():
    assert spectral_distance({0, 1, 4, 6}, {0, 1, 3, 7}) == pytest.approx(0)
    assert spectral_distance({0}, {0, 6}) == pytest.approx(12)
