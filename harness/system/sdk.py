"""Finds the .NET installation on this machine."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.system.errors import SetupError

REQUIRED_MAJOR = 10
RUNTIME = "Microsoft.NETCore.App"
WEB_RUNTIME = "Microsoft.AspNetCore.App"
_ADVICE = f"Install the .NET {REQUIRED_MAJOR} SDK, and put `dotnet` on PATH or set DOTNET_ROOT."


@dataclass(frozen=True)
class Dotnet:
    root: Path

    @property
    def runtime(self) -> str:
        """The one for a host that asks for none."""
        return self._framework(RUNTIME, str(REQUIRED_MAJOR)) or _newest(self.root / "shared" / RUNTIME) or ""

    def frameworks_for(self, folder: Path, host: str) -> dict[str, str]:
        """Name -> installed version, as the host's runtimeconfig.json asks, or else its deps.json."""
        options = host_file(folder, host, "runtimeconfig").get("runtimeOptions", {})
        listed = options.get("frameworks") or options.get("includedFrameworks") or [options.get("framework")]
        if not (wanted := {entry["name"]: entry["version"] for entry in listed if entry}):
            target = host_file(folder, host, "deps").get("runtimeTarget", {}).get("name", "")
            major = (_numbers(target) or [REQUIRED_MAJOR])[0]
            runtime = self._framework(RUNTIME, str(major)) or self.runtime
            web = _newest(self.root / "shared" / WEB_RUNTIME, f"{_numbers(runtime)[0]}.*")
            return {RUNTIME: runtime, **({WEB_RUNTIME: web} if web else {})}
        wanted.setdefault(RUNTIME, next(iter(wanted.values())))
        rolls = str(options.get("rollForward")).lower().endswith("major")
        found = {}
        for name, version in wanted.items():
            installed = self._framework(name, version)
            if not installed or not (rolls or _numbers(installed)[0] == _numbers(version)[0]):
                raise SetupError(f"{host} needs {name} {version}, which {self.root} lacks. Install it.")
            found[name] = installed
        return found

    def _framework(self, name: str, least: str) -> str | None:
        """The newest of the lowest major version that will do."""
        folder = self.root / "shared" / name
        versions = [_numbers(entry.name) for entry in folder.glob("[0-9]*")]
        majors = [version[0] for version in versions if version >= _numbers(least)]
        return _newest(folder, f"{min(majors)}.*") if majors else None

    @property
    def sdk(self) -> str | None:
        return _newest(self.root / "sdk")

    def require_sdk(self) -> str:
        if self.sdk is None or _numbers(self.sdk)[0] < REQUIRED_MAJOR:
            found = f"only SDK {self.sdk}" if self.sdk else "a runtime but no SDK"
            raise SetupError(f"{self.root} has {found}, so it cannot build GA. {_ADVICE}")
        return self.sdk

    def sdk_in(self, folder: Path) -> str:
        """The SDK that `dotnet` picks there, under a global.json."""
        self.require_sdk()
        command = [str(self.root / "dotnet"), "--version"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            asked = re.search(r"Requested SDK version: (\S+)", done.stderr + done.stdout)
            raise SetupError(
                f"global.json asks for {f'SDK {asked[1]}' if asked else 'another SDK'}, and accepts none "
                f"in {self.root}, where the newest is {self.sdk}. Install that SDK."
            )
        return done.stdout.strip()


def host_file(folder: Path, host: str, kind: str) -> dict[str, Any]:
    """A host's runtimeconfig.json or deps.json; empty if it has none."""
    path = folder / f"{host}.{kind}.json"
    try:
        return dict(json.loads(path.read_bytes())) if path.exists() else {}
    except (ValueError, TypeError) as error:
        raise SetupError(f"{path} is damaged: {error}. Build again.") from None


def find_dotnet() -> Dotnet:
    """The installation that DOTNET_ROOT names, else the one behind `dotnet` on PATH."""
    if named := os.environ.get("DOTNET_ROOT"):
        roots, origin = [Path(named).resolve()], f"DOTNET_ROOT ({named})"
    elif program := shutil.which("dotnet"):
        folder = Path(program).resolve().parent
        # conda keeps a launcher in bin/ and the installation in lib/dotnet/.
        roots, origin = [folder, folder.parent / "lib" / "dotnet"], f"The folder of {program}"
    else:
        raise SetupError(f".NET was not found. {_ADVICE}")
    dotnet = next((found for found in map(Dotnet, roots) if found.runtime), None)
    if dotnet is None:
        raise SetupError(f"{origin} holds no .NET runtime. {_ADVICE}")
    if _numbers(dotnet.runtime)[0] < REQUIRED_MAJOR:
        raise SetupError(f"{dotnet.root} has .NET {dotnet.runtime}, which is too old. {_ADVICE}")
    return dotnet


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version.partition("-")[0])]


def _newest(folder: Path, pattern: str = "[0-9]*") -> str | None:
    versions = [entry.name for entry in folder.glob(pattern) if entry.is_dir()]
    return max(versions, key=lambda name: (_numbers(name), "-" not in name), default=None)
