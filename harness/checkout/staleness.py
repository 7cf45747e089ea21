"""Whether a program in a user's checkout was built from the files that are there now."""

import json
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from harness.checkout.projects import Project, Projects, wildcard
from harness.checkout.symbols import compiled_sources, has_checksum
from harness.checkout.working_copy import NOT_A_FILE, WorkingCopy
from harness.model.rows import group_by
from harness.model.subject import DATA_SUFFIXES, Subject
from harness.system.files import digest_file, write_atomically


def stale_programs(
    copy: WorkingCopy, hosts: Mapping[str, Path], subject: Subject, memory: Path
) -> dict[str, str]:
    """Program -> why. `memory` is a file that keeps what each assembly was last seen to be built from."""
    check = _Check(copy, subject, _recalled(memory))
    projects = Projects(copy.folder, copy.files)
    stale = {}
    for program, folder in hosts.items():
        built = [p for p in projects.closure(program) if (folder / f"{p.assembly}.dll").is_file()]
        if program in subject.companions:  # Only its own assembly is loaded.
            reasons = [check.assembly(project, folder) for project in built if project.assembly == program]
        else:
            reasons = [*(check.assembly(project, folder) for project in built), *check.content(built, folder)]
        if reason := next(filter(None, reasons), None):
            stale[program] = f"{program} is {reason}."
    write_atomically(memory, json.dumps(check.seen))
    return stale


def _recalled(memory: Path) -> dict[str, dict[str, str]]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads(memory.read_bytes()))
    return {}


class _Check:
    def __init__(self, copy: WorkingCopy, subject: Subject, recalled: dict[str, dict[str, str]]) -> None:
        self._copy = copy
        self._subject = subject
        self._recalled = recalled
        self._digest = cache(digest_file)
        self.seen: dict[str, dict[str, str]] = {}

    def assembly(self, project: Project, folder: Path) -> str | None:
        assembly = folder / f"{project.assembly}.dll"
        key = f"{assembly} {assembly.stat().st_mtime_ns} {digest_file(assembly)}"
        files = {path: self._copy.folder / path for path in project.inputs}
        now = {path: self._digest(file) for path, file in files.items() if file.is_file()}
        if key not in self._recalled:
            if reason := next(self._at_first_sight(project, assembly, now), None):
                return reason
            self._recalled[key] = now
        then = self.seen[key] = self._recalled[key]
        changed = (path for path in {**then, **now} if then.get(path) != now.get(path))
        return next((_older(path, path in now) for path in changed), None)

    def _at_first_sight(self, project: Project, assembly: Path, present: Mapping[str, str]) -> Iterator[str]:
        """By the compiler's checksums where it left them, else by the files' times."""
        checksums = _within(project, compiled_sources(assembly))
        for path, checksum in checksums.items():
            source = self._copy.folder / path
            if not source.is_file() or not has_checksum(source.read_bytes(), checksum):
                yield _older(path, source.is_file())
        for path in project.inputs:
            deleted = self._copy.files[path] == NOT_A_FILE and not checksums
            if path not in checksums and (path in present or deleted) and self._is_newer(path, assembly):
                yield _older(path, path in present)

    def content(self, projects: Sequence[Project], folder: Path) -> Iterator[str]:
        """A build copies these without compiling, so the copies themselves are compared."""
        copies = group_by(folder.rglob("*"), lambda path: path.name)
        sources: dict[str, list[tuple[str, Project]]] = {}
        for project in projects:
            for file, name in project.content.items():
                if (self._copy.folder / file).is_file():
                    sources.setdefault(name, []).append((file, project))
        for name, rivals in sources.items():
            file, project = rivals[0]
            if not self._subject.matters(file):
                continue
            if name not in copies:
                if self._is_newer(file, folder / f"{project.assembly}.dll"):
                    yield _older(file, True)
            elif {_text(self._copy.folder / f) for f, _ in rivals}.isdisjoint(map(_text, copies[name])):
                yield _older(file, True)
        orphans = [name for name in copies if name.endswith(DATA_SUFFIXES) and name not in sources]
        for left in (path.relative_to(folder).as_posix() for name in orphans for path in copies[name]):
            for project in projects:
                if any(wildcard(pattern).fullmatch(left) for pattern in project.content_patterns):
                    yield _older(f"{project.folder}/{left}", False)

    def _is_newer(self, path: str, assembly: Path) -> bool:
        """A deleted file has the time of its folder."""
        file = self._copy.folder / path
        return next(p for p in (file, *file.parents) if p.exists()).stat().st_mtime > assembly.stat().st_mtime


def _within(project: Project, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of the project's folder, by their paths in the checkout, wherever that was at the time."""
    places = (
        path.removesuffix(own) for own in project.inputs for path in sources if path.endswith(f"/{own}")
    )
    if (top := next(places, None)) is None:
        return {}
    prefix = posixpath.normpath(f"{top}{project.folder}") + "/"
    return {
        path.removeprefix(top): checksum
        for path, checksum in sources.items()
        if path.startswith(prefix) and checksum and "/obj/" not in f"/{path.removeprefix(top)}"
    }


def _text(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""


def _older(path: str, exists: bool) -> str:
    return f"older than {path}" if exists else f"older than the removal of {path}"
