"""Digests of our own code, by which a change of ours is told from one of GA's."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

from harness.model.catalog import Catalog
from harness.model.probe import Probe
from harness.system.files import digest, digest_sources
from harness.system.locations import PACKAGE

_IMPORT = re.compile(r"^\s*(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w., ]+))", re.MULTILINE)


def probe_digest(probe: Probe, catalog: Catalog) -> str:
    """Of the probe's module and of all that it imports from its package and the libraries."""
    return _module_digest(type(probe).__module__, _roots(catalog))


def own_code_digest(catalog: Catalog) -> str:
    """Of the harness, the probes, the findings and the libraries that they judge by."""
    folders = [PACKAGE, *(folder for _, folder in _roots(catalog))]
    return digest(*map(_folder_digest, folders), digest_sources(catalog.finding_files))


def _roots(catalog: Catalog) -> tuple[tuple[str, Path], ...]:
    packages = [catalog.package, *map(import_module, catalog.subject.libraries)]
    return tuple((package.__name__, Path(package.__path__[0])) for package in packages)


@cache
def _folder_digest(folder: Path) -> str:
    return digest_sources(folder.rglob("*.py"))


@cache
def _module_digest(module: str, roots: tuple[tuple[str, Path], ...]) -> str:
    names, digests = [module], {}
    for name in names:
        if name not in digests and (found := _source(name, roots)):
            digests[name], imported = found
            names += imported
    return digest(*(digests[name] for name in sorted(digests)), length=8)


@cache
def _source(module: str, roots: tuple[tuple[str, Path], ...]) -> tuple[str, list[str]] | None:
    """The digest of one of our modules, and the names that it may import."""
    top, *rest = getattr(sys.modules.get(module), "__name__", module).split(".")
    if (folder := dict(roots).get(top)) is None:
        return None
    base = folder.joinpath(*rest)
    for path, package in (
        (base / "__init__.py", module),
        (base.with_suffix(".py"), module.rpartition(".")[0]),
    ):
        if path.is_file():
            imported = _imports(path.read_text(encoding="utf-8"), package)
            return digest_sources([path]), [module.rpartition(".")[0], *imported]
    return None


def _imports(source: str, package: str) -> Iterator[str]:
    for origin, members, modules in _IMPORT.findall(source):
        yield from re.findall(r"[\w.]+", modules)
        if origin:
            yield (absolute := resolve_name(origin, package))
            yield from (f"{absolute}.{name}" for name in re.findall(r"\b[a-z_]\w*", members))
