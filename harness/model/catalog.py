"""Finds the topics, probes and findings of a probes package."""

import difflib
import importlib
import inspect
import os
import pkgutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType

from harness.model.finding_files import read_findings
from harness.model.findings import Finding
from harness.model.probe import Probe, Table
from harness.model.rows import Row
from harness.model.subject import Subject
from harness.system.errors import SetupError
from harness.system.locations import PACKAGE

PROBES_VARIABLE = "GA_CONFORMANCE_PROBES"
FINDINGS_FOLDER = "findings"
# Beside a baseline: what `accept` decided where it may not write into the probes package.
FINDINGS_NAME = "findings.yaml"
_SHARED_PACKAGE = "common"


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    introduction: str
    probes: tuple[Probe, ...]
    # The topic module's `overview(rows)`: sentences and tables that span its probes.
    overview: Callable[[Sequence[Row]], Iterable[str | Table]] | None


class Catalog:
    """Topics are imported on demand, so a worker loads only those that it is asked about."""

    def __init__(self, package: ModuleType) -> None:
        self.package = package
        self.folder = Path(package.__path__[0])
        self.subject: Subject = package.SUBJECT
        shared = (_SHARED_PACKAGE, self.subject.adapters)
        self.topic_names = sorted(name for name in _public_modules(package) if name not in shared)
        self._topics: dict[str, Topic] = {}
        self.own_findings: Path | None = None
        self.baseline_file: Path | None = None

    def beside(self, baseline_file: Path) -> "Catalog":
        """The same catalog, with the users' own cases in that baseline and the findings beside it."""
        catalog = Catalog(self.package)
        catalog._topics, catalog.own_findings = self._topics, baseline_file.with_name(FINDINGS_NAME)
        catalog.baseline_file = baseline_file
        return catalog

    @property
    def is_bundled(self) -> bool:
        return self.folder.resolve() == PACKAGE.parent / "probes"

    def module(self, name: str, consequence: str) -> ModuleType:
        """A module that only some commands need."""
        try:
            return importlib.import_module(f"{self.package.__name__}.{name}")
        except ModuleNotFoundError:
            raise SetupError(f"{self.folder} has no {name}.py, so {consequence}.") from None

    def topic(self, name: str) -> Topic:
        if name not in self._topics:
            module = importlib.import_module(f"{self.package.__name__}.{name}")
            title, _, introduction = inspect.cleandoc(module.__doc__ or name).partition("\n\n")
            probes = tuple(probe(name) for part in _parts(module) for probe in _probe_classes(part))
            self._topics[name] = Topic(
                name, title.rstrip("."), " ".join(introduction.split()), probes, vars(module).get("overview")
            )
        return self._topics[name]

    @cached_property
    def probes(self) -> dict[str, Probe]:
        return {probe.name: probe for name in self.topic_names for probe in self.topic(name).probes}

    @cached_property
    def findings(self) -> dict[str, Finding]:
        # Ours are all data, which spares loading every topic.
        probes = () if self.is_bundled else self.probes.values()
        findings = {mark.name: mark.declared for p in probes for mark in p.explanations if mark.declared}
        for path in self.finding_files:
            findings |= read_findings(path)
        return findings

    @property
    def finding_files(self) -> list[Path]:
        own = [self.own_findings] if self.own_findings and self.own_findings.exists() else []
        return [*sorted((self.folder / FINDINGS_FOLDER).glob("*.yaml")), *own]

    @cached_property
    def watchers(self) -> dict[str, set[str]]:
        """A finding's name -> the probes that have a predicate for it."""
        watchers: dict[str, set[str]] = {}
        for probe in self.probes.values():
            for explanation in probe.explanations:
                watchers.setdefault(explanation.name, set()).add(probe.name)
        return watchers

    def finding(self, name: str) -> Finding:
        if name not in self.findings:
            raise unknown_name("finding", name, self.findings)
        return self.findings[name]

    def find(self, name: str) -> Probe | None:
        topic = name.partition(".")[0]
        if topic not in self.topic_names:
            return None
        return next((probe for probe in self.topic(topic).probes if probe.name == name), None)

    def probe(self, name: str) -> Probe:
        found = self.find(name)
        if name in self.topic_names:
            raise SetupError(
                f"{name!r} is a topic. Name one of its probes; `ga-conformance list {name}` shows them."
            )
        if found is None:
            raise unknown_name("probe", name, self.probes)
        return found

    def select(self, names: Sequence[str]) -> list[Probe]:
        """The probes of these topics and probe names; all of them for no name."""
        chosen: dict[str, Probe] = {}
        for name in names or self.topic_names:
            if name in self.topic_names:
                chosen.update((probe.name, probe) for probe in self.topic(name).probes)
            elif probe := self.find(name):
                chosen[name] = probe
            else:
                raise unknown_name("topic or probe", name, [*self.topic_names, *self.probes])
        return list(chosen.values())

    def is_unproven(self, name: str) -> bool:
        return (probe := self.find(name)) is not None and probe.unproven

    def host_of(self, probe: Probe) -> str:
        return probe.host or self.subject.hosts[0]


def unknown_name(kind: str, name: str, known: Iterable[str]) -> SetupError:
    names = list(known)
    close = [other for other in names if other.endswith(f".{name}")] or difflib.get_close_matches(name, names)
    hint = f"Did you mean {' or '.join(close)}?" if close else "`ga-conformance list` names them all."
    return SetupError(f"There is no {kind} named {name!r}. {hint}")


def load_catalog(folder: Path | None = None) -> Catalog:
    """The probes in `folder`, else in the folder that the environment names, else the bundled ones."""
    named = folder or os.environ.get(PROBES_VARIABLE)
    return _load(Path(named).resolve() if named else None)


@cache
def _load(folder: Path | None) -> Catalog:
    if folder is None:
        return Catalog(importlib.import_module("probes"))
    if not (folder / "__init__.py").is_file():
        raise SetupError(f"{folder} is not a package of probes: it has no __init__.py.")
    if str(folder.parent) not in sys.path:
        sys.path.insert(0, str(folder.parent))
    return Catalog(importlib.import_module(folder.name))


def _public_modules(package: ModuleType) -> list[str]:
    return [module.name for module in pkgutil.iter_modules(package.__path__) if module.name[0] != "_"]


def _parts(topic: ModuleType) -> Iterator[ModuleType]:
    """A topic's modules: those that its `SECTIONS` names come first, in that order."""
    yield topic
    if hasattr(topic, "__path__"):
        for name in dict.fromkeys([*vars(topic).get("SECTIONS", ()), *sorted(_public_modules(topic))]):
            yield importlib.import_module(f"{topic.__name__}.{name}")


def _probe_classes(module: ModuleType) -> list[type[Probe]]:
    return [
        member
        for name, member in vars(module).items()
        if isinstance(member, type)
        and issubclass(member, Probe)
        and member.__module__ == module.__name__
        and not name.startswith("_")
        and vars(member).get("target")
    ]
