"""history.jsonl: one line per night."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from harness.results.changes import Kind
from harness.system.errors import SetupError

HISTORY_NAME = "history.jsonl"
HISTORY_FORMAT = 1


@dataclass(frozen=True)
class Night:
    date: str
    commit: str
    cases: int
    verdicts: dict[str, int]
    # Against the night before, by kind of change.
    changes: dict[str, int]
    # How many of those changes the gate counts as regressions; None in older records.
    regressions: int | None = None
    # How many `ok` cases refuse an input that has an answer; None in older records.
    refused: int | None = None
    # Whether the gate failed, as it does night after night until a regression is mended or accepted.
    fails: bool = False

    @property
    def regressed(self) -> bool:
        if self.regressions is None:
            return any(self.changes.get(kind) for kind in (Kind.REGRESSED, Kind.LOST, Kind.EDITED))
        return self.regressions > 0


def read_history(path: Path) -> list[Night]:
    """No file is no history."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines() if path.exists() else []
    return [_read_night(path, number, line) for number, line in enumerate(lines, 1) if line.strip()]


def history_text(nights: Sequence[Night]) -> str:
    lines = (
        json.dumps({"format": HISTORY_FORMAT, **asdict(night)}, separators=(",", ":")) for night in nights
    )
    return "".join(f"{line}\n" for line in lines)


def _read_night(path: Path, number: int, line: str) -> Night:
    try:
        data = json.loads(line)
        if data["format"] != HISTORY_FORMAT:
            raise SetupError(f"{path}, line {number}, has format {data['format']}. Upgrade ga-conformance.")
        counts = [
            {str(name): int(count) for name, count in data[key].items()} for key in ("verdicts", "changes")
        ]
        regressions, refused = (
            None if data.get(key) is None else int(data[key]) for key in ("regressions", "refused")
        )
        head = (str(data["date"]), str(data["commit"]), int(data["cases"]))
        return Night(*head, counts[0], counts[1], regressions, refused, data.get("fails") is True)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise SetupError(
            f"{path}, line {number}, is not a night's record. Mend or remove that line."
        ) from None
