"""Printed commands, pasted into real shells."""

import json
import shutil
import subprocess
import sys

import pytest

from harness.system.shell import posix_line, powershell_line, shell_line

SAME_IN_BOTH = [
    "ask",
    "chords.notes",
    "--",
    "-3",
    "-x.y",
    "C#m7",
    "C,E",
    "what's in B♭?",
    "$(a) `b`",
    "0x10",
    "(1 2)",
]
DIFFERENT = ["it's $5", "@name", 'it\'s "so"', "what’s “that”", "two\nlines\x1b", "C:\\it's"]


@pytest.mark.parametrize(("shell", "line"), [("bash", posix_line), ("pwsh", powershell_line)])
def test_a_shell_passes_the_words_on(tmp_path, shell, line):
    if not (program := shutil.which(shell)) or (shell, sys.platform) == ("bash", "win32"):
        pytest.skip(f"needs {shell}")
    words = [*SAME_IN_BOTH, *DIFFERENT]
    command = line(sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *words)
    assert command.isprintable() and "@name" not in command
    (tmp_path / "pasted.ps1").write_text(f"& {command}" if shell == "pwsh" else command, encoding="utf-8")
    assert json.loads(subprocess.check_output([program, "./pasted.ps1"], cwd=tmp_path)) == words


def test_most_commands_are_spelled_the_same_for_both():
    assert posix_line(*SAME_IN_BOTH) == powershell_line(*SAME_IN_BOTH)


def test_windows_gets_powershell_s_spelling(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert shell_line("ask", "it's $5") == 'ask "it\'s `$5"'
