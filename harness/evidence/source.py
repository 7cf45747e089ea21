"""From a finding's file and symbol to lines at one commit."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from harness.checkout.git import GitError, git
from harness.evidence.words import whole_word
from harness.model.findings import Finding
from harness.system.errors import SetupError

Span = tuple[int, int]

_CODE = (".cs", ".fs", ".fsi")
_COMMENT = re.compile(r"\s*(//|/\*|\(\*|\* )")
_STRING_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|//.*')
_DECLARATIONS = (
    # C#: after the modifiers and a type, which may be a tuple.
    r"\s*(?:\[.*\]\s*)?(?:public|internal|protected|private|static|const|class|record)\b"
    r"(?:[^=(){{}};:]|(?<!\w)\([^()]*\))*?\s{name}\s*(?:<[\w, ]*>)?\s*(?:[=({{;:]|$)",
    # F#
    r"\s*(?:static\s+)?(?:let|and|type|member|module)\s+(?:(?:rec|private|internal|inline|mutable)\s+)*"
    r"(?:\w+\.)?{name}(?![\w'])",
)


@dataclass(frozen=True)
class SourceLink:
    status: Literal["resolved", "symbol is gone", "file is gone", "unchecked"]
    # The file at the commit, unless it is known to be gone.
    url: str | None
    # First and last line of each declaration of the symbol, or else of its first use.
    spans: tuple[Span, ...] = ()

    @property
    def line_urls(self) -> list[str]:
        # GitHub shows Markdown rendered, without lines, unless asked for the plain text.
        plain = "?plain=1" if str(self.url).endswith(".md") else ""
        return [f"{self.url}{plain}#L{a}" + (f"-L{b}" if b > a else "") for a, b in self.spans]


class Sources:
    """The files of one commit. Without a clone, links lead to whole files and nothing is checked."""

    def __init__(self, repository: str, commit: str, clone: Path | None) -> None:
        self._address = f"{repository}/blob/{quote(commit)}"
        self._commit = commit
        self._clone = clone
        self._paths = _paths(clone, commit) if clone else set()

    def link(self, finding: Finding) -> SourceLink:
        url = f"{self._address}/{quote(finding.file)}"
        if self._clone is None:
            return SourceLink("unchecked", url)
        if finding.file not in self._paths:
            return SourceLink("file is gone", None)
        text = git(self._clone, "cat-file", "blob", f"{self._commit}:{finding.file}")
        spans = locate(finding.symbol, text, finding.file)
        return SourceLink("resolved" if spans else "symbol is gone", url, spans)


def _paths(clone: Path, commit: str) -> set[str]:
    try:
        listing = git(clone, "ls-tree", "-rz", "--name-only", "--full-tree", "--end-of-options", commit)
    except GitError as error:
        raise SetupError(f"Cannot read the run's commit, {commit[:8]}, in {clone}: {error}.") from None
    return set(listing.split("\0"))


def locate(symbol: str, text: str, file: str) -> tuple[Span, ...]:
    # Not splitlines: git and GitHub break lines at line feeds alone.
    lines = [line.rstrip() for line in text.removeprefix("\ufeff").split("\n")]
    whole = whole_word(symbol)
    found = [index for index, line in enumerate(lines) if whole.search(line)]
    if not file.endswith(_CODE):
        return tuple((index + 1, _last_line(lines, index) + 1) for index in found[:1])
    if symbol.isidentifier():
        # A name that only a comment remembers is gone.
        found = [index for index in found if whole.search(_without_comment(lines[index]))]
        declares = re.compile("|".join(pattern.format(name=re.escape(symbol)) for pattern in _DECLARATIONS))
        if declared := [index for index in found if declares.match(lines[index])]:
            return tuple((_first_line(lines, index) + 1, _last_line(lines, index) + 1) for index in declared)
    return tuple((index + 1, index + 1) for index in found[:1])


def _without_comment(line: str) -> str:
    if _COMMENT.match(line):
        return ""
    return _STRING_OR_COMMENT.sub(lambda match: "" if match[0].startswith("//") else match[0], line)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _first_line(lines: list[str], declaration: int) -> int:
    """Takes in the attributes above, where a generated regular expression has its pattern."""
    first, depth = declaration, _indent(lines[declaration])
    if declaration and lines[declaration - 1].endswith("]"):
        for index in reversed(range(declaration)):
            if _indent(lines[index]) <= depth:
                if not lines[index].lstrip().startswith("["):
                    break
                first = index
    return first


def _last_line(lines: list[str], start: int) -> int:
    """A block is what is indented further, and the brackets around that."""
    last, depth = start, _indent(lines[start])
    for index in range(start + 1, len(lines)):
        if not (content := lines[index].lstrip()):
            continue
        bracket = _indent(lines[index]) == depth and (content[0] in "{}])" or content in ("[", "[|", "|]"))
        if _indent(lines[index]) <= depth and not bracket:
            break
        last = index
    return last
