"""Which files of a checkout go into a program, as its project files say. Conditions are not evaluated."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

_PROJECT_SUFFIXES = (".csproj", ".fsproj")
_IMPORTED = ("Directory.Build.props", "Directory.Build.targets", "Directory.Packages.props")
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


@dataclass(frozen=True)
class Project:
    """Paths start at the checkout's top folder."""

    folder: str
    assembly: str
    references: list[str]
    # What the compiler reads, and the files that say how.
    inputs: list[str]
    # A file that is copied to the output folder -> the copy's name.
    content: dict[str, str]
    # The patterns that name the content, from the project's folder.
    content_patterns: list[str]


class Projects:
    def __init__(self, checkout: Path, files: Iterable[str]) -> None:
        self._checkout = checkout
        self._files = sorted(files)
        self._project = cache(self._read)

    def closure(self, program: str) -> list[Project]:
        """The program's project and all that it refers to; every project if none has the program's name."""
        every = [path for path in self._files if path.endswith(_PROJECT_SUFFIXES)]
        paths = [path for path in every if PurePosixPath(path).stem == program] or every
        for path in paths:  # It grows meanwhile.
            paths += [found for found in self._project(path).references if found not in paths]
        return list(map(self._project, paths))

    def _read(self, project_file: str) -> Project:
        path = PurePosixPath(project_file)
        try:
            root = ElementTree.parse(self._checkout / path).getroot()
        except (OSError, ElementTree.ParseError):
            root = ElementTree.Element("Project")
        folder = str(path.parent)
        globbed = path.suffix == ".csproj" and root.findtext(".//{*}EnableDefaultCompileItems") != "false"
        sources = self._items(root, "Compile", folder, "**/*.cs" if globbed else "")
        resources = self._items(root, "EmbeddedResource", folder, "**/*.resx")
        above = ([str(parent / name) for parent in path.parents] for name in _IMPORTED)
        nearest = (next((file for file in files if file in self._files), None) for files in above)
        content, patterns = {}, []
        for item in (*root.iterfind(".//{*}None"), *root.iterfind(".//{*}Content")):
            if _metadata(item, "CopyToOutputDirectory") not in ("", "Never"):
                named = item.get("Include") or item.get("Update") or ""
                patterns += _slashed(named).split(";")
                link = posixpath.basename(_slashed(_metadata(item, "TargetPath") or _metadata(item, "Link")))
                for file in self._matching(folder, named):
                    content[file] = link if link and "(" not in link else posixpath.basename(file)
        name = root.findtext(".//{*}AssemblyName") or ""
        return Project(
            folder,
            name if name and "$" not in name else path.stem,
            self._items(root, "ProjectReference", folder),
            [*sources, *resources, project_file, *filter(None, nearest)],
            content,
            patterns,
        )

    def _items(self, root: ElementTree.Element, kind: str, folder: str, default: str = "") -> list[str]:
        files = set(self._matching(folder, default))
        for item in root.iterfind(f".//{{*}}{kind}"):
            files -= set(self._matching(folder, item.get("Remove", "")))
            excluded = set(self._matching(folder, item.get("Exclude", "")))
            files |= set(self._matching(folder, item.get("Include", ""))) - excluded
        return sorted(files)

    def _matching(self, folder: str, patterns: str) -> Iterator[str]:
        for pattern in filter(None, map(str.strip, _slashed(patterns).split(";"))):
            yield from filter(
                wildcard(posixpath.normpath(posixpath.join(folder, pattern))).fullmatch, self._files
            )


def wildcard(pattern: str) -> re.Pattern[str]:
    """Projects written on Windows need not spell a path in its real letter case."""
    parts = re.split(r"(\*\*/|\*\*|\*|\?)", pattern)
    return re.compile("".join(_WILDCARDS.get(part) or re.escape(part) for part in parts), re.I)


def _slashed(path: str) -> str:
    return path.replace("\\", "/")


def _metadata(item: ElementTree.Element, name: str) -> str:
    return (item.get(name) or item.findtext(f"{{*}}{name}") or "").strip()
