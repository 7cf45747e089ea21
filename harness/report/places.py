"""Where a type, a skill or a data file is in the subject's repository."""

from collections import Counter
from pathlib import PurePosixPath
from urllib.parse import quote, urlencode

from harness.model.catalog import Catalog
from harness.model.finding_files import read_mapping

PLACES_NAME = "places.yaml"


class Places:
    """The findings' files tell most; the probes package's `places.yaml` adds to them, and overrules them."""

    def __init__(self, catalog: Catalog, commit: str) -> None:
        self._repository, self._commit = catalog.subject.repository, commit
        files = {PurePosixPath(finding.file) for finding in catalog.findings.values() if finding.file}
        named = [(name, str(file)) for file in files for name in {file.name, file.stem}]
        uses = Counter(name for name, _ in named)
        listed = catalog.folder / PLACES_NAME
        self._paths = {name: path for name, path in named if uses[name] == 1}
        self._paths |= read_mapping(listed, "place") if listed.exists() else {}

    def path(self, target: str) -> str:
        """Empty if it is not known."""
        return self._paths.get(target) or self._paths.get(target.partition(".")[0], "")

    def file_url(self, path: str) -> str:
        return f"{self._repository}/blob/{quote(self._commit)}/{quote(path)}"

    def url(self, target: str) -> str:
        """Of its file, or else of a search for it."""
        if path := self.path(target):
            return self.file_url(path)
        return f"{self._repository}/search?{urlencode({'q': target.replace('.', ' '), 'type': 'code'})}"
