"""GA's whole replies, kept beside a live run's results. They are its own words, and are never committed."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from harness.model.judging import Outcome
from harness.model.probe import Probe, calls_of
from harness.model.rows import CaseKey
from harness.results.format import FORMAT, Run
from harness.system.errors import SetupError
from harness.system.files import digest, write_atomically
from harness.system.output import SIGNATURE

REPLIES_NAME = "replies.jsonl.gz"

# A case -> a digest of what was asked, and the outcome as JSON text, which takes less room than objects.
Replies = Mapping[CaseKey, tuple[str, str]]


class _Packed(Replies):
    """Replies repeat each other, and are looked up probe by probe, so only one probe's lie unpacked."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._packs: dict[str, bytes] = {}
        self._sizes: dict[str, int] = {}
        self._open: tuple[str, dict[str, list[str]]] = ("", {})
        for probe, own in groupby(map(_fields, lines), key=itemgetter(0)):
            cases = {case: (asked, outcome) for _, case, asked, outcome in own}
            self._packs[probe], self._sizes[probe] = zlib.compress(json.dumps(cases).encode(), 1), len(cases)

    def _cases(self, probe: str) -> dict[str, list[str]]:
        if (opened := self._open)[0] != probe:
            opened = self._open = (probe, json.loads(zlib.decompress(self._packs[probe])))
        return opened[1]

    def __getitem__(self, key: CaseKey) -> tuple[str, str]:
        asked, outcome = self._cases(key[0])[key[1]]
        return asked, outcome

    def __iter__(self) -> Iterator[CaseKey]:
        return ((probe, case) for probe in self._packs for case in self._cases(probe))

    def __len__(self) -> int:
        return sum(self._sizes.values())


def _fields(line: str) -> tuple[str, str, str, str]:
    head, _, outcome = line.rstrip("\n").partition("\t")
    probe, case, asked = json.loads(head)
    return probe, case, asked, outcome


def encoded(outcome: Outcome) -> str:
    return json.dumps([outcome.status, outcome.reply, outcome.kind, outcome.detail])


def decoded(text: str) -> Outcome:
    return Outcome(*json.loads(text))


def question_digest(probe: Probe, case: str) -> str:
    """A reply answers today's probe only if that still asks the same."""
    return digest(json.dumps([call.arguments for call in calls_of(probe, case)]), length=8)


def write_replies(run: Run, folder: Path) -> None:
    if run.replies is None:
        return
    packed = io.BytesIO()
    # The stored name is the signature by which we know our own files.
    with gzip.GzipFile(SIGNATURE, "wb", 3, packed, mtime=0) as file, io.TextIOWrapper(file, "ascii") as text:
        text.write(json.dumps({"format": FORMAT, "for": _run_digest(run)}) + "\n")
        for key in sorted(run.replies):
            asked, outcome = run.replies[key]
            text.write(f"{json.dumps([*key, asked])}\t{outcome}\n")
    write_atomically(folder / REPLIES_NAME, packed.getvalue())


def read_replies(run: Run) -> Replies:
    if run.replies is not None:
        return run.replies
    if run.path is None or not (path := run.path.with_name(REPLIES_NAME)).exists():
        raise SetupError(f"There is no {REPLIES_NAME} beside {run.path}. Only a live run keeps replies.")
    try:
        with gzip.open(path, "rt", encoding="ascii") as lines:
            made_for = json.loads(next(lines))["for"]
            replies = _Packed(lines)
    except (gzip.BadGzipFile, zlib.error, EOFError, StopIteration, ValueError, LookupError, TypeError):
        raise SetupError(f"{path} is damaged or cut short. Run again.") from None
    if made_for != _run_digest(run):
        raise SetupError(f"{path} belongs to another run than {run.path}.")
    return replies


def replies_if_any(run: Run) -> Replies:
    try:
        return read_replies(run)
    except SetupError:
        return {}


def _run_digest(run: Run) -> str:
    return digest(*(f"{row.probe} {row.input} {row.text}" for row in run.rows))
