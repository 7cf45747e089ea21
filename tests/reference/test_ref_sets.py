import pytest

from reference import sets
from reference.chords import Chord
from reference.errors import TheoryError

C_MAJOR, A_MINOR = {0, 4, 7}, {9, 0, 4}


def pcs(symbol):
    return Chord.parse(symbol).pcs


def test_ids_are_bitmasks():
    assert [sets.set_id(pcs(symbol)) for symbol in ("C", "Cm", "Dm7b5")] == [145, 137, 293]
    assert sets.set_id([60, 72]) == 1
    assert [sets.set_id(members) for members in sets.all_sets()] == list(range(4096))


def test_sets_read():
    assert {sets.parse_set(text) for text in ("{0,4,10,11}", " [0 4 t e] ", "04TE", "<04AB>")} == {
        frozenset({0, 4, 10, 11})
    }
    assert [sets.parse_set(text) for text in ("{}", "10", "(11)")] == [set(), {10}, {11}]


@pytest.mark.parametrize(
    ("read", "value", "cause"),
    [
        (sets.from_id, -1, "0 to 4095, not -1"),
        (sets.from_id, 4096, "0 to 4095, not 4096"),
        (sets.parse_set, "0 12", "'12' is not 0 to 11"),
        (sets.from_forte_name, "3-13", "not a Forte name"),
        (sets.from_forte_name, "3-Z11", "not a Forte name"),
        (sets.from_forte_name, "triad", "not a Forte name"),
    ],
)
def test_bad_input_names_its_cause(read, value, cause):
    with pytest.raises(TheoryError, match=cause):
        read(value)


def test_vectors_and_distances():
    assert sets.format_vector(sets.interval_vector(pcs("Cmaj7"))) == "<1 0 1 2 2 0>"
    assert sets.vector_delta(pcs("Cmaj7"), pcs("Am7")) == (-1, 1, 1, -1, 0, 0)
    assert [sets.l1_distance(pcs("Cmaj7"), pcs(other)) for other in ("Am7", "Fmaj7")] == [4, 0]


def test_transposition_and_inversion():
    assert (sets.transpose(C_MAJOR, 5), sets.invert(C_MAJOR), sets.invert(C_MAJOR, 4)) == (
        {5, 9, 0},
        {0, 8, 5},
        A_MINOR,
    )
    assert sets.complement([0, 2, 4, 5, 7, 9, 23]) == {1, 3, 6, 8, 10}
    assert sets.transpositions_between(pcs("Caug"), pcs("Ebaug")) == (3, 7, 11)
    assert sets.transpositions_between(C_MAJOR, C_MAJOR) == (0,)
    assert sets.transpositions_between(C_MAJOR, A_MINOR) == ()
    assert sets.inversions_between(C_MAJOR, A_MINOR) == (4,)


def test_normal_forms():
    assert [sets.normal_form(members) for members in (pcs("G7"), pcs("Eaug"), [], {0, 1, 3, 7, 8})] == [
        (11, 2, 5, 7),
        (0, 4, 8),
        (),
        (7, 8, 0, 1, 3),
    ]


def test_the_224_classes():
    classes = sets.set_classes()
    assert [sum(len(prime) == size for prime in classes) for size in range(13)] == [
        *(1, 1, 6, 12, 29, 38, 50, 38, 29, 12, 6, 1, 1)
    ]
    assert {sets.prime_form(members) for members in sets.all_sets()} == set(classes)
    assert all(sets.from_forte_name(sets.forte_name(prime)) == prime for prime in classes)
    assert [sets.from_forte_name(name) for name in ("4-15", " 4-z15a ")] == [(0, 1, 4, 6)] * 2
    assert (sets.forte_name([]), sets.forte_prime_form([])) == ("0-1", ())


def test_z_relations():
    assert sets.z_partner([1, 2, 5, 7]) == (0, 1, 3, 7)
    assert sets.z_partner(C_MAJOR) is None
    assert not sets.are_z_related([], [0])
    assert sum(sets.z_partner(prime) is not None for prime in sets.set_classes()) == 46


@pytest.mark.parametrize(
    ("symbol", "count", "classes"),
    [
        *[("C", 108, 6), ("Cdim", 18, 2), ("Caug", 12, 1), ("C7", 132, 6), ("Cm7", 72, 3)],
        *[("Cmaj7", 72, 4), ("Cdim7", 0, 0), ("Csus2", 48, 3), ("C9", 24, 1), ("Cmaj9", 72, 3)],
    ],
)
def test_neighbours_at_distance_one_or_two(symbol, count, classes):
    found = sets.neighbours(pcs(symbol), 2)
    assert (len(found), len({sets.prime_form(members) for members in found})) == (count, classes)


def test_neighbours_come_nearest_first_then_by_id():
    first = [sorted(members) for members in sets.neighbours(C_MAJOR, 2)[:5]]
    assert first == [[0, 3], [0, 4], [1, 4], [0, 1, 4], [0, 3, 4]]
    near = sets.neighbours(pcs("G7"), 2, min_distance=0)
    assert (len(near), near[0], near.index(pcs("Db7"))) == (156, pcs("Dm7b5"), 19)
    assert sets.neighbours([0, 1], 1)[0] == set()


@pytest.mark.parametrize(
    ("forte", "rahn"),
    [
        *[("037", "037"), ("0358", "0358"), ("01378", "01568"), ("013689", "023679"), ("013589", "014579")],
        *[("0123589", "0145679"), ("0124789", "0125679"), ("0124579T", "0134578T")],
    ],
)
def test_forte_packs_towards_the_bottom_and_rahn_away_from_the_top(forte, rahn):
    members = sets.invert(sets.parse_set(forte), 5)
    assert sets.forte_prime_form(members) == tuple(sorted(sets.parse_set(forte)))
    assert sets.prime_form(members) == tuple(sorted(sets.parse_set(rahn)))
