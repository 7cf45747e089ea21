"""Kept for probes that have no adapter. With one, use `probes.ga.base.Entry`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import AbsentError, Answer, Ga, Probe
from probes.ga.files.base import mappings_in as mappings_in


class FileEntries(Probe):
    """The file decides which cases there are, so a new entry is judged when it appears."""

    def entries(self, ga: Ga) -> dict[str, Any]:
        """Each input, with what the file says of it."""
        raise NotImplementedError

    def discover(self, ga: Ga) -> Iterable[str]:
        return _entries(self, ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _entries(self, ga):
            raise AbsentError(f"{self.target} has no entry {case}")
        return {"entry": _entries(self, ga)[case]}

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        return reply["entry"]


@cache
def _entries(probe: FileEntries, ga: Ga) -> dict[str, Any]:
    return probe.entries(ga)
