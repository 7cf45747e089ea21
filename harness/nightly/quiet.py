"""Keeps a night's output, so that a night with the same content reads no row and loads no probe."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from harness.model.build import Build
from harness.model.catalog import Catalog
from harness.nightly.gate import GateSummary
from harness.run.run_cache import content_digest
from harness.system import cache
from harness.system.files import digest, digest_file, digest_sources, write_atomically

_INDEX = "night.json"
_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError)
_DASHBOARD = Path(__file__).parents[1] / "dashboard"


class KeptNight:
    """It serves only a night that starts from the same rows, so nothing can have changed since."""

    def __init__(self, build: Build, catalog: Catalog, baseline: Path, options: str) -> None:
        self._commit = build.commit
        self._conditions = (
            content_digest(build, catalog),
            json.dumps(build.description),
            digest_sources(_DASHBOARD.glob("*.*")),
            digest_file(baseline),
            options,
        )

    def keep(self, results: str, gate: GateSummary, files: Mapping[str, str]) -> None:
        entry = self._entry(results)
        with entry.held(self._commit) as folder, entry.locked():
            for name, text in files.items():
                write_atomically(folder / name, text)
            seals = {name: digest_file(folder / name) for name in files}
            write_atomically(folder / _INDEX, json.dumps({"gate": asdict(gate), "files": seals}))
            cache.trim()

    def recall(self, last_results: str) -> tuple[GateSummary, dict[str, str]] | None:
        entry = self._entry(last_results)
        if not (entry.folder / _INDEX).exists():
            return None
        with entry.held(self._commit) as folder, entry.locked(), suppress(*_DAMAGE):
            index = json.loads((folder / _INDEX).read_bytes())
            if all(digest_file(folder / name) == seal for name, seal in index["files"].items()):
                files = {name: (folder / name).read_text(encoding="utf-8") for name in index["files"]}
                return GateSummary(**index["gate"]), files
        return None

    def _entry(self, results: str) -> cache.Entry:
        rows = results.partition("\n")[2]
        return cache.Entry("nights", digest(*self._conditions, rows))
