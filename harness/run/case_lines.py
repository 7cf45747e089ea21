"""Splits the text of a case file into cases: plain lines, CSV or a Markdown table."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from harness.run.typed_text import tidied, visible
from harness.system.progress import warn

_SEPARATORS = ",;\t|"
_COLUMNS = ("probe", "input", "expected")
# What a column may be called where its cases name entry points.
_OTHER_NAMES = (
    dict.fromkeys(("skill", "tool", "closure", "entry point"), "probe")
    | dict.fromkeys(("sentence", "prompt", "question", "arguments"), "input")
    | {"facts": "expected"}
)
_HEAD = re.compile("probe|skill|tool|closure|entry", re.IGNORECASE)
# A probe, or an entry point: `Type.Member`, `SomeSkill`, `ab_some_tool`, `GetSomeThing`.
NAME = r"(?:[A-Za-z_]{2,}\.[A-Za-z]\w+|[A-Z]\w+Skill|[a-z]{2}_\w+|(?:[A-Z][a-z]+){3,9})"
_FIRST_CASE = re.compile(rf"""[\s"`|]*{NAME}(?:[ "`]*(?P<separator>[,;\t|])|[\s`:]|$)""")
# A probe's name as a value of its own, with another value after it.
_CASE = re.compile(rf"""(?<![^\s,;|"`*]){NAME}["`*]*[\s,;|]""")
_FENCE = re.compile(r"""[ "]*(?:```|~~~)[`~]* ?\w*[\s",;]*""")
_RULE = re.compile(r"[>|:\s]*-[-|:\s]*")
_PLAIN_LINE = re.compile(r"""(\S*) ?(?:("[^"]*")(?: # .*)?|(.*?))(?: ?=> ?(.*))?""")
_LISTED_LINE = re.compile(rf"""({NAME}), ?("[^"]*") ?(?:,|=>) ?(.*)""")
# Up to #15, a number is a degree, as in `Locrian #2`.
_COMMENT = re.compile(r"(?:^| )(?:#+ |//|<!--).*| #(?!(?:\d|1[0-5])(?!\d))\d.*| #$")
_OPEN_QUOTE = "a quote is not closed, or stands inside a value."


@dataclass(frozen=True)
class UserCase:
    line: int
    probe: str
    input: str
    expected: str
    # In the letters that it was typed in.
    name: str = field(default="", compare=False)


@dataclass(frozen=True)
class BadLine:
    line: int
    reason: str


@dataclass(frozen=True)
class _Layout:
    # None for plain lines.
    separator: str | None = None
    columns: tuple[str, ...] = _COLUMNS
    is_markdown: bool = False


def parse_cases(text: str) -> Iterator[UserCase | BadLine]:
    """Every line is a case, a bad line, a header, a comment or a title."""
    lines = re.split(r"\r*\n|\r", visible(text))
    has_cases = any(_header(line) or _FIRST_CASE.match(line) for line in lines)
    layout = None if has_cases else _Layout()
    titles: list[int] = []
    index = 0
    while index < len(lines):
        line, index = lines[index], index + 1
        if not line.strip(f' "{_SEPARATORS}') or _FENCE.fullmatch(line) or _RULE.fullmatch(line):
            continue
        if header := _header(line):
            is_markdown = index < len(lines) and "|" in lines[index] and bool(_RULE.fullmatch(lines[index]))
            layout = _Layout(header.separator, header.columns, is_markdown)
            yield from _faults_of_header(index, header.columns)
        elif _is_comment(line, layout):
            if re.match(r'[ "]*#\d', line) and _CASE.search(line):
                warn(f"Line {index} starts with #, so it is read as a comment.")
        elif layout is None and not (layout := _headerless(line, titles)):
            if _CASE.search(line):
                warn(f"Line {index} stands before the cases, so it is read as a title.")
            elif not line.startswith("sep="):
                titles.append(index)
        elif layout.is_markdown and "|" not in line:
            if _FIRST_CASE.match(line):
                yield BadLine(index, "it is no row of the table above it.")
            else:
                warn(f"Line {index} is outside the table, so it is not read.")
        elif layout.separator and not layout.is_markdown and not _is_plain(line, layout):
            cells, length = _csv_record(lines, index - 1, layout.separator)
            yield _case(index, cells, layout) if cells else BadLine(index, _OPEN_QUOTE)
            index += length - 1
        else:
            yield _case(index, _markdown_cells(line) if layout.is_markdown else _plain_cells(line), layout)


def _column_names(cells: list[str]) -> tuple[str, ...]:
    names = [re.sub(r"(?<=[a-z])[\s_-]*(answer|name)$", "", cell.strip(' "*:`>').lower()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    for other, usual in _OTHER_NAMES.items():
        if other in names and usual not in names:
            names[names.index(other)] = usual
    return tuple(names)


def _header(line: str) -> _Layout | None:
    # `#` and `#issue` can head a column, but `# ` starts a comment.
    if not _HEAD.search(line) or re.match(r'[ "]*#+ +\w', line):
        return None
    for separator in _SEPARATORS:
        names = _column_names(line.split(separator))
        if {"probe", "input"} <= set(names):
            return _Layout(separator, names)
    return _Layout() if _column_names(line.split())[:2] == ("probe", "input") else None


def _faults_of_header(number: int, names: tuple[str, ...]) -> Iterator[BadLine]:
    yield from (
        BadLine(number, f"two columns are named {name!r}.") for name in _COLUMNS if names.count(name) > 1
    )
    if "expected" not in names and (others := [name for name in names if name and name not in _COLUMNS]):
        warn(f"No column is named `expected`; the column {others[0]!r} is not read.")


def _headerless(line: str, titles: list[int]) -> _Layout | None:
    """The layout that a first case shows; None for any other line."""
    if not (first := _FIRST_CASE.match(line)):
        return None
    # Under a header such lines are titles. Without one, they may be mistyped cases.
    for number in titles:
        warn(f"Line {number} does not start with a probe's name, so it is read as a title.")
    if line.lstrip().startswith("|"):
        return _Layout("|", ("", *_COLUMNS), is_markdown=True)
    return _Layout(first["separator"])


def _is_comment(line: str, layout: _Layout | None) -> bool:
    """Where the first column is not the probe's, `#412` and `#4` are values."""
    text = line.lstrip(' "')
    if not text.startswith("#"):
        return False
    if layout is None or layout.separator is None or layout.columns[0] == "probe":
        return True
    return layout.separator not in text or (bool(re.match(r"#+ +\w", text)) and not _CASE.search(text))


def _is_plain(line: str, layout: _Layout) -> bool:
    """Reports are pasted from many places, so plain lines may stand among separated ones."""
    first = _FIRST_CASE.match(line)
    return layout.columns == _COLUMNS and bool(first and line[0].isalpha() and not first["separator"])


def _plain_cells(line: str) -> list[str]:
    if listed := _LISTED_LINE.fullmatch(tidied(line)):
        return list(listed.groups())
    match = _PLAIN_LINE.fullmatch(tidied(line))
    assert match is not None  # Every part is optional.
    probe, quoted, bare, expected = match.groups()
    case = quoted or (bare.partition(" # ")[0] if expected is None else bare)
    return [probe, case, expected or ""]


def _markdown_cells(line: str) -> list[str]:
    cells = (re.sub(r"\\([|_#*])", r"\1", cell).strip() for cell in re.split(r"(?<!\\)\|", line.lstrip("> ")))
    return [re.sub(r"`|^\*\*(?=.*\*\*$)|(?<=.)\*\*$", "", cell) for cell in cells]


def _csv_record(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    """The values, and how many lines they take. There are none if the quotes are amiss."""
    # Spaces after a closing quote are people's doing, and the strict reader would refuse them.
    closing = re.compile(rf'" +(?={re.escape(separator)}|$)')
    tidy = (closing.sub('"', lines[index]) + "\n" for index in range(start, len(lines)))
    reader = csv.reader(tidy, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 1
    # Two stray quotes would make one value of the rows between them.
    swallowed = (line.split(separator) for line in lines[start + 1 : start + reader.line_num])
    if any(re.fullmatch(NAME, cell.strip(' "')) for row in swallowed if len(row) > 1 for cell in row):
        return [], 1
    return cells, reader.line_num


def _case(number: int, cells: list[str], layout: _Layout) -> UserCase | BadLine:
    if any(cell.strip() for cell in cells[len(layout.columns) :]):
        cure = (
            "Write \\| for a bar"
            if layout.is_markdown
            else f"Put quotes round one that holds {layout.separator!r}"
        )
        return BadLine(number, f"it has too many values. {cure}.")
    values = dict(zip(layout.columns, map(tidied, cells), strict=False))
    expected = tidied(_COMMENT.sub("", values.get("expected", "")))
    name = values.get("probe", "")
    return UserCase(number, name.lower(), values.get("input", ""), expected, name)
