"""Progress where there is no terminal."""

import re

from sample_tools import wait_until

from harness.system import progress


def test_long_work_says_how_far_it_is(monkeypatch):
    lines = []
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0.01)
    monkeypatch.setattr(progress, "tell", lines.append)
    with progress.progress_bar("Asking") as update:
        wait_until(lambda: lines)
        update(1, 4)
        wait_until(lambda: "%" in lines[-1])
    assert re.fullmatch(r"Asking: \d+ s \.\.\.", lines[0])
    assert re.fullmatch(r"Asking: 25% after \d+ s \.\.\.", lines[-1])


def test_short_work_prints_nothing(capsys):
    with progress.progress_bar("Asking") as update:
        update(1, 1)
    assert capsys.readouterr() == ("", "")
