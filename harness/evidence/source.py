"""From a finding's file and symbol to lines at one commit."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal
from urllib.parse import quote

from harness.checkout.git import GitError, git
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
    # Where the file is at the commit, if not where the finding says.
    moved_to: str | None = None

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
        if self._clone is None:
            return SourceLink("unchecked", f"{self._address}/{quote(finding.file)}")
        if finding.file in self._paths:
            return self._link_in(self._clone, finding.file, finding)
        if not finding.file:
            return SourceLink("file is gone", None)
        path = self._renamed(self._clone, finding.file)
        renamed = self._link_in(self._clone, path, finding) if path else SourceLink("file is gone", None)
        if renamed.spans:
            return renamed
        name = PurePosixPath(finding.file).name
        namesakes = (path for path in self._paths if PurePosixPath(path).name == name)
        found = [link for path in namesakes if (link := self._link_in(self._clone, path, finding)).spans]
        return found[0] if len(found) == 1 else renamed

    def _link_in(self, clone: Path, path: str, finding: Finding) -> SourceLink:
        spans = locate(finding.symbol, git(clone, "cat-file", "blob", f"{self._commit}:{path}"), path)
        url, moved_to = f"{self._address}/{quote(path)}", path if path != finding.file else None
        return SourceLink("resolved" if spans else "symbol is gone", url, spans, moved_to)

    def _renamed(self, clone: Path, path: str) -> str | None:
        """Where git's renames lead from a path that the commit lacks."""
        seen = set()
        while path not in self._paths:
            if path in seen or not (new := _renamed_last(clone, self._commit, path)):
                return None
            seen.add(path)
            path = new
        return path


def _renamed_last(clone: Path, commit: str, path: str) -> str | None:
    """The name that the last commit to touch a path gave it."""
    try:
        if not (
            last := git(clone, "rev-list", "-1", "--end-of-options", commit, "--", f":(top,literal){path}")
        ):
            return None
        options = ("-r", "-z", "-m", "-M", "--diff-filter=R", "--name-status", "--no-commit-id")
        fields = git(clone, "diff-tree", *options, last).split("\0")
    except GitError:  # A partial clone that is offline lacks the contents to compare.
        return None
    return dict(zip(fields[1::3], fields[2::3], strict=False)).get(path)


def _paths(clone: Path, commit: str) -> set[str]:
    try:
        listing = git(clone, "ls-tree", "-rz", "--name-only", "--full-tree", "--end-of-options", commit)
    except GitError as error:
        raise SetupError(f"Cannot read the run's commit, {commit[:8]}, in {clone}: {error}.") from None
    return set(listing.split("\0")) - {""}


def locate(symbol: str, text: str, file: str) -> tuple[Span, ...]:
    # Not splitlines: git and GitHub break lines at line feeds alone.
    lines = [line.rstrip() for line in text.removeprefix("\ufeff").split("\n")]
    whole = _whole_word(symbol)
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


def _whole_word(text: str) -> re.Pattern[str]:
    """Unlike `\\b`, this also suits a text that starts or ends with a sign, such as F#."""
    return re.compile(rf"(?<!\w(?=\w)){re.escape(text)}(?!(?<=\w)\w)")
