"""Ctrl-C, a kill, a full disk and two runs at once leave no process and damage nothing."""

import errno
import signal
import sys

import psutil
import pytest
from sample_tools import (
    WORKBENCH_PROBES,
    cli,
    finish,
    git,
    is_gone,
    python_command,
    rows_in,
    start,
    wait_until,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
every_signal = pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
# A shell starts background jobs with SIGINT ignored, and the test run may be one.
HEEDS_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"


def interrupt(process, name):
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(getattr(signal, name))
    result = finish(process)
    wait_until(lambda: all(map(is_gone, family)))
    if name != "SIGKILL":
        assert "Interrupted" in result.refusal(3)
    return family


@every_signal
def test_during_a_clone(counter, sample, quick_build, tmp_path, monkeypatch, name):
    stall = tmp_path / "stall"
    stall.write_text(f'#!/bin/sh\ntouch "{tmp_path}/cloning"\nsleep 600\n')
    stall.chmod(0o755)
    # The script stands in for ssh, so nothing is contacted.
    (tmp_path / "config").write_text(f"[core]\nsshCommand = {stall}\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    arguments = ["run", "--repo", "ssh://away.invalid/", "--ref", "main", "--build", quick_build]
    process = start(*arguments, prelude=HEEDS_CTRL_C)
    wait_until((tmp_path / "cloning").exists)
    assert interrupt(process, name)
    git(tmp_path, "config", "--file", "config", f"url.{sample.as_uri()}.insteadOf", "ssh://away.invalid/")
    assert cli(*arguments).status == 0


@every_signal
def test_during_a_build(counter, sample, quick_build, tmp_path, name):
    first_time = (
        "import os, sys, time; os.path.exists(sys.argv[1]) or (os.mkdir(sys.argv[1]), time.sleep(600))"
    )
    command = f"{quick_build} && {python_command(first_time, tmp_path / 'building')}"
    arguments = ["run", "--repo", sample, "--ref", "main", "--build", command, "--json"]
    process = start(*arguments, prelude=HEEDS_CTRL_C)
    wait_until((tmp_path / "building").exists)
    assert interrupt(process, name)
    again = cli(*arguments)
    assert (again.status, again.json["builds"]) == (0, 1)


@every_signal
def test_during_a_run(sample, tmp_path, name):
    (tmp_path / "cases.txt").write_text("bench.echo flood\n")
    (tmp_path / "tmp").mkdir()
    arguments = ["run", "--ga", sample, "--probes", WORKBENCH_PROBES, "--cases", "cases.txt"]
    process = start(*arguments, prelude=HEEDS_CTRL_C, env={"TMPDIR": str(tmp_path / "tmp")})

    def worker_is_in_dotnet():
        workers = [
            child for child in psutil.Process(process.pid).children() if child.name().startswith("python")
        ]
        return any(not is_gone(worker) and worker.io_counters().write_count > 5000 for worker in workers)

    wait_until(worker_is_in_dotnet)
    assert interrupt(process, name)
    assert not (tmp_path / "ga-results").exists()
    assert list((tmp_path / "tmp").iterdir()) == []


@every_signal
def test_during_accept(counter, sample, tmp_path, name):
    cli("run", "--ga", sample, "--full")
    before = counter.read_bytes()
    pause = "import os, time; os.fsync = lambda _: (os.mkdir('writing'), time.sleep(600))"
    process = start("accept", "ga-results", "--json", prelude=HEEDS_CTRL_C + pause)
    wait_until((tmp_path / "writing").exists)
    interrupt(process, name)
    assert counter.read_bytes() == before
    assert cli("accept", "ga-results").status == 0
    assert counter.read_bytes() == (tmp_path / "ga-results" / "results.jsonl").read_bytes()
    assert [path.name for path in counter.parent.iterdir()] == ["results.jsonl"]


def test_a_disk_that_takes_no_more(counter, sample, quick_build, tmp_path):
    """A limit on file size fails a write half-way, as a full disk does."""
    full_disk = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    cli("run", "--ga", sample, "--full")
    results = tmp_path / "ga-results" / "results.jsonl"
    before = counter.read_bytes()
    for arguments in (["accept", "ga-results", "--json"], ["run"]):
        assert "results.jsonl" in finish(start(*arguments, prelude=full_disk)).refusal(3)
    building = ["run", "--repo", sample, "--ref", "main", "--build", quick_build]
    failed = finish(start(*building, prelude=full_disk))
    assert failed.status in (2, 3) and "Traceback" not in failed.err
    assert counter.read_bytes() == before and not results.exists()
    assert list(tmp_path.rglob("*.partial")) == []
    assert cli(*building).status == 0


def test_no_room_for_a_worker_s_files(sample, monkeypatch):
    def refuse(source, target, **_):
        raise OSError(errno.ENOSPC, "No space left on device", target)

    monkeypatch.setattr("shutil.copyfile", refuse)
    reason = cli("ask", "bench.echo", "C", "--probes", WORKBENCH_PROBES, "--ga", sample).refusal(3)
    assert reason.count("No space left") == 1 and "Cannot copy a file" in reason


def test_two_runs_at_once_share_one_build(counter, sample, quick_build, tmp_path):
    arguments = ["run", "--repo", sample, "--ref", "main", "--build", quick_build, "--json"]
    results = [finish(process) for process in [start(*arguments), start(*arguments)]]
    assert [result.status for result in results] == [0, 0]
    assert sorted(result.json["builds"] for result in results) == [0, 1]
    assert rows_in(tmp_path / "ga-results") == rows_in(counter.parent)
