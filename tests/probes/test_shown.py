import pytest

from harness import Probe, Row, Verdict
from harness.report.cells import answers
from probes.common import shown
from probes.common.pictures import grips


@pytest.mark.parametrize(
    ("helper", "case", "answer", "text"),
    [
        (shown.as_notes, "Bb7", [10, 2, 5, 8], "Bb D F Ab"),
        (shown.as_notes, "A", [1, 4, 9], "A C# E"),
        (shown.as_notes, "A", [9, 0, 4], "A C E"),
        (shown.as_notes, "Gb major", [1, 3, 5, 6, 8, 10, 11], "Gb Ab Bb Cb Db Eb F"),
        (shown.as_notes, "drop tuning", "2 9 2 7 11 4", "D A D G B E"),
        (shown.as_compact_notes, "C7", "047T", "C E G Bb"),
        (shown.as_set_id, "145", 145, "145 (C E G)"),
        (shown.as_degrees, "minor", [0, 3, 7], "1 b3 5"),
        (shown.as_notes_above_root, "F#m", [0, 3, 7], "F# A C#"),
        (shown.each(shown.as_notes, " or "), "C6", [[0, 4, 9], [0, 9]], "C E A or C A"),
        (shown.in_words("{chord} in {key}"), "", {"chord": "G", "key": "C"}, "G in C"),
        (shown.in_words("fret {}"), "", 3, "fret 3"),
        (
            shown.fields(pcs=("notes", shown.as_notes), took="read", root=shown.as_notes),
            "C9",
            {"pcs": [0, 4, 7], "took": "C", "root": 0, "more": 1},
            {"notes": "C E G", "read": "C", "root": "C", "more": 1},
        ),
    ],
)
def test_a_helper_prints_music(helper, case, answer, text):
    assert helper(None, case, answer) == text


class Notes(Probe):
    shown = shown.as_notes


@pytest.mark.parametrize(
    ("actual", "text"), [([0, 3, 7], "C Eb G"), ({"old": 1}, "old: 1"), ("(declined)", "(declined)")]
)
def test_an_answer_that_the_hook_cannot_take_is_printed_as_stored(actual, text):
    row = Row("t.notes", "T.m", "C", [0, 4, 7], actual, Verdict.WRONG)
    assert answers(row, probe=Notes("t")) == ("C E G", text)


def test_a_grip_is_drawn_with_the_notes_that_it_sounds():
    row = Row("t.notes", "T.m", "C5", {}, {"grip": "x3500x"}, Verdict.WRONG)
    assert grips(None, row).splitlines() == [
        "x3500x",
        "E x|---|---|---|",
        "B o|---|---|---| B",
        "G o|---|---|---| G",
        "D  |---|---|-*-| G",
        "A  |-*-|---|---| C",
        "E x|---|---|---|",
        "fret 3   4   5",
    ]
    assert grips(None, Row("t.notes", "T.m", "0123456", {}, "(declined)", Verdict.DECLINED)) is None
