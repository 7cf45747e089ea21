"""Links from a report to the upstream tracker."""

from collections.abc import Iterable

from harness.model.triage import UNKNOWN, Upstream


def upstream_links(entries: Iterable[Upstream]) -> str:
    """Short enough for a cell: a state that is not known is left out."""
    return ", ".join(
        f"[{entry.name}]({entry.url})" + ("" if entry.state == UNKNOWN else f" ({entry.state})")
        for entry in entries
    )
