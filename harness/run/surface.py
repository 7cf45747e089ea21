"""GA's entry points against the probes. A probes package lists them in its `_surface` module."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import ModuleType

from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.run.methods import in_each_host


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
    return catalog.module("_surface", "its entry points are unknown")


def is_listed(catalog: Catalog) -> bool:
    return (catalog.folder / "_surface.py").is_file()


def found_in(build: Build, catalog: Catalog) -> list[EntryPoint]:
    """Every entry point that reflection finds in the build's hosts."""
    found = in_each_host(build, catalog, _surface(catalog).entry_points)
    return _with_status({name: kind for host in found for name, kind in host.items()}, catalog)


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
