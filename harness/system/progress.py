"""Progress and warnings, on standard error so that they never mix with data."""

import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Update = Callable[[float, float | None], None]
_QUIET_SECONDS = 10.0


def inert(text: str) -> str:
    """With no `::command::` or `##[command]` that a CI runner would obey in a log."""
    return re.sub(r"(?m)^\s*(?=::)|##(?=\[)", r"\g<0>\\", text)


def tell(message: str) -> None:
    print(inert(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


@contextmanager
def _progress_lines(description: str) -> Iterator[Update]:
    share, start, finished = "", time.monotonic(), threading.Event()

    def update(done: float, total: float | None) -> None:
        nonlocal share
        share = f"{min(done / total, 1):.0%} after " if total else ""

    def report() -> None:
        # The pauses grow, so that an hour's build takes few lines.
        while not finished.wait(max(_QUIET_SECONDS, (time.monotonic() - start) / 4)):
            tell(f"{description}: {share}{time.monotonic() - start:.0f} s ...")

    reporter = threading.Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield update
    finally:
        finished.set()
        reporter.join()


@contextmanager
def progress_bar(description: str, announce: bool = False) -> Iterator[Update]:
    """Gives `update(done, total)`. Without a terminal, long work prints a line now and then."""
    if not sys.stderr.isatty():
        if announce:
            tell(f"{description} ...")
        with _progress_lines(description) as update:
            yield update
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
