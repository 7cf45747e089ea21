"""Running the command line on our own C#/F# sample, in real git repositories."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
from typer.testing import CliRunner

from harness.cli.main import app

PROJECT = Path(__file__).resolve().parents[2]
SAMPLE = PROJECT / "tests" / "sample"
COUNTER_PROBES = SAMPLE / "counter_probes"
WORKBENCH_PROBES = SAMPLE / "workbench_probes"
ARITHMETIC = "Counter/Arithmetic.cs"
PATIENCE_SECONDS = 180


@dataclass
class Result:
    status: int
    out: str
    err: str

    def __post_init__(self):
        """Whether a progress line appears depends on the machine's speed."""
        self.err = re.sub(r"(?m)^.*: (?:\d+% after )?\d+ s \.\.\.\n", "", self.err)

    @property
    def json(self):
        return json.loads(self.out)

    def refusal(self, status=2):
        """The one clear line of a command that was refused."""
        lines = [
            line for line in self.err.splitlines() if not line.startswith("warning:") and line[-3:] != "..."
        ]
        assert (self.status, len(lines), self.out) == (status, 1, ""), self
        assert lines[0].startswith("error: ") and "The harness failed" not in lines[0]
        return lines[0]


def cli(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)
    return Result(result.exit_code, result.stdout, result.stderr)


def start(*arguments, prelude="", **options):
    """The command line as a process of its own. `prelude` is Python that runs first."""
    program = f"{prelude}\nfrom harness.cli.main import main\nmain()"
    environment = os.environ | {"PYTHONPATH": str(PROJECT)} | options.pop("env", {})
    return subprocess.Popen(
        [sys.executable, "-c", program, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        env=environment,
        **options,
    )


def finish(process):
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    return Result(process.returncode, out, err)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def git(folder, *arguments):
    identity = [
        "-c",
        "user.name=Sample",
        "-c",
        "user.email=sample@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    command = ["git", "-C", str(folder), *identity, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder, message, edits=None):
    """`edits` maps a path to its new text, or to an (old, new) replacement."""
    for name, edit in (edits or {}).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(edit, tuple):
            assert edit[0] in path.read_text()
            edit = path.read_text().replace(*edit)
        path.write_text(edit)
    git(folder, "add", "-A")
    git(folder, "commit", "-m", message)
    return git(folder, "rev-parse", "HEAD")


def new_repository(folder):
    shutil.copytree(SAMPLE, folder, ignore=shutil.ignore_patterns("*_probes", "bin", "obj"))
    git(folder, "init", "-b", "main")
    commit(folder, "Start", {".gitignore": "bin/\nobj/\n"})
    return folder


def python_command(program, *arguments):
    """A build command that any shell runs. The program must hold no double quote."""
    return " ".join(
        f'"{part}"' if part != "-c" else part for part in (sys.executable, "-c", program, *arguments)
    )


def rows_in(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text("utf-8").splitlines()[1:-1]]


def header_in(folder):
    return json.loads((folder / "results.jsonl").read_text("utf-8").splitlines()[0])
