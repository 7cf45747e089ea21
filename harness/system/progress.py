"""Progress and warnings, on standard error so that they never mix with data."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Update = Callable[[float, float | None], None]


def inert(text: str) -> str:
    """With no `::command::` or `##[command]` that a CI runner would obey in a log."""
    return re.sub(r"(?m)^\s*(?=::)|##(?=\[)", r"\g<0>\\", text)


def tell(message: str) -> None:
    print(inert(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


@contextmanager
def progress_bar(description: str, announce: bool = False) -> Iterator[Update]:
    """Gives `update(done, total)`. Without a terminal there is no bar, only the description if announced."""
    if not sys.stderr.isatty():
        if announce:
            tell(f"{description} ...")
        yield lambda done, total: None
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
