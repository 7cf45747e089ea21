"""Reuses a run when neither GA's content nor our own code has changed."""

import json
import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from harness import cache
from harness.checkout.build import Build
from harness.errors import SetupError
from harness.files import digest
from harness.locations import RESULTS_NAME
from harness.results import Run, read_run, write_run
from harness.runner import LiveRun, Pace, header_for, run_live
from harness.selection import Selection, code_digest


def run_or_reuse(build: Build, selection: Selection, pace: Pace) -> LiveRun:
    """A user's own checkout is always asked: nothing vouches for what is in its bin folders."""
    if build.key is None or not pace.use_cache or pace.shuffle is not None:
        return run_live(build, selection, pace)
    entry = cache.Entry("runs", _run_key(build, selection))
    with entry.held(build.commit) as folder, entry.locked():
        with suppress(SetupError):
            stored = read_run(folder)
            if not any(row.edited for row in stored.rows):
                header = header_for(build, selection, stored.header.inputs)
                return LiveRun(Run(header, stored.rows), from_cache=True)
        live = run_live(build, selection, pace)
        if not live.had_faults:
            write_run(live.run, folder / RESULTS_NAME)
            cache.trim()
        return live


def _run_key(build: Build, selection: Selection) -> str:
    catalog = selection.catalog
    libraries = (Path(import_module(name).__path__[0]) for name in catalog.subject.libraries)
    packages = [Path(__file__).parent, catalog.folder, *libraries]
    return digest(
        str(build.key),
        build.dotnet.runtime,
        json.dumps([selection.scope(), selection.chosen]),
        *map(code_digest, packages),
        *map(_input_file, catalog.subject.input_variables),
    )


def _input_file(variable: str) -> str:
    named = os.environ.get(variable, "")
    with suppress(OSError):
        facts = Path(named).stat()
        return f"{named} {facts.st_size} {facts.st_mtime_ns}" if named else ""
    return named
