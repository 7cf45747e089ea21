"""The libraries that a host's deps.json names for this system."""

import platform
import sys
from pathlib import Path, PurePosixPath

from harness.system.sdk import host_file

_ARCHITECTURES = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}
_SYSTEMS = {"win32": ["win"], "darwin": ["osx", "unix"]}


def assets(folder: Path, host: str, kind: str) -> list[Path]:
    """`kind` is `runtime` or `native`. A library's files for this system replace its portable ones."""
    listing = host_file(folder, host, "deps")
    libraries = listing.get("targets", {}).get(listing.get("runtimeTarget", {}).get("name"), {})
    found: list[Path] = []
    for name, library in libraries.items():
        if name.startswith("runtimepack."):
            continue  # A self-contained host's own .NET; the worker runs on the installed one.
        by_system: dict[str, list[Path]] = {}
        for path, facts in library.get("runtimeTargets", {}).items():
            if facts.get("assetType") == kind:
                by_system.setdefault(facts.get("rid"), []).append(folder / path)
        portable = [folder / PurePosixPath(path).name for path in library.get(kind, {})]
        found += next((by_system[rid] for rid in _runtime_identifiers() if rid in by_system), portable)
    return [path for path in found if path.is_file()]


def _runtime_identifiers() -> list[str]:
    """The most specific first."""
    machine = platform.machine().lower()
    suffixes = (f"-{_ARCHITECTURES.get(machine, machine)}", "")
    systems = _SYSTEMS.get(sys.platform, ["linux", "unix"])
    return [*(system + suffix for system in systems for suffix in suffixes), "any"]
