"""Reads a user's case file, and names every line of it that cannot be asked."""

from dataclasses import replace
from pathlib import Path

from harness.model.catalog import Catalog
from harness.model.rows import CaseKey
from harness.run.case_lines import BadLine, parse_cases
from harness.run.case_lines import UserCase as UserCase
from harness.run.reports import as_report, warn_of_unchecked
from harness.run.selection import as_meant, check_input
from harness.system.errors import SetupError
from harness.system.files import decode_text
from harness.system.limits import MAX_CASE_FILE_BYTES, MEGABYTE

# Beyond so many, it is hardly a case file.
_MOST_BAD_LINES = 200


def read_case_file(path: Path, catalog: Catalog) -> list[UserCase]:
    cases: dict[CaseKey, UserCase] = {}
    problems: list[str] = []
    for entry in parse_cases(_text_of(path)):
        if len(problems) == _MOST_BAD_LINES:
            problems.append(f"The lines from {entry.line} on were not checked.")
            break
        try:
            _add(entry, cases, catalog)
        except SetupError as error:
            problems.append(f"{path}, line {entry.line}: {error}")
    if problems:
        raise SetupError("\n".join(problems))
    if not cases:
        raise SetupError(
            f"{path} holds no case. A line is: probe, input and, if you like, the expected answer."
        )
    return list(cases.values())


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


def _add(entry: UserCase | BadLine, cases: dict[CaseKey, UserCase], catalog: Catalog) -> None:
    if isinstance(entry, BadLine):
        raise SetupError(entry.reason)
    is_probe = entry.probe.partition(".")[0] in catalog.topic_names
    if not entry.probe or not (entry.input or (entry.expected and not is_probe)):
        raise SetupError("a case needs a probe and an input.")
    if report := as_report(catalog, entry.name, entry.input, entry.expected):
        entry = UserCase(entry.line, *report, "")
    probe = catalog.probe(entry.probe)
    case = replace(entry, input=as_meant(probe, entry.input))
    check_input(probe, case.input)
    warn_of_unchecked(catalog, case.probe, case.input, f"Line {case.line}: ")
    earlier = cases.get((case.probe, case.input))
    if earlier and earlier.expected and case.expected not in ("", earlier.expected):
        raise SetupError(f"line {earlier.line} expects another answer for the same case.")
    if case.expected or not earlier:
        cases[case.probe, case.input] = case
