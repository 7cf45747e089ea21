"""Runs the user's build command."""

import os
import re
import subprocess
from pathlib import Path

from harness.system.errors import BuildError
from harness.system.processes import OWN_GROUP, kill_tree, reaped
from harness.system.progress import progress_bar
from harness.system.sdk import Dotnet

_SHOWN_LINES = 5
_COMPILER_ERROR = re.compile(r"\berror [A-Z]+\d+\b")
# A build runs the revision's own code, which must find neither a secret nor a way into the CI job.
_WITHHELD = re.compile(
    r"TOKEN|SECRET|PASSWORD|CREDENTIAL|_KEY$|^ACTIONS_|^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP)", re.I
)


def run_build(command: str, checkout: Path, log: Path, dotnet: Dotnet, seconds: float, revision: str) -> None:
    environment = {name: value for name, value in os.environ.items() if not _WITHHELD.search(name)}
    environment["DOTNET_ROOT"] = str(dotnet.root)
    environment["PATH"] = os.pathsep.join([str(dotnet.root), environment.get("PATH", os.defpath)])
    with log.open("wb") as output, reaped() as mark, progress_bar(f"Building {revision}", announce=True):
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=checkout,
            env=environment | mark,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            **OWN_GROUP,
        )
        try:
            status = process.wait(seconds)
        except subprocess.TimeoutExpired:
            raise BuildError(
                f"The build of {revision} took over {seconds:g} s; --build-timeout allows more. Log: {log}"
            ) from None
        finally:
            kill_tree(process)
            process.wait()
    if status:
        lines = "".join(f"\n  {line}" for line in _first_errors(log))
        raise BuildError(f"The build of {revision} failed with exit status {status}. Log: {log}{lines}")


def _first_errors(log: Path) -> list[str]:
    lines = [line.strip()[:400] for line in log.read_text(encoding="utf-8", errors="replace").splitlines()]
    errors = list(dict.fromkeys(line for line in lines if _COMPILER_ERROR.search(line)))
    return errors[:_SHOWN_LINES] or [line for line in lines if line][-_SHOWN_LINES:]
