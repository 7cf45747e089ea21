"""The results file: what it keeps, and what it refuses."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sample_tools import cli

from harness.model.answers import Verdict
from harness.model.rows import Row, group_by
from harness.results.format import LIVE, Header, Run, read_run, write_run
from harness.results.history import read_history
from harness.system.errors import SetupError

STORED = Path(__file__).parent / "stored"
answers = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@given(cases=st.dictionaries(st.text(), answers, max_size=4))
def test_any_text_survives_the_file(tmp_path_factory, cases):
    path = tmp_path_factory.getbasetemp() / "round-trip.jsonl"
    run = Run.sorted(
        Header("c", "live"), (Row("t.p", "T.M", case, 1, a, Verdict.WRONG) for case, a in cases.items())
    )
    write_run(run, path)
    assert read_run(path) == run and not any(row.edited for row in read_run(path).rows)


def test_files_of_format_1_open_whole():
    """Never regenerate these files: they stand for what users have stored."""
    run = read_run(STORED / "results-1.jsonl")
    assert (run.header.source, run.header.assemblies["runtime"], len(run.rows)) == ("live", ".NET 10.0.0", 18)
    assert run.by_key["arithmetic.square", "-2"] == Row(
        "arithmetic.square", "Arithmetic.Square", "-2", 4, -4, Verdict.WRONG, "square-keeps-sign"
    )
    assert not any(row.edited for row in run.rows)
    assert [night.verdicts for night in read_history(STORED / "history-1.jsonl")] == [{"ok": 16, "wrong": 2}]


def test_a_file_that_windows_saved_reads_the_same(tmp_path):
    original = STORED / "results-1.jsonl"
    (tmp_path / "saved.jsonl").write_bytes(
        b"\xef\xbb\xbf" + original.read_bytes().replace(b"\n", b"\r\n") + b"\r\n"
    )
    assert read_run(tmp_path / "saved.jsonl") == read_run(original)


def test_a_file_cut_anywhere_is_noticed(tmp_path):
    data = (STORED / "results-1.jsonl").read_bytes()
    line_ends = [index + 1 for index, byte in enumerate(data[:-1]) if byte == ord("\n")]
    for length in (*range(0, len(data) - 1, 37), *line_ends):
        (tmp_path / "cut.jsonl").write_bytes(data[:length])
        with pytest.raises(SetupError, match="cut short|not a results file"):
            read_run(tmp_path / "cut.jsonl")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"format":1', '"format":3', "has format 3; this release reads up to 2"),
        ('"format":1', '"format":"x"', "not a results file"),
        ('"dirty":false', '"dirty":[]', "'dirty' has the wrong type"),
        ('{"count":18}', '{"count":19}', "holds 18 cases"),
        ('"verdict":"ok"', '"verdict":"fine"', "line 2, is not a case"),
        ('"actual"', '"answer"', "it has no 'actual'"),
        ('"input":"1"', '"input":1', "must be text"),
        ('"input":"1"', '"input":"2"', "'2' twice"),
        ('{"probe"', '<<<<<<< {"probe"', "not a JSON object"),
    ],
)
def test_an_edited_file_gets_one_clear_line(tmp_path, old, new, reason):
    (tmp_path / "edited.jsonl").write_text((STORED / "results-1.jsonl").read_text().replace(old, new, 1))
    assert reason in cli("diff", STORED / "results-1.jsonl", "edited.jsonl").refusal()


def test_a_run_shares_only_identical_rows_with_one_like_it(tmp_path):
    header = Header("abc", LIVE)
    same, other = (Row("t.p", "T", case, 1, 1, Verdict.OK) for case in "ab")
    write_run(Run(header, [same, replace(other, actual=True)]), tmp_path / "results.jsonl")
    first, second = read_run(tmp_path, like=Run(header, [same, other])).rows
    assert first is same and second.actual is True


def test_groups_and_their_items_keep_their_order():
    assert list(group_by(["cc", "b", "aa"], len).items()) == [(2, ["cc", "aa"]), (1, ["b"])]


def test_a_shard_and_chosen_cases_are_parts_and_a_whole_topic_is_not():
    scopes = ({"shard": "1/2"}, {"cases": "chosen"}, {"whole": False}, {"cases": "full"})
    assert [Header("c", LIVE, **scope).is_part for scope in scopes] == [True, True, False, False]
