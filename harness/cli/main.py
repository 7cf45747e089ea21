"""The `ga-conformance` entry point."""

import gc
import importlib
import io
import signal
import sys

from harness.cli.app import app

# In the order of --help.
_COMMAND_MODULES = (
    "run",
    "ask",
    "listing",
    "coverage",
    "doctor",
    "diff",
    "verify",
    "accept",
    "bisect",
    "evidence",
    "explore",
    "nightly",
    "cache",
)

for _module in _COMMAND_MODULES:
    importlib.import_module(f"harness.cli.{_module}")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console that lacks ♭ must not end a run.
    # A run keeps many small objects and makes few cycles, so the default collector mostly wastes time.
    gc.set_threshold(50_000, 20, 100)
    # A thread that feeds a worker must not wait long for the one that judges.
    sys.setswitchinterval(0.001)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app(prog_name="ga-conformance")
