"""Code under test that misbehaves costs its own case and no other."""

import sys

import psutil
import pytest
from sample_tools import WORKBENCH_PROBES, cli, rows_in
from test_incomplete_builds import call, workbench


@pytest.mark.parametrize(
    ("fault", "seconds", "actual", "verdict"),
    [
        ("hang", 3, "(error: time limit)", "error"),
        ("flood", 3, "(error: time limit)", "error"),
        ("overflow", 120, "(error: stack overflow)", "error"),
        ("exit", 120, "(error: crash)", "error"),
        ("allocate", 120, "(error: out of memory)", "error"),
        ("allocate natively", 120, "(error: out of memory)", "error"),
        ("huge", 120, "(error: reply too large)", "error"),
        ("throw", 120, "(error: InvalidOperationException)", "error"),
        ("refuse", 120, "(declined)", "declined"),
        ("chatter", 120, "chatter", "ok"),
    ],
)
def test_only_the_faulty_case_fails(sample, tmp_path, fault, seconds, actual, verdict):
    (tmp_path / "cases.txt").write_text(f"bench.echo before\nbench.echo {fault}\nbench.echo after\n")
    arguments = [
        "--ga",
        sample,
        "--probes",
        WORKBENCH_PROBES,
        "--cases",
        "cases.txt",
        "--time-limit",
        seconds,
    ]
    result = cli("run", *arguments)
    rows = {row["input"]: (row["actual"], row["verdict"]) for row in rows_in(tmp_path / "ga-results")}
    assert rows == {"before": ("before", "ok"), fault: (actual, verdict), "after": ("after", "ok")}
    assert (result.status, result.err) == (0 if verdict == "ok" else 1, "")
    assert [
        child for child in psutil.Process().children() if "worker_main" in " ".join(child.cmdline())
    ] == []


def test_an_overlong_input_is_refused_before_any_work():
    refusal = cli("ask", "bench.echo", "x" * 2001, "--probes", WORKBENCH_PROBES, "--ga", "nowhere").refusal()
    assert "the limit is 2,000" in refusal


def test_a_damaged_assembly_is_a_set_up_error(checkout, counter):
    next(checkout.glob("Counter/bin/*/*/Counter.dll")).write_bytes(b"not an assembly")
    assert "Counter.dll cannot be loaded" in cli("run", "--ga", checkout).refusal()


def test_a_failed_live_run_never_falls_back_to_the_recording(counter, tmp_path):
    assert "is not a folder" in cli("run", "--ga", "nowhere").refusal()
    assert not (tmp_path / "ga-results").exists()


def test_no_dotnet(counter, sample, monkeypatch, tmp_path):
    monkeypatch.delenv("DOTNET_ROOT", raising=False)
    monkeypatch.setattr("shutil.which", lambda name: None if name == "dotnet" else name)
    assert ".NET was not found" in cli("run", "--ga", sample).refusal()
    doctor = cli("doctor", "--ga", sample, "--json")
    assert (doctor.status, doctor.json["ready"]) == (2, False)
    assert cli("doctor").status == cli("run").status == 0


@pytest.mark.parametrize(
    ("folders", "reason"),
    [
        ([], "holds no .NET runtime"),
        (["shared/Microsoft.NETCore.App/8.0.11", "sdk/8.0.400"], "has .NET 8.0.11, which is too old"),
        (["shared/Microsoft.NETCore.App/10.0.1", "sdk/9.0.100"], "has only SDK 9.0.100"),
        (["shared/Microsoft.NETCore.App/10.0.1"], "has a runtime but no SDK"),
    ],
)
def test_too_old_a_dotnet(counter, sample, monkeypatch, tmp_path, folders, reason):
    for folder in folders:
        (tmp_path / "dotnet" / folder).mkdir(parents=True)
    monkeypatch.setenv("DOTNET_ROOT", str(tmp_path / "dotnet"))
    assert reason in cli("run", "--repo", sample, "--ref", "main", "--build", "exit 0").refusal()


def test_a_time_out_is_tried_once_more(sample, tmp_path):
    with workbench(sample, time_limit=3) as worker:
        for marker in ("first", "second"):
            assert worker.run(call, "Borrowing.LateOnce", str(tmp_path / marker)).reply == "in time"


@pytest.mark.skipif(sys.platform == "win32", reason="the launcher is a shell script")
def test_memory_is_watched_behind_a_launcher(sample, tmp_path, monkeypatch):
    launcher = tmp_path / "launcher"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    launcher.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(launcher))
    with workbench(sample) as worker:
        assert worker.run(call, "Faults.Echo", "allocate natively").kind == "out of memory"
