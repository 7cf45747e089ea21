"""Which of the subject's music methods a run reaches. A probes package names them in its `_music` module."""

import tempfile
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from harness.dotnet.methods import compiled_methods, listing_environment, written_methods
from harness.dotnet.worker import Worker
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.run.runner import RunSettings, run_live
from harness.run.selection import Selection
from harness.system.errors import HarnessError


@dataclass
class ClassCoverage:
    name: str
    # Why it does not count.
    reason: str | None
    ran: list[str] = field(default_factory=list)
    not_run: list[str] = field(default_factory=list)


def listing(selection: Selection, folder: Path) -> Selection:
    """The same cases, whose workers leave in the folder a list of the methods that they ran."""
    catalog = copy(selection.catalog)
    environment = {**catalog.subject.environment, **listing_environment(folder)}
    catalog.subject = replace(catalog.subject, environment=environment)
    return replace(selection, catalog=catalog)


def in_each_host(build: Build, catalog: Catalog, function: Callable[..., Any], *arguments: Any) -> list[Any]:
    replies = []
    for host in (host for host in catalog.subject.hosts if host in build.hosts or not build.allows_missing):
        with Worker(catalog, build, host) as worker:
            outcome = worker.run(function, *arguments)
        if outcome.status != "replied":
            raise HarnessError(f"Cannot list what {host} holds: {outcome.detail}")
        replies.append(outcome.reply)
    return replies


def method_coverage(build: Build, selection: Selection, settings: RunSettings) -> list[ClassCoverage]:
    music = selection.catalog.module("_music", "its music methods are unknown")
    with tempfile.TemporaryDirectory() as folder:
        run_live(build, listing(selection, Path(folder)), settings)
        ran = compiled_methods(Path(folder))
    reasons = {part: reason for reason, parts in music.LEFT_OUT.items() for part in parts}
    classes: dict[str, ClassCoverage] = {}
    found = in_each_host(build, selection.catalog, written_methods, music.NAMESPACES)
    for key, (owner, name) in sorted({key: item for host in found for key, item in host.items()}.items()):
        if name.rpartition(".")[2] not in music.PLUMBING:
            reason = next(filter(None, map(reasons.get, owner.split("."))), None)
            entry = classes.setdefault(owner, ClassCoverage(owner, reason))
            (entry.ran if key in ran else entry.not_run).append(name)
    return list(classes.values())
