"""Markdown in which GA's and users' text stays text."""

import re
from collections.abc import Sequence

_MARKUP = re.compile(r"[\\`*\[\]<|~$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_CELL_CHARACTERS = 160


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def clip(text: str, limit: int = _CELL_CHARACTERS) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def escape(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text))
    # GitHub finds mentions even after a backslash; a word joiner stops it.
    return escaped.replace("@", "@&#8288;")


def with_code(text: str) -> str:
    """Plain text in which a span in backticks is code."""
    pieces = re.split(r"`([^`]+)`", text)
    return "".join(code(piece) if index % 2 else escape(piece) for index, piece in enumerate(pieces))


def paragraph(text: str) -> str:
    """Plain text as a paragraph, even if it starts like a heading, a quotation or a list."""
    return re.sub(r"^(?:(?=[#>+-])|\d+(?=[.)](?!\d)))", r"\g<0>\\", escape(text.strip()))


def cell(text: str, limit: int = _CELL_CHARACTERS) -> str:
    return escape(clip(text, limit))


def code(text: str) -> str:
    """An inline code span, for use outside tables."""
    text = printable(text)
    ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The cells are Markdown already."""
    import pandas
    import tabulate

    tabulate.WIDE_CHARS_MODE = False  # Otherwise the padding depends on whether wcwidth is installed.
    frame = pandas.DataFrame(list(rows), columns=list(columns), dtype=object)
    return frame.to_markdown(index=False, tablefmt="github", disable_numparse=True)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def document(blocks: Sequence[str]) -> str:
    return "\n\n".join(block for block in blocks if block) + "\n"
