"""The base of the probes of a file's worked examples."""

from typing import Any

from harness import Answer, Probe


class Examples(Probe):
    discovers = True

    def actual(self, reply: Any, case: str) -> Answer:
        return reply.entry

    def family(self, case: str) -> str | None:
        """An example is named by what it states, so mending it may rename it."""
        return self.name
