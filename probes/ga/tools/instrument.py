"""The MCP server's instrument tools. A listing comes with the names of the file that it is to serve."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Adapter, Ga
from probes.ga.base import TOOL_REFUSAL, TextTool
from probes.ga.fields import Field
from probes.ga.files.instruments import display_names
from reference.notes import Pitch
from reference.tunings import Tuning

_TOOL = "InstrumentTool"
_REFUSALS: tuple[str, ...] = ("InvalidOperationException", "ArgumentException", *TOOL_REFUSAL)


def _squeezed(name: str) -> str:
    return re.sub(r"[^\w#]", "", name).lower()


def _offered(names: Iterable[str], *own: str) -> str | None:
    """The tool's name for an entry of the file: its key or its display name, however spaced."""
    return next((name for name in names if _squeezed(name) in map(_squeezed, own)), None)


class InstrumentList(Adapter):
    target = f"{_TOOL}.GetAvailableInstruments"
    refuses_with = _REFUSALS

    offered = Field(list, "offered")

    def call(self, ga: Ga) -> Any:
        file = display_names(ga, *self.arguments)
        return {"offered": ga.call(self.target, *self.arguments), "file": [[*pair] for pair in file.items()]}

    @property
    def file_entries(self) -> list[str | None]:
        """For each entry of the file, the name under which it is offered."""
        return [_offered(self.offered, *names) for names in self.reply["file"]]

    def offers(self, key: str) -> bool:
        return _offered(self.offered, key, dict(self.reply["file"]).get(key, key)) is not None


class TuningList(InstrumentList):
    """An instrument."""

    target = f"{_TOOL}.GetAvailableTunings"

    @property
    def says_no(self) -> bool:
        """An empty list is a fair reply for an instrument that does not exist."""
        return not self.offered and not self.file_entries


class ToolTuning(TextTool):
    """The file's keys for an instrument and a tuning. The tool is asked by its own name for that tuning."""

    target = f"{_TOOL}.GetTuning"
    refuses_with = _REFUSALS

    def call(self, ga: Ga) -> Any:
        instrument, key = self.arguments
        names = ga.call(TuningList.target, instrument)
        name = _offered(names, key, display_names(ga, instrument).get(key, key))
        return ga.call(self.target, instrument, name or key)

    @property
    def strings(self) -> tuple[Pitch, ...]:
        return Tuning.parse(self.text.fact(r"\b((?:[A-G][#b]?\d[ ,]+)+[A-G][#b]?\d)\b")).strings
