"""Keeps every module of a release importable under its old name."""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_ROOMS = {
    "system": "cache errors files limits locations output processes progress",
    "model": "answers catalog findings judging probe rows subject",
    "checkout": "choice",
    "results": "baseline history ranking",
    "run": "bisection case_file expectations exploring listing replay run_cache runner schedule selection "
    "shards shrinking sides surface",
}
# An old name -> the module that it is now, or those that it was split into.
MOVED = {
    **{f"harness.{name}": f"harness.{room}.{name}" for room in _ROOMS for name in _ROOMS[room].split()},
    "harness.changes": "harness.results.comparing harness.results.changes",
    "harness.answering": "harness.run.source",
    "harness.evidence.assertions": "harness.evidence.checks",
    **{f"harness.evidence.{name}": "harness.evidence.linking" for name in ("mending", "relevance")},
    "harness.evidence.words": "harness.evidence.source",
    "harness.nightly.standing": "harness.nightly.gate",
    "harness.dotnet.sdk": "harness.system.sdk",
    "probes.common.config_files": "probes.ga.files.base",
    "probes.common.contextual_chords": "probes.ga.services.contextual_chords",
    "probes.common.members": "probes.ga.library.members",
    "probes.common.skills": "probes.ga.skills.base",
    "probes.common.voicing_index": "probes.ga.voicing_index",
}


class _OldNames(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        parts = [importlib.import_module(name) for name in MOVED[module.__name__].split()]
        if len(parts) == 1:
            sys.modules[module.__name__] = parts[0]
        else:
            vars(module).update((n, v) for part in parts for n, v in vars(part).items() if n[0] != "_")


def install() -> None:
    sys.meta_path.append(_OldNames())
