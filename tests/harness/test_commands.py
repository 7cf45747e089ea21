"""run, ask, accept, merge and explore on the sample."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from sample_tools import COUNTER_PROBES, PROJECT, cli, header_in, rows_in

from harness.model.answers import Verdict
from harness.model.catalog import load_catalog
from harness.model.judging import judge_answer
from harness.results.format import Run, read_run, write_run
from harness.system.locations import cache_folder


def with_answers(path, answers, destination, commit=None):
    """A copy of a run in which the code under test answered otherwise."""
    run, catalog = read_run(path), load_catalog(COUNTER_PROBES)
    rows = [judge_answer(catalog.probe(r.probe), r.input, answers.get(r.key, r.actual)) for r in run.rows]
    write_run(Run(replace(run.header, commit=commit or run.header.commit), rows), destination)
    return destination


def test_known_wrong_answers_do_not_fail_a_run(counter, sample):
    result = cli("run", "--ga", sample, "--json")
    assert (result.status, result.json["verdicts"]) == (0, {"ok": 16, "wrong": 2})


def test_a_recorded_run_says_so_everywhere(counter, tmp_path):
    result = cli("run")
    commit = header_in(counter.parent)["commit"][:8]
    assert result.status == 0 and result.out.startswith(f"recorded: GA's answers at {commit}")
    assert header_in(tmp_path / "ga-results")["source"] == "recorded"
    for name in ("README.md", "arithmetic.md"):
        assert f"recorded: GA's answers at {commit}" in (tmp_path / "ga-results" / name).read_text()


def test_jobs_and_order_change_no_byte(counter, sample, tmp_path):
    cli("run", "--ga", sample, "--jobs", 3, "--shuffle", 5)
    assert (tmp_path / "ga-results" / "results.jsonl").read_bytes() == counter.read_bytes()


def test_merged_shards_equal_one_run(counter, sample, tmp_path):
    for index in (1, 2, 3):
        assert cli("run", "--ga", sample, "--shard", f"{index}/3", "--out", f"s{index}").status == 0
    assert cli("merge", "s3", "s1", "s2").status == 0
    assert (tmp_path / "ga-results" / "results.jsonl").read_bytes() == counter.read_bytes()
    assert "Each of the 3 shards" in cli("merge", "s1", "s1", "s2").refusal()
    with_answers(tmp_path / "s3", {}, tmp_path / "other.jsonl", commit="f" * 40)
    assert "differs in 'commit'" in cli("merge", "s1", "s2", "other.jsonl").refusal()
    assert "Join the shards" in cli("accept", "s1").refusal()
    assert "I from 1 to N" in cli("run", "--shard", "0/3").refusal()


def test_a_full_run_s_extra_cases_are_no_change(counter, sample):
    result = cli("run", "--ga", sample, "--full", "--json")
    assert (result.status, result.json["count"]) == (0, 22)
    assert "no recorded answer" in cli("run", "--full").refusal()


def test_ask(counter, sample):
    live = cli("ask", "--ga", sample, "--json", "arithmetic.square", "--", "-7")
    assert (live.status, live.json["reply"], live.json["finding"]) == (1, -49, "square-keeps-sign")
    assert cli("ask", "--ga", sample, "arithmetic.square", "7").out.endswith("GA's whole reply:\n  49\n")
    recorded = cli("ask", "arithmetic.square", "--", "-2")
    assert recorded.status == 0 and "verdict:   wrong" in recorded.out
    assert "no recorded answer" in cli("ask", "arithmetic.square", "7").refusal()
    assert "cannot ask 'seven'" in cli("ask", "arithmetic.square", "seven").refusal()
    assert "Did you mean arithmetic.square?" in cli("ask", "square", "7").refusal()


def test_explore_finds_and_shrinks_what_no_finding_explains(counter, sample, tmp_path):
    """The sample's squares overflow below -46,340."""
    found = cli("explore", "arithmetic.square", "--ga", sample, "--seconds", 600)
    assert found.status == 1 and "\narithmetic.square -90000\n" in found.out
    (tmp_path / "kept.txt").write_text(found.out)
    assert cli("run", "--ga", sample, "--cases", "kept.txt", "--json").json["unexplained"] == 1
    assert cli("explore", "arithmetic.twice", "--ga", sample, "--seconds", 1).status == 0
    assert "needs GA itself" in cli("explore").refusal()


def test_own_cases_with_expected_answers(counter, sample, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "probe,input,expected\narithmetic.twice,8,16\narithmetic.twice,9,19\n"
    )
    result = cli("run", "--ga", sample, "--cases", "cases.csv")
    assert result.status == 1 and "Line 3 expects '19', the reference '18'" in result.err
    assert [(row["expected"], row["verdict"]) for row in rows_in(tmp_path / "ga-results")] == [
        (16, "ok"),
        ("19", "wrong"),
    ]
    assert "cases from a file" in cli("accept", "ga-results").refusal()


def test_accept_shows_what_changes_and_can_take_a_part(counter, tmp_path):
    answers = {("arithmetic.square", "-1"): 1, ("arithmetic.twice", "3"): 7}
    run = with_answers(counter, answers, tmp_path / "new.jsonl", commit="f" * 40)
    before = counter.read_bytes()
    assert "1 regressed, 1 fixed" in cli("accept", run, "--dry-run").out
    assert counter.read_bytes() == before

    assert "1 fixed" in cli("accept", run, "--finding", "square-keeps-sign").out
    assert cli("diff", "baseline", run, "--json").json["counts"] == {"regressed": 1}
    assert "(some at ffffffff)" in (tmp_path / "reports" / "README.md").read_text()
    assert (
        cli("accept", run, "--probe", "arithmetic.twice").status == cli("diff", "baseline", run).status == 0
    )
    assert read_run(counter).by_key["arithmetic.twice", "3"].verdict is Verdict.WRONG


def test_accept_refuses_what_cannot_be_trusted(counter, tmp_path):
    before = counter.read_bytes()
    cli("run")
    assert "That run is recorded" in cli("accept", "ga-results").refusal()
    (tmp_path / "cut.jsonl").write_bytes(before[:-20])
    assert "cut short" in cli("accept", "cut.jsonl").refusal()
    (tmp_path / "edited.jsonl").write_bytes(before.replace(b'"actual":-4', b'"actual":-5'))
    assert "edited by hand" in cli("accept", "edited.jsonl").refusal()
    lost = with_answers(counter, {("arithmetic.twice", "3"): "(absent)"}, tmp_path / "lost.jsonl")
    assert "stop watching" in cli("accept", lost, "--json").refusal()
    assert counter.read_bytes() == before
    assert cli("accept", lost, "--allow-unjudged").status == 0


@pytest.mark.parametrize("name", ["README.md", "arithmetic.md", "results.jsonl", "index.html"])
def test_someone_s_file_is_never_overwritten(counter, tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / name).write_text("my own")
    assert "would be overwritten" in cli("run", "--out", "mine", "--html").refusal()
    assert {path.name: path.read_text() for path in (tmp_path / "mine").iterdir()} == {name: "my own"}


def test_other_output_folders(counter, tmp_path):
    (tmp_path / "notes.md").write_text("my own")
    assert cli("run", "--out", ".").status == cli("run", "--out", ".").status == 0
    assert (tmp_path / "notes.md").read_text() == "my own"
    assert "is a file" in cli("run", "--out", "notes.md/below").refusal()
    assert "only `accept` may write" in cli("run", "--out", counter.parent).refusal()


def test_probes_are_pytest_items(counter, sample, tmp_path):
    def outcome(**variables):
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "-p",
            "no:cacheprovider",
            COUNTER_PROBES,
            "-k",
            "square",
        ]
        done = subprocess.run(
            command, cwd=PROJECT, env=os.environ | variables, capture_output=True, text=True
        )
        return done.stdout.splitlines()[-1].partition(" in ")[0]

    assert outcome() == outcome(GA_CHECKOUT=str(sample)) == "1 passed, 2 deselected, 1 xfailed"
    # A baseline that knows a wrong answer which the code no longer gives.
    with_answers(counter, {("arithmetic.square", "3"): 10}, counter)
    assert outcome(GA_CHECKOUT=str(sample)) == "2 failed, 2 deselected, 1 xfailed"


def test_the_kept_listing_follows_the_code(tmp_path):
    package = shutil.copytree(COUNTER_PROBES, tmp_path / "listed_probes")

    def listing():
        command = [sys.executable, "-m", "harness", "list", "--probes", package]
        return subprocess.check_output(command, cwd=PROJECT, text=True)

    first = listing()
    assert "arithmetic.twice" in first and listing() == first
    (package / "arithmetic.py").rename(package / "sums.py")
    assert "sums.twice" in listing()
    (cache_folder() / "listing.json").write_text("[")
    assert "sums.twice" in listing()
