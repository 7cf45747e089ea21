"""What GA's skills and tools make of their own examples."""

from collections import Counter

from harness import DECLINED, Verdict


def per_skill(rows, *answers):
    return Counter(
        case.partition("Skill#")[0] for case, row in rows.items() if not answers or row.actual in answers
    )


def test_43_of_321_examples_get_low_confidence(rows_of):
    rows = rows_of("examples.answers")
    low = per_skill(rows, DECLINED, "asks for a chord")
    assert (len(rows), low.total(), per_skill(rows, DECLINED).total()) == (321, 43, 40)
    assert (low["IcvNeighbors"], low["ChordInfo"], low["IcvShortestPath"], low["OutsideNotes"]) == (
        10,
        3,
        3,
        3,
    )


def test_skills_that_need_a_model_or_an_index_are_gated_but_not_run(rows_of):
    not_run = per_skill(rows_of("examples.own_gate")).keys() - per_skill(rows_of("examples.answers")).keys()
    assert not_run == {
        *("ChordVoicings", "CommonTones", "DiatonicChords"),
        *("KeyIdentification", "ProgressionCompletion", "Transpose"),
    }


def test_the_modes_gate_accepts_11_of_37(rows_of):
    rows = rows_of("examples.own_gate")
    assert (per_skill(rows, "accepted")["Modes"], per_skill(rows)["Modes"]) == (11, 37)


def test_the_scale_skill_takes_questions_on_related_keys(rows_of):
    assert per_skill(rows_of("examples.other_gates"), ["ScaleInfoSkill"])["RelativeKey"] == 2


def test_every_known_description_has_a_readable_example(rows_of):
    rows = rows_of("examples.descriptions")
    assert (len(rows), len({case.partition(":")[0] for case in rows})) == (26, 14)


def test_streaming_loses_a_blank_line(rows_of):
    row = rows_of("examples.chunks")["Play·Am.¶¶Then·G7."]
    assert (row.actual, row.verdict) == ("Play·Am.Then·G7.", Verdict.WRONG)
