from reference.set_relations import format_set, modes_of, modes_with_vector, steps_of, vector_path
from reference.sets import all_sets, interval_vector, parse_set


def test_a_formatted_set_reads_back():
    assert format_set([23, 0, 10, 4]) == "04TE"
    assert parse_set("04TE") == {0, 4, 10, 11}


def test_symmetric_scales_have_fewer_modes():
    assert [len(modes_of(parse_set(s))) for s in ("024579E", "0235689E", "02468T", "")] == [7, 2, 1, 0]
    assert steps_of(parse_set("024579E")) == (2, 2, 1, 2, 2, 2, 1)


def test_modes_with_a_vector_agree_with_brute_force():
    for members in ("047", "0146", "024579E", "0"):
        vector = interval_vector(parse_set(members))
        assert list(modes_with_vector(vector)) == [
            pcs for pcs in all_sets() if 0 in pcs and interval_vector(pcs) == vector
        ]


def test_paths():
    def path(start, end):
        return [format_set(pcs) for pcs in vector_path(parse_set(start), parse_set(end), 2)]

    assert path("047", "047") == ["047"]
    assert path("047", "049") == ["047", "049"]
    assert len(path("047E", "257E")) == 4
    assert path("047", "047T") == path("0369", "047T") == []


def test_a_lone_note_steps_an_octave():
    assert steps_of([5]) == (12,)


def test_no_radius_joins_sets_of_two_sizes():
    assert vector_path(parse_set("047"), parse_set("047T"), 12) == ()
