"""Reuses a run when neither GA's content nor our own code has changed."""

import json
import os
from contextlib import suppress
from pathlib import Path

from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.results.format import Run, read_run, write_run
from harness.results.replies import read_replies, write_replies
from harness.run.fingerprints import own_code_digest
from harness.run.recorder import Answered
from harness.run.runner import RunSettings, header_for, run_live
from harness.run.selection import Selection
from harness.system import cache
from harness.system.errors import SetupError
from harness.system.files import digest
from harness.system.locations import RESULTS_NAME


def run_or_reuse(build: Build, selection: Selection, settings: RunSettings) -> Answered:
    """A user's own checkout is always asked: nothing vouches for what is in its bin folders."""
    if build.key is None or not settings.use_cache or settings.shuffle is not None:
        return run_live(build, selection, settings)
    asked = json.dumps(
        [selection.scope(), selection.chosen, *filter(None, map(selection.accepted, selection.probes))]
    )
    entry = cache.Entry("runs", digest(content_digest(build, selection.catalog), asked))
    with entry.held(build.commit) as folder, entry.locked():
        with suppress(SetupError):
            stored = read_run(folder)
            if not any(row.edited for row in stored.rows):
                header = header_for(build, selection, stored.header.inputs)
                return Answered(Run(header, stored.rows, replies=read_replies(stored)), from_cache=True)
        live = run_live(build, selection, settings)
        if not live.had_faults:
            write_replies(live.run, folder)
            write_run(live.run, folder / RESULTS_NAME)
            cache.trim()
        return live


def content_digest(build: Build, catalog: Catalog) -> str:
    """Of all that an answer or a verdict depends on: GA's content, the runtime, our code and input files."""
    return digest(
        str(build.key),
        build.dotnet.runtime,
        own_code_digest(catalog),
        *map(_input_file, catalog.subject.input_variables),
    )


def _input_file(variable: str) -> str:
    named = os.environ.get(variable, "")
    with suppress(OSError):
        facts = Path(named).stat()
        return f"{named} {facts.st_size} {facts.st_mtime_ns}" if named else ""
    return named
