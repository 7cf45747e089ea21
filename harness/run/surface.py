"""GA's entry points against the probes. A probes package lists them in its `_surface` module."""

import importlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import ModuleType

from harness.dotnet.worker import Worker
from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.system.errors import HarnessError, SetupError


@dataclass(frozen=True)
class EntryPoint:
    kind: str
    name: str
    probes: list[str]
    reason: str | None

    @property
    def status(self) -> str:
        return "probed" if self.probes else "left out" if self.reason else "uncovered"


def _surface(catalog: Catalog) -> ModuleType:
    try:
        return importlib.import_module(f"{catalog.package.__name__}._surface")
    except ModuleNotFoundError:
        raise SetupError(f"{catalog.folder} has no _surface.py, so its entry points are unknown.") from None


def found_in(build: Build, catalog: Catalog) -> list[EntryPoint]:
    """Every entry point that reflection finds in the build's hosts."""
    kinds: dict[str, str] = {}
    for host in (host for host in catalog.subject.hosts if host in build.hosts or not build.allows_missing):
        with Worker(catalog, build, host) as worker:
            outcome = worker.run(_surface(catalog).entry_points)
        if outcome.status != "replied":
            raise HarnessError(f"Cannot list the entry points of {host}: {outcome.detail}")
        kinds |= outcome.reply
    return _with_status(kinds, catalog)


def declared(catalog: Catalog) -> list[EntryPoint]:
    """Without GA: what the probes name, and what is left out on purpose."""
    names = [*_probes_by_target(catalog), *_reasons(catalog)]
    return _with_status(dict.fromkeys(names, "declared"), catalog)


def _reasons(catalog: Catalog) -> dict[str, str]:
    left_out: Mapping[str, Iterable[str]] = _surface(catalog).LEFT_OUT
    return {name: reason for reason, names in left_out.items() for name in names}


def _probes_by_target(catalog: Catalog) -> dict[str, list[str]]:
    targets: dict[str, list[str]] = {}
    for probe in catalog.probes.values():
        for target in (probe.target, *probe.covers):
            targets.setdefault(target, []).append(probe.name)
    return targets


def _with_status(kinds: Mapping[str, str], catalog: Catalog) -> list[EntryPoint]:
    targets, reasons = _probes_by_target(catalog), _reasons(catalog)
    points = []
    for name, kind in sorted(kinds.items(), key=lambda item: item[::-1]):
        # A target may carry a namespace; an entry point that is a whole type is probed through a member.
        probes = {
            probe for target, users in targets.items() if f".{name}." in f".{target}." for probe in users
        }
        points.append(EntryPoint(kind, name, sorted(probes), None if probes else reasons.get(name)))
    return points
