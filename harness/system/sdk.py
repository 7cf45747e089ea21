"""Finds the .NET installation on this machine."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from harness.system.errors import SetupError

REQUIRED_MAJOR = 10
RUNTIME = "Microsoft.NETCore.App"
WEB_RUNTIME = "Microsoft.AspNetCore.App"
_ADVICE = f"Install the .NET {REQUIRED_MAJOR} SDK, and put `dotnet` on PATH or set DOTNET_ROOT."


@dataclass(frozen=True)
class Dotnet:
    root: Path

    def framework(self, name: str) -> str | None:
        return _newest(self.root / "shared" / name)

    @property
    def runtime(self) -> str:
        return self.framework(RUNTIME) or ""

    @property
    def sdk(self) -> str | None:
        return _newest(self.root / "sdk")

    def require_sdk(self) -> str:
        if self.sdk is None or _numbers(self.sdk)[0] < REQUIRED_MAJOR:
            found = f"only SDK {self.sdk}" if self.sdk else "a runtime but no SDK"
            raise SetupError(f"{self.root} has {found}, so it cannot build GA. {_ADVICE}")
        return self.sdk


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


def _newest(folder: Path) -> str | None:
    versions = [entry.name for entry in folder.glob("[0-9]*") if entry.is_dir()]
    return max(versions, key=lambda name: (_numbers(name), "-" not in name), default=None)
