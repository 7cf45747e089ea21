"""The published figures on similar chords at GA a826864."""

from harness import DECLINED, Verdict
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from reference.sets import parse_set, prime_form


def lists_of(rows):
    return {tuple(row.actual["sets"]) for row in rows}


def test_all_ten_example_prompts_are_declined(rows_of):
    rows = rows_of("similarity.neighbor_examples")
    assert [row.verdict for case, row in rows.items() if "#" in case] == [Verdict.DECLINED] * 10


def test_the_other_phrasings(rows_of):
    given = {}
    for case, row in rows_of("similarity.neighbor_phrasings").items():
        given.setdefault(case.split("#")[0], []).append(
            row.actual["answered"] if row.actual != DECLINED else "-"
        )
    assert {place: sorted(chords) for place, chords in given.items()} == {
        "comment": ["-", "-", "Cmaj7", "Dm7"],
        "refusal": ["Cmaj7", "Dm7"],
        "draft": ["-", "-", "a"],
    }


def test_no_example_prompt_gets_a_hint(rows_of):
    rows = rows_of("similarity.routing_hints")
    assert [row.actual for case, row in rows.items() if case.startswith("IcvNeighborsSkill#")] == [[]] * 10
    assert [row.actual for row in rows.values()].count(
        ["skill.icvneighbors", "skill.intervalclassvector"]
    ) == 2


def test_the_sister_skill_answers_eight_of_ten(rows_of):
    verdicts = [row.verdict for row in rows_of("similarity.vector_examples").values()]
    assert sorted(verdicts) == [Verdict.DECLINED] * 2 + [Verdict.OK] * 8


def test_ten_of_27_chords_are_built_right(rows_of, catalog):
    rows, chords = (
        rows_of("similarity.neighbor_chords"),
        catalog.probes["similarity.neighbor_chords"].featured,
    )
    right = [chord for chord in chords if rows[chord].actual == rows[chord].expected]
    assert (len(right), len(chords)) == (10, 27)
    assert [chord for chord in chords if rows[chord].actual == DECLINED] == ["Cø7", "C7sus4", "CmMaj7"]


def test_c_has_108_sets_in_six_classes_and_is_shown_five(rows_of):
    row = rows_of("similarity.neighbors")["C"]
    assert (row.expected, row.verdict) == ({"sets": 108, "classes": 6}, Verdict.OK)
    assert " ".join(row.actual["sets"]) == "{0,3} {0,4} {1,4} {0,1,4} {0,3,4} {0,5} {1,5} {0,1,5}"
    assert len({prime_form(parse_set(members)) for members in row.actual["sets"]}) == 5


def test_cdim7_has_none(rows_of):
    row = rows_of("similarity.neighbors")["Cdim7"]
    assert (row.expected["sets"], row.actual["sets"], row.verdict) == (0, [], Verdict.OK)


def test_sixteen_qualities_get_ten_answers(rows_of):
    rows = rows_of("similarity.neighbors")
    assert len(lists_of(rows.values())) == 10
    assert rows["C"].actual == rows["F#m"].actual


def test_192_chords_get_ten_answers(real_ga, catalog, frozen):
    selection = Selection.named(catalog, ["similarity.neighbors"], full=True)
    rows = answer(real_ga, selection, frozen, RunSettings()).run.by_probe["similarity.neighbors"]
    rows = [row for row in rows if not row.input.startswith("F#")]  # Gb stands for that root.
    assert (len(rows), len(lists_of(rows))) == (192, 10)
    assert {row.verdict for row in rows} == {Verdict.OK}


def test_the_tool_prints_twelve_lines_of_the_chords_own_class(rows_of):
    row = rows_of("similarity.tool_neighbors")["C within 1"]
    assert row.actual == [{"class": "3-11", "vector": "<0 0 1 1 1 0>", "L1": 1, "lines": 12}]
    assert row.verdict is Verdict.WRONG


def test_the_drafts_example(rows_of):
    rows = rows_of("similarity.draft_example")
    wrong = {case: row.expected["class"] for case, row in rows.items() if row.verdict is Verdict.WRONG}
    assert (wrong, len(rows)) == ({"Am7 from Cmaj7": "4-26", "Cm9 (no root) from Cmaj7": "4-20"}, 4)
