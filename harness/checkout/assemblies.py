"""Finds the host folders that a build left."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from harness.model.subject import Subject
from harness.system.files import digest, digest_file
from harness.system.limits import MEGABYTE

_NEVER_OUTPUT = frozenset({"node_modules", "obj", "ref", "refint", "runtimes"})
# Larger files are third parties' libraries, which take long to read and do not load when damaged.
_READ_BYTES = 8 * MEGABYTE


def hosts_in_checkout(checkout: Path, subject: Subject) -> dict[str, Path]:
    """Each host's folder below its project's `bin/` or an artifacts path's `bin/<host>/`; the newest."""
    found: dict[str, list[Path]] = {}
    for folder, subfolders, _ in os.walk(checkout):
        project = Path(folder)
        if "bin" in subfolders:
            for host in subject.programs:
                # Test projects hold a copy of the host too, among other versions of its libraries.
                is_own = project.name == host or any(project.glob(f"{host}.?sproj"))
                output = project / "bin" if is_own else project / "bin" / host
                found.setdefault(host, []).extend(_copies(output, host))
        subfolders[:] = [
            name
            for name in subfolders
            if name not in {"bin", *_NEVER_OUTPUT} and (name[0] != "." or name == ".artifacts")
        ]
    return {host: _newest(paths, subject) for host, paths in found.items() if paths}


def hosts_in_folder(folder: Path, subject: Subject, allow_missing: bool) -> dict[str, Path]:
    """For --assemblies. Where a host may be missing, the folder's libraries answer what they can."""
    hosts = {}
    for host in subject.programs:
        if copies := _copies(folder, host):
            hosts[host] = _newest([path for path in copies if host in path.parts] or copies, subject)
        elif allow_missing and host in subject.hosts and own_assemblies(folder, subject):
            hosts[host] = folder
    return hosts


def _copies(folder: Path, host: str) -> list[Path]:
    paths = folder.rglob(f"{host}.dll") if folder.is_dir() else ()
    return [path for path in paths if _NEVER_OUTPUT.isdisjoint(path.relative_to(folder).parts)]


def own_assemblies(folder: Path, subject: Subject) -> list[Path]:
    return sorted({path for pattern in subject.assemblies for path in folder.glob(pattern)})


def assemblies_digest(hosts: Mapping[str, Path], subject: Subject) -> str:
    return digest(
        *(
            digest_file(path)
            for _, folder in sorted(hosts.items())
            for path in own_assemblies(folder, subject)
        )
    )


def folder_digest(folder: Path) -> str:
    """Changes when a file in it is lost, added or damaged."""
    files = sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    sizes = {path: path.stat().st_size for path in files if path.is_file()}
    return digest(
        *(
            f"{path.relative_to(folder).as_posix()} {digest_file(path) if size < _READ_BYTES else size}"
            for path, size in sizes.items()
        )
    )


def _built_at(folder: Path, subject: Subject) -> float:
    return max((path.stat().st_mtime for path in own_assemblies(folder, subject)), default=0.0)


def _newest(host_files: Iterable[Path], subject: Subject) -> Path:
    return max(sorted(path.parent for path in host_files), key=lambda folder: _built_at(folder, subject))
