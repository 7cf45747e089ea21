"""What a change adds or touches that no probe runs, so that "no change" is not taken for a check of it."""

import difflib
import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from harness.dotnet.methods import compiled_methods, methods_at
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.results.changes import Unprobed
from harness.results.format import Run
from harness.run.fingerprints import own_code_digest
from harness.run.methods import in_each_host, listing
from harness.run.run_cache import run_or_reuse
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.surface import found_in, is_listed
from harness.system.files import write_atomically


def run_of_change(
    old: Build, new: Build, selection: Selection, settings: RunSettings
) -> tuple[Run, Unprobed]:
    """The new build's run. Only a run of all probes can tell what none of them reaches."""
    lines = dict(_changed_lines(old, new)) if selection.whole else {}
    if not lines:
        return run_or_reuse(new, selection, settings).run, Unprobed()
    run, ran = _run_and_methods(new, selection, settings)
    return run, Unprobed(_new_entry_points(old, new, selection.catalog), _not_run(new, selection, lines, ran))


def _changed_lines(old: Build, new: Build) -> Iterator[tuple[str, list[int]]]:
    """Numbered as in the new file. Lines that were removed count as the line after them."""
    for path, content in new.files.items():
        if path.endswith((".cs", ".fs")) and old.files.get(path) != content:
            blocks = difflib.SequenceMatcher(None, _lines(old, path), _lines(new, path)).get_opcodes()
            spans = (range(start, max(end, start + 1)) for tag, _, _, start, end in blocks if tag != "equal")
            if numbers := [number + 1 for span in spans for number in span]:
                yield path, numbers


def _lines(build: Build, path: str) -> list[bytes]:
    file = build.checkout / path
    return [line.strip() for line in file.read_bytes().splitlines()] if file.is_file() else []


def _run_and_methods(build: Build, selection: Selection, settings: RunSettings) -> tuple[Run, set[str]]:
    """The list is kept with the build, since the run itself may come from the cache."""
    kept = build.store / f"methods-{own_code_digest(selection.catalog)}-{selection.full}.json"
    ran: set[str] = set()
    with suppress(OSError, ValueError, TypeError):
        ran = set(json.loads(kept.read_bytes()))
    with tempfile.TemporaryDirectory() as folder:
        listed = listing(selection, Path(folder))
        live = run_or_reuse(build, listed, settings)
        if live.from_cache and not ran:
            live = run_or_reuse(build, listed, replace(settings, use_cache=False))
        ran |= compiled_methods(Path(folder))
    write_atomically(kept, json.dumps(sorted(ran)))
    return live.run, ran


def _new_entry_points(old: Build, new: Build, catalog: Catalog) -> list[str]:
    found = found_in(new, catalog) if is_listed(catalog) else []
    uncovered = {point.name for point in found if point.status == "uncovered"}
    return sorted(uncovered and uncovered - {point.name for point in found_in(old, catalog)})


def _not_run(
    build: Build, selection: Selection, lines: Mapping[str, list[int]], ran: set[str]
) -> dict[str, list[int]]:
    """File -> the changed lines that lie in a method which did not run."""
    missed: dict[str, set[int]] = {}
    for host in in_each_host(build, selection.catalog, methods_at, lines):
        for file, line, method in host:
            if method not in ran:
                missed.setdefault(file, set()).add(line)
    return {file: sorted(missed[file]) for file in sorted(missed)}
