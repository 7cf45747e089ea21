"""verify, and shared calls, with the real worker on the sample."""

import subprocess

import pytest
from sample_tools import ARITHMETIC, COUNTER_PROBES, cli, rows_in
from spelled_runs import CATALOG, EXAMPLES, NOTES, PACKAGE, baseline_run, holds, run_with, stored

from harness.dotnet.worker import Worker
from harness.model.catalog import load_catalog
from harness.run.recorder import Answered
from harness.run.verifying import selection_for

_COUNTS = ("now_right", "now_refused", "still_failing", "newly_broken", "not_judged")


@pytest.mark.parametrize(
    ("edit", "status", "counts"),
    [
        (("number * Math.Abs(number)", "number * number"), "fixed", (2, 0, 0, 0, 0)),
        (
            ("number * Math.Abs(number)", "number == -1 ? 1 : 1 - 2 * number * number / 2"),
            "partly fixed",
            (1, 0, 1, 6, 0),
        ),
        (("number * Math.Abs(number)", "number == 3 ? 0 : number * number"), "fixed", (2, 0, 0, 1, 0)),
        (("Square", "Cube"), "not judged", (0, 0, 0, 0, 8)),
    ],
)
def test_verify_after_an_edit(counter, checkout, dotnet, edit, status, counts):
    source = checkout / ARITHMETIC
    source.write_text(source.read_text().replace(*edit))
    command = [dotnet.root / "dotnet", "build", "Counter", "-c", "Release", "--disable-build-servers"]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    result = cli("verify", "square-keeps-sign", "--ga", checkout, "--json")
    assert (result.json["findings"]["square-keeps-sign"]["status"], result.json["asked"]) == (status, 8)
    assert tuple(result.json[name] for name in _COUNTS) == counts
    assert (result.status, result.json["fixed"]) == ((0, True) if counts == (2, 0, 0, 0, 0) else (1, False))


def test_verify_of_what_is_not_fixed(counter, sample):
    result = cli("verify", "square-keeps-sign", "--ga", sample)
    assert result.status == 1 and "square-keeps-sign is open: 2 still failing" in result.out
    assert result.out.endswith("0 now right, 0 now refused, 2 still failing, 0 not judged, 0 newly broken\n")
    assert "Name a finding" in cli("verify").refusal()
    assert "No finding names the upstream issue 9" in cli("verify", "--issue", 9).refusal()


def test_verify_names_the_other_cause_and_accuses_no_unjudged_case(monkeypatch, tmp_path):
    run = run_with(holds(G9="C E G Bb D") | {"C9": "Lorem ipsum.", "C": "Lorem ipsum."})
    monkeypatch.setattr("harness.run.source.answer", lambda *_: Answered(run))
    baseline = stored(tmp_path / "old", baseline_run())
    result = cli("verify", "no-seventh", "--probes", PACKAGE, "--baseline", baseline)
    assert result.status == 1 and "all-on-c now explains 1 of those that fail" in result.out
    assert "NO LONGER JUDGED: chords.notes C:" in result.out and "REGRESSED: chords.notes C" not in result.out


def test_the_neighbours_include_other_probes_of_the_same_entry_point():
    chosen = selection_for(["examples-in-minor"], CATALOG, [baseline_run()]).chosen
    assert chosen == {EXAMPLES: None, NOTES: ["C", "C7alt"]}


def test_verify_by_issue(frozen_file):
    result = cli("verify", "--issue", 776, "--baseline", frozen_file, "--json")
    assert result.status == 1 and result.json["findings"]["zero-delta-becomes-one"]["status"] == "open"


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_identical_call_is_made_once(sample, tmp_path, monkeypatch, jobs):
    made, call = [], Worker.call
    monkeypatch.setattr(
        Worker, "call", lambda self, probe, calls: made.extend(calls) or call(self, probe, calls)
    )
    cli("run", "sums", "--ga", sample, "--probes", PACKAGE, "--baseline", "none", "--jobs", jobs)
    assert [row["verdict"] for row in rows_in(tmp_path / "ga-results")] == ["ok"] * 6
    assert len(made) == 4


def test_a_listed_input_that_the_rule_cannot_take_costs_one_row(counter, sample, monkeypatch):
    examples = type(load_catalog(COUNTER_PROBES).probe("arithmetic.examples"))
    monkeypatch.setattr(examples, "expected", lambda self, case: {"1": 2}[case])
    for source in (("--ga", sample, "--out", "live"), ("--replay", "live")):
        result = cli("run", *source)
        assert result.status == 1 and "1 unreadable" in result.out and "cannot ask '2'" in result.out
