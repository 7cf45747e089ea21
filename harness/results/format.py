"""A run and its file, results.jsonl. docs/results-format.md describes the format."""

import io
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any

from harness.model.answers import DECLINED, Verdict
from harness.model.rows import CaseKey, Row, group_by
from harness.system.errors import SetupError
from harness.system.files import write_atomically
from harness.system.locations import RESULTS_NAME

FORMAT = 2
LIVE = "live"
RECORDED = "recorded"
REFUSED = "ok but refused"

_canonical = json.JSONEncoder().encode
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
        dirty = " with uncommitted changes (dirty)" if self.dirty else ""
        return self.commit[:8] + dirty + (" (STALE assemblies)" if self.is_stale else "")

    @property
    def is_stale(self) -> bool:
        return "stale" in self.assemblies

    @property
    def is_part(self) -> bool:
        """Whether only some of each probe's cases were asked."""
        return self.cases == "chosen" or bool(self.shard)

    def origin(self) -> dict[str, Any]:
        """Whose answers these are, for a command's JSON."""
        return {"source": self.source, "commit": self.commit, "dirty": self.dirty, "stale": self.is_stale}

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
    # The file that it was read from.
    path: Path | None = field(default=None, compare=False)
    # What `harness.results.replies` keeps of a run that has just been made.
    replies: Mapping[CaseKey, tuple[str, str]] | None = field(default=None, compare=False, repr=False)

    @classmethod
    def sorted(cls, header: Header, rows: Iterable[Row]) -> "Run":
        return cls(header, sorted(rows, key=lambda row: row.key))

    @cached_property
    def by_key(self) -> dict[CaseKey, Row]:
        return {row.key: row for row in self.rows}

    @cached_property
    def by_probe(self) -> dict[str, list[Row]]:
        return group_by(self.rows, lambda row: row.probe)


def count_verdicts(rows: Iterable[Row]) -> dict[Verdict, int]:
    counts = Counter(row.verdict for row in rows)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


def outcome_of(row: Row) -> str:
    """The verdict, but REFUSED where it excuses the refusal of an input that has an answer."""
    is_excused = row.verdict is Verdict.OK and row.actual == DECLINED and row.expected != DECLINED
    return REFUSED if is_excused else row.verdict


def count_outcomes(rows: Iterable[Row]) -> dict[str, int]:
    counts = Counter(map(outcome_of, rows))
    return {name: counts[name] for name in dict.fromkeys([Verdict.OK, REFUSED, *Verdict]) if counts[name]}


def count_refused(rows: Iterable[Row]) -> int:
    return count_outcomes(rows).get(REFUSED, 0)


def describe_counts(rows: Iterable[Row]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in count_outcomes(rows).items()) or "no cases"


def row_data(row: Row) -> dict[str, Any]:
    return {
        "probe": row.probe,
        "target": row.target,
        "input": row.input,
        "expected": row.expected,
        "actual": row.actual,
        "verdict": row.verdict,
        "finding": row.finding,
        **({"finding_changed": True} if row.finding_changed else {}),
        **({"formerly": row.formerly} if row.formerly else {}),
    }


def header_line(header: Header) -> str:
    data = {"format": FORMAT, **asdict(header)}
    return _encode(data | {"seal": _seal(data)})


def _lines(run: Run) -> Iterator[str]:
    yield header_line(run.header) + "\n"
    seals = []
    for row in run.rows:
        data = row_data(row) | ({"facts": row.facts, "text": row.text} if row.text else {})
        seals.append("edited" if row.edited else _seal(data))
        yield _encode(data | {"seal": seals[-1]}) + "\n"
    yield _encode({"count": len(run.rows), "seal": _seal(sorted(seals))}) + "\n"


def results_text(run: Run) -> str:
    return "".join(_lines(run))


def write_run(run: Run, path: Path) -> None:
    write_atomically(path, _lines(run))


def results_file(path: Path) -> Path:
    return path / RESULTS_NAME if path.is_dir() else path


def existing_results(path: Path) -> Path:
    if not (file := results_file(path)).exists():
        raise SetupError(f"There is no results file at {file}.")
    return file


def read_run(path: Path, like: Run | None = None) -> Run:
    """The run in a results file, or in the folder that holds one. It shares equal rows with `like`."""
    path = existing_results(path)
    # As bytes: one musical sign makes Python store a whole text at four bytes a character.
    content = path.read_bytes()

    def lines() -> Iterator[tuple[int, str]]:
        with io.TextIOWrapper(io.BytesIO(content), "utf-8-sig") as text:
            yield from ((number, line) for number, line in enumerate(text, 1) if line.strip())

    try:
        (_, first), (end, last) = next(lines(), (0, "")), max(lines(), default=(0, ""))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is cut short or is not a results file: it is not UTF-8 text.") from None
    header = read_header(path, first)
    closing, version = _object(last), _object(first)["format"]
    if (count := closing.get("count")) is None:
        raise SetupError(f"{path} is cut short: its closing line is missing. Run again, or restore it.")
    seals: list[str] = []
    rows = (_read_row(path, n, line, version, seals) for n, line in islice(lines(), 1, None) if n < end)
    run = replace(Run.sorted(header, (_shared(row, like) for row in rows) if like else rows), path=path)
    if count != len(run.rows):
        raise SetupError(f"{path} was edited: it holds {len(run.rows)} cases, its closing line says {count}.")
    if len(run.by_key) != len(run.rows):
        probe, case = Counter(row.key for row in run.rows).most_common(1)[0][0]
        raise SetupError(f"{path} was edited: it holds {probe} {case!r} twice.")
    if version > 1 and closing.get("seal") != _seal(sorted(seals)):
        raise SetupError(
            f"{path} was edited: a case was added, removed or replaced. Run again, or restore it."
        )
    return run


def _shared(row: Row, like: Run) -> Row:
    twin = like.by_key.get(row.key)
    # By their text, since 1 == True.
    return twin if twin and repr(twin) == repr(row) else row


def _seal(data: Any) -> str:
    """Tells an edit by hand from what was recorded. It is no defence against forgery."""
    return f"{zlib.crc32(_canonical(data).encode()):08x}"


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
        raise SetupError(
            f"{path} has format {version}; this release reads up to {FORMAT}. Upgrade ga-conformance."
        )
    if (
        version not in (1, FORMAT)
        or not isinstance(data.get("commit"), str)
        or data.get("source") not in (LIVE, RECORDED)
    ):
        raise SetupError(f"{path} is not a results file: its first line is not a header.")
    values = {item.name: data[item.name] for item in fields(Header) if item.name in data}
    for name, default in asdict(Header("", "")).items():
        if default is not None and not isinstance(values.get(name, default), type(default)):
            raise SetupError(f"{path} was edited: the header's {name!r} has the wrong type.")
    if (seal := data.pop("seal", None)) != (_seal(data) if version == FORMAT else None):
        raise SetupError(f"{path} was edited: its header is not the one recorded (seal {seal}). Run again.")
    return Header(**values)


def _read_row(path: Path, number: int, line: str, version: int, seals: list[str]) -> Row:
    data = _object(line)
    seals.append(str(data.pop("seal", "")))
    try:
        probe, target, case, actual = data["probe"], data["target"], data["input"], data["actual"]
        finding, formerly = data["finding"], data.get("formerly", [])
        if not all(isinstance(text, str) for text in (probe, target, case, finding or "", *formerly)):
            raise ValueError("its names and its input must be text")
        # Format 1 seals the answer alone.
        edited = seals[-1] != _seal(data if version > 1 else [probe, case, actual])
        judged = (data["expected"], actual, Verdict(data["verdict"]), finding and intern(finding), edited)
        reply = (intern(str(data.get("facts", ""))), intern(str(data.get("text", ""))))
        probe, target, changed = intern(probe), intern(target), data.get("finding_changed") is True
        return Row(probe, target, case, *judged, changed, *reply, tuple(formerly))
    except KeyError as error:
        reason = f"it has no {error}" if data else "it is not a JSON object"
    except (ValueError, TypeError) as error:
        reason = str(error)
    raise SetupError(f"{path}, line {number}, is not a case: {reason}.")
