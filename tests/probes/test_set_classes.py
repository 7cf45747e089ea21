"""What several topics ask of the list of set classes."""

from probes.common.set_classes import forte_names, modal_family


def test_forte_names_are_in_order_and_leave_out_the_empty_set():
    assert forte_names([2]) == [f"2-{number}" for number in range(1, 7)]
    assert len(forte_names()) == 223


def test_a_modal_family_holds_the_inversion_s_modes_too():
    family = modal_family({7, 11, 2})
    assert len(family) == 6 and {0, 3, 7} in family and {0, 4, 7} in family
