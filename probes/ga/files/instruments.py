"""Instruments.yaml: instruments, and the tunings of each."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import config_file

_FILE, _TUNING = "Instruments.yaml", "Tuning"


def _tunings(ga: Ga, instrument: str) -> dict[str, Any]:
    fields = config_file(ga, _FILE).get(instrument, {})
    return {key: entry for key, entry in fields.items() if isinstance(entry, dict) and _TUNING in entry}


def display_names(ga: Ga, instrument: str | None = None) -> dict[str, str]:
    """By key: of the instruments, or of the tunings of one."""
    entries = config_file(ga, _FILE) if instrument is None else _tunings(ga, instrument)
    return {key: entry.get("DisplayName", key) for key, entry in entries.items()}


class InstrumentTuning(Entry):
    """Its name is the instrument's key and the tuning's, as `Guitar.DropD`."""

    target = _FILE
    # What should be the open strings.
    items = Field(str.split, _TUNING)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {
            f"{name}.{key}": each for name in display_names(ga) for key, each in _tunings(ga, name).items()
        }
