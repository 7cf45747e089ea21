"""Finds the host folders that a build left."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from harness.model.subject import CODE_SUFFIXES, DATA_SUFFIXES, Subject
from harness.system.files import digest, digest_file

_NEVER_OUTPUT = frozenset({"node_modules", "obj", "ref", "runtimes"})


def hosts_in_checkout(checkout: Path, subject: Subject) -> dict[str, Path]:
    """Each host's `bin/<configuration>/<framework>/`; the newest where there are several."""
    found: dict[str, list[Path]] = {}
    for folder, subfolders, _ in os.walk(checkout):
        project = Path(folder)
        if "bin" in subfolders:
            for host in subject.programs:
                # Test projects hold a copy of the host too, among other versions of its libraries.
                if project.name == host or any(project.glob(f"{host}.?sproj")):
                    found.setdefault(host, []).extend(project.glob(f"bin/*/*/{host}.dll"))
        subfolders[:] = [
            name for name in subfolders if name not in {"bin", *_NEVER_OUTPUT} and name[0] != "."
        ]
    return {host: _newest(paths, subject) for host, paths in found.items() if paths}


def hosts_in_folder(folder: Path, subject: Subject) -> dict[str, Path]:
    """For --assemblies: a host's own subfolder if there is one, else the folder itself."""
    hosts = {}
    for host in subject.programs:
        copies = [
            path
            for path in folder.rglob(f"{host}.dll")
            if _NEVER_OUTPUT.isdisjoint(path.relative_to(folder).parts)
        ]
        if copies:
            hosts[host] = _newest([path for path in copies if host in path.parts] or copies, subject)
        elif host in subject.hosts and own_assemblies(folder, subject):
            hosts[host] = folder
    return hosts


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


def newer_source(
    checkout: Path, files: Iterable[str], hosts: Mapping[str, Path], subject: Subject
) -> str | None:
    """A source file that changed after one of the hosts was built."""
    built = min(_built_at(folder, subject) for folder in hosts.values())
    for path in files:
        if path.endswith(CODE_SUFFIXES + DATA_SUFFIXES) and subject.matters(path):
            with suppress(OSError):
                if (checkout / path).stat().st_mtime > built:
                    return path
    return None


def _built_at(folder: Path, subject: Subject) -> float:
    return max((path.stat().st_mtime for path in own_assemblies(folder, subject)), default=0.0)


def _newest(host_files: Iterable[Path], subject: Subject) -> Path:
    return max(sorted(path.parent for path in host_files), key=lambda folder: _built_at(folder, subject))
