"""Reads a user's cases from CSV or plain text, as people and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.model.catalog import Catalog
from harness.run.selection import check_input
from harness.system.errors import SetupError
from harness.system.files import decode_text
from harness.system.limits import MAX_CASE_FILE_BYTES, MEGABYTE
from harness.system.progress import warn

_SEPARATORS = ",;\t|"
_COLUMNS = ("probe", "input", "expected")
_PROBE_NAME = re.compile(r"""[\s"]*[A-Za-z_]+\.[A-Za-z]\w*(?:[ "]*(?P<separator>[,;\t|])|\s|$)""")
_PLAIN_LINE = re.compile(r"(\S*)\s*(.*?)(?:\s*=>\s*(.*))?")
_INVISIBLE = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": "", "\ufeff": "", "\x1a": ""})

_Record = tuple[int, list[str]]


@dataclass(frozen=True)
class UserCase:
    line: int
    probe: str
    input: str
    expected: str


def read_case_file(path: Path, catalog: Catalog) -> list[UserCase]:
    cases: dict[tuple[str, str], UserCase] = {}
    try:
        for case in parse_cases(_text_of(path)):
            _check(case, cases.get((case.probe, case.input)), catalog)
            if case.expected or (case.probe, case.input) not in cases:
                cases[case.probe, case.input] = case
    except _LineError as error:
        raise SetupError(f"{path}, line {error.line}: {error}") from None
    if not cases:
        raise SetupError(
            f"{path} holds no case. A line is: probe, input and, if you like, the expected answer."
        )
    return list(cases.values())


class _LineError(SetupError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_CASE_FILE_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read the cases in {path}: {error.strerror}.") from None
    if len(data) > MAX_CASE_FILE_BYTES:
        raise SetupError(f"{path} is over the limit of {MAX_CASE_FILE_BYTES // MEGABYTE} MB for a case file.")
    text = decode_text(data)
    if "\0" in text:
        raise SetupError(f"{path} is not text. Save a spreadsheet as CSV.")
    return text


def _check(case: UserCase, earlier: UserCase | None, catalog: Catalog) -> None:
    if not case.probe or not case.input:
        raise _LineError(case.line, "a case needs a probe and an input.")
    try:
        check_input(catalog.probe(case.probe), case.input)
    except SetupError as error:
        raise _LineError(case.line, str(error)) from None
    if earlier and earlier.expected and case.expected not in ("", earlier.expected):
        raise _LineError(case.line, f"line {earlier.line} expects another answer for the same case.")


def parse_cases(text: str) -> Iterator[UserCase]:
    lines = re.split(r"\r*\n|\r", text.translate(_INVISIBLE))
    lines = ["" if line.lstrip(' "').startswith(("#", "```")) else line for line in lines]
    start, separator, header = _layout(lines)
    records = _table(lines, start, separator) if separator else _plain(lines, start)
    columns = header or list(_COLUMNS)
    for number, cells in records:
        if not any(cells) or _column_names(cells) == header:
            continue
        if any(cells[len(columns) :]):
            raise _LineError(
                number, f"it has too many values. Put quotes round one that holds {separator!r}."
            )
        values = dict(zip(columns, cells, strict=False))
        yield UserCase(
            number, values.get("probe", "").lower(), values.get("input", ""), values.get("expected", "")
        )


def _column_names(cells: list[str]) -> list[str]:
    names = [re.sub(r"[\s_-]*(answer|name)$", "", cell.strip(' "*:').lower()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names


def _layout(lines: list[str]) -> tuple[int, str | None, list[str] | None]:
    """Where the cases start, the separator (None for plain text), and the header's columns."""
    for index, line in enumerate(lines):
        for separator in _SEPARATORS:
            names = _column_names(line.split(separator))
            if {"probe", "input"} <= set(names):
                _check_header(index + 1, names)
                return index + 1, separator, names
        if _column_names(line.split())[:2] == ["probe", "input"]:
            return index + 1, None, None
        if first_case := _PROBE_NAME.match(line):
            # Under a header such lines are titles. Without one, they may be mistyped cases.
            for number, skipped in enumerate(lines[:index], 1):
                if skipped.strip(f' "{_SEPARATORS}') and not skipped.startswith("sep="):
                    warn(f"Line {number} does not start with a probe's name, so it is read as a title.")
            return index, first_case["separator"], None
    return 0, None, None


def _check_header(number: int, names: list[str]) -> None:
    for column in _COLUMNS:
        if names.count(column) > 1:
            raise _LineError(number, f"two columns are named {column!r}.")
    if "expected" not in names and (others := [name for name in names if name and name not in _COLUMNS]):
        warn(f"No column is named `expected`; the column {others[0]!r} is not read.")


def _plain(lines: list[str], start: int) -> Iterator[_Record]:
    for number, line in enumerate(lines[start:], start + 1):
        if match := _PLAIN_LINE.fullmatch(" ".join(line.split())):
            yield number, [match[1], _unquoted(match[2]), _unquoted(match[3] or "")]


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] + text[-1] in ('""', "''", "“”") else text


def _table(lines: list[str], start: int, separator: str) -> Iterator[_Record]:
    # Spaces after a closing quote are people's doing, and the strict reader would refuse them.
    tidy = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) for line in lines[start:])
    reader = csv.reader(io.StringIO("\n".join(tidy)), delimiter=separator, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for cells in reader:
            yield number, [" ".join(cell.split()) for cell in cells]
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise _LineError(number, f"a quote is not closed, or stands inside a value ({error}).") from None
