"""Tests kept beside a results file, so that a draft from recorded answers has one too."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from harness.evidence.nunit import RIGHT_ANSWER, UnitTest
from harness.model.rows import Row
from harness.results.format import Header, Run
from harness.system.errors import SetupError
from harness.system.files import digest
from harness.system.output import SIGNATURE, write_files

TESTS_NAME = "nunit.json"
_NOT_KEPT = UnitTest(
    lacking="one is written by tracing the calls that the case makes, which takes a live run (--ga or --ref)"
)


class KeptTests:
    """A test is given out only for the commit, the case and the answers that it was written for."""

    def __init__(self, results: Path, header: Header) -> None:
        self.path = results.with_name(TESTS_NAME)
        self._revision = f"{header.commit} {header.dirty}"
        self._tests: dict[str, tuple[str, UnitTest]] = {}
        if self.path.exists():
            try:
                for name, entry in json.loads(self.path.read_bytes())["tests"].items():
                    key, test = entry.pop("for"), UnitTest(**entry)
                    # Release 1dd976e also kept tests that a wrong answer passes.
                    if not test.code or test.claim == RIGHT_ANSWER:
                        self._tests[name] = (key, test)
            except (ValueError, LookupError, TypeError, AttributeError):
                raise SetupError(f"{self.path} is not a file of recorded tests. Move it away.") from None

    def get(self, rows: Sequence[Row]) -> UnitTest:
        """`rows` are one finding's. Its test may be of any of them."""
        key, test = self._tests.get(str(rows[0].finding), ("", _NOT_KEPT))
        return test if key and any(key == self._key(row) for row in rows) else _NOT_KEPT

    def save(self, tests: Mapping[str, tuple[Row, UnitTest]], keep_others: bool) -> None:
        entries = (self._tests if keep_others else {}) | {
            name: (self._key(row), test) for name, (row, test) in tests.items()
        }
        data = {name: {"for": key, **asdict(test)} for name, (key, test) in sorted(entries.items())}
        text = json.dumps({"comment": SIGNATURE, "tests": data}, indent=1, ensure_ascii=False)
        write_files(self.path.parent, {self.path.name: text + "\n"})

    def _key(self, row: Row) -> str:
        return digest(self._revision, json.dumps([row.probe, row.input, row.expected, row.actual]))


def carry_tests_over(results: Path, old: Run, new: Run) -> None:
    """A test stays with its case from one baseline to the next, as long as the answers do."""
    before, after = KeptTests(results, old.header), KeptTests(results, new.header)
    if before.path.exists():
        kept = ((row, before.get([row])) for row in new.rows if row.finding)
        after.save({str(row.finding): (row, test) for row, test in kept if test is not _NOT_KEPT}, False)
