"""A damaged file or a closed stream is told in words, and is never "the harness failed"."""

import json
import os

import pytest
from sample_tools import finish, start

from harness.cli.app import _status_of
from harness.results.history import read_history
from harness.system.errors import SetupError

DEEP = "[" * 200_000


@pytest.mark.parametrize("line", [DEEP, '{"format":1,"verdicts":{"ok":1e999}}'], ids=["deep", "huge"])
def test_a_damaged_history_gets_its_line(tmp_path, line):
    (tmp_path / "history").write_text(line)
    with pytest.raises(SetupError, match="line 1, is not a night's record"):
        read_history(tmp_path / "history")


def test_deep_json_anywhere_else(capsys):
    assert _status_of(lambda: json.loads(DEEP)) == 3
    assert capsys.readouterr().err.startswith("error: A JSON file or record is nested too deeply")


@pytest.mark.skipif(os.name == "nt", reason="needs preexec_fn")
def test_a_closed_standard_output():
    result = finish(start("list", "mixture", preexec_fn=lambda: os.close(1)))
    assert "Standard output is closed" in result.refusal(3)
