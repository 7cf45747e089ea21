"""What one night leaves for the next: its run, its replies and the history."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from harness.results.format import Run, read_run
from harness.results.history import HISTORY_NAME, Night, read_history
from harness.system.errors import SetupError
from harness.system.locations import RESULTS_NAME
from harness.system.progress import warn

_Content = TypeVar("_Content")


class State:
    """A damaged file is set aside, since it would otherwise stop every night to come."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.results = folder / RESULTS_NAME

    def history(self) -> list[Night]:
        return _read_or_set_aside(self.folder / HISTORY_NAME, read_history) or []

    def last_run(self) -> Run | None:
        return _read_or_set_aside(self.results, _whole_run)

    def last_text(self) -> str:
        return self.results.read_text("utf-8-sig", "replace") if self.results.exists() else ""


def _whole_run(path: Path) -> Run:
    run = read_run(path)
    if any(row.edited for row in run.rows):
        raise SetupError(f"{path} was edited by hand.")
    if not run.rows or not run.header.whole or run.header.shard:
        raise SetupError(f"{path} is not a whole run.")
    return run


def _read_or_set_aside(path: Path, read: Callable[[Path], _Content]) -> _Content | None:
    try:
        return read(path) if path.exists() else None
    except SetupError as error:
        names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in range(10_000))
        aside = path.rename(next(name for name in names if not name.exists()))
        warn(f"{error} It is now {aside.name}, and this night starts without it.")
        return None
