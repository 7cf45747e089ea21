"""A run and its file, results.jsonl. docs/results-format.md describes the format."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.model.answers import Answer, Verdict
from harness.model.rows import CaseKey, Row
from harness.system.errors import SetupError
from harness.system.files import write_atomically
from harness.system.locations import RESULTS_NAME

FORMAT = 1
LIVE = "live"
RECORDED = "recorded"

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@dataclass(frozen=True)
class Header:
    commit: str
    source: str
    dirty: bool = False
    # How the assemblies were made: `made_by`, `runtime`, and the user's `note`.
    assemblies: dict[str, str] = field(default_factory=dict)
    # Input files that were not part of the checkout, as the probes described them.
    inputs: dict[str, str] = field(default_factory=dict)
    # Every probe that was run, with a digest of its code.
    probes: dict[str, str] = field(default_factory=dict)
    # `default`, `full`, or `chosen` for cases named by the user.
    cases: str = "default"
    whole: bool = True
    shard: str | None = None
    # Probes that a partial `accept` took from another commit.
    other_commits: dict[str, str] = field(default_factory=dict)

    @property
    def revision(self) -> str:
        return self.commit[:8] + (" with uncommitted changes (dirty)" if self.dirty else "")

    def describe(self) -> str:
        """One line that says whose answers these are."""
        if self.source == LIVE:
            return f"live: GA at {self.revision}"
        others = sorted({commit[:8] for commit in self.other_commits.values()})
        mixed = f" (some at {', '.join(others)})" if others else ""
        return f"recorded: GA's answers at {self.revision}{mixed}, judged again without running GA"

    def describe_assemblies(self) -> str:
        made_by = self.assemblies.get("made_by", "of unknown origin")
        note = self.assemblies.get("note", "")
        return f"The assemblies were {made_by}. {note}".strip()


@dataclass(frozen=True)
class Run:
    header: Header
    rows: list[Row]

    @classmethod
    def sorted(cls, header: Header, rows: Iterable[Row]) -> "Run":
        return cls(header, sorted(rows, key=lambda row: row.key))

    @cached_property
    def by_key(self) -> dict[CaseKey, Row]:
        return {row.key: row for row in self.rows}

    @cached_property
    def by_probe(self) -> dict[str, list[Row]]:
        grouped: dict[str, list[Row]] = {}
        for row in self.rows:
            grouped.setdefault(row.probe, []).append(row)
        return grouped


def count_verdicts(rows: Iterable[Row]) -> dict[Verdict, int]:
    counts = Counter(row.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


def describe_counts(rows: Iterable[Row]) -> str:
    return ", ".join(f"{count:,} {verdict}" for verdict, count in count_verdicts(rows).items()) or "no cases"


def row_data(row: Row) -> dict[str, Any]:
    return {
        "probe": row.probe,
        "target": row.target,
        "input": row.input,
        "expected": row.expected,
        "actual": row.actual,
        "verdict": row.verdict,
        "finding": row.finding,
    }


def header_line(header: Header) -> str:
    return _encode({"format": FORMAT, **asdict(header)})


def results_text(run: Run) -> str:
    lines = [header_line(run.header)]
    for row in run.rows:
        seal = "edited" if row.edited else _seal(row.probe, row.input, row.actual)
        lines.append(_encode(row_data(row) | {"seal": seal}))
    lines.append(_encode({"count": len(run.rows)}))
    return "\n".join(lines) + "\n"


def write_run(run: Run, path: Path) -> None:
    write_atomically(path, results_text(run))


def results_file(path: Path) -> Path:
    return path / RESULTS_NAME if path.is_dir() else path


def existing_results(path: Path) -> Path:
    if not (file := results_file(path)).exists():
        raise SetupError(f"There is no results file at {file}.")
    return file


def read_run(path: Path) -> Run:
    """The run in a results file, or in the folder that holds one."""
    path = existing_results(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(f"{path} is cut short or is not a results file: it is not UTF-8 text.") from None
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    header = read_header(path, lines[0][1] if lines else "")
    count = _object(lines[-1][1]).get("count")
    if count is None:
        raise SetupError(f"{path} is cut short: its closing line is missing. Run again, or restore it.")
    run = Run.sorted(header, (_read_row(path, number, line) for number, line in lines[1:-1]))
    if count != len(run.rows):
        raise SetupError(f"{path} was edited: it holds {len(run.rows)} cases, its closing line says {count}.")
    if len(run.by_key) != len(run.rows):
        probe, case = Counter(row.key for row in run.rows).most_common(1)[0][0]
        raise SetupError(f"{path} was edited: it holds {probe} {case!r} twice.")
    return run


def _seal(probe: str, case: str, actual: Answer) -> str:
    """Tells a hand-edited answer from a recorded one, even when both get the same verdict."""
    return f"{zlib.crc32(json.dumps([probe, case, actual]).encode()):08x}"


def _object(line: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def read_header(path: Path, line: str) -> Header:
    data = _object(line)
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise SetupError(f"{path} has format {version}; this release reads {FORMAT}. Upgrade ga-conformance.")
    if (
        version != FORMAT
        or not isinstance(data.get("commit"), str)
        or data.get("source") not in (LIVE, RECORDED)
    ):
        raise SetupError(f"{path} is not a results file: its first line is not a header.")
    values = {item.name: data[item.name] for item in fields(Header) if item.name in data}
    for name, default in asdict(Header("", "")).items():
        if default is not None and not isinstance(values.get(name, default), type(default)):
            raise SetupError(f"{path} was edited: the header's {name!r} has the wrong type.")
    return Header(**values)


def _read_row(path: Path, number: int, line: str) -> Row:
    data = _object(line)
    try:
        probe, target, case, actual = data["probe"], data["target"], data["input"], data["actual"]
        finding = data["finding"]
        if not all(isinstance(text, str) for text in (probe, target, case, finding or "")):
            raise ValueError("its names and its input must be text")
        edited = data.get("seal") != _seal(probe, case, actual)
        return Row(probe, target, case, data["expected"], actual, Verdict(data["verdict"]), finding, edited)
    except KeyError as error:
        reason = f"it has no {error}" if data else "it is not a JSON object"
    except ValueError as error:
        reason = str(error)
    raise SetupError(f"{path}, line {number}, is not a case: {reason}.")
