"""What findings have in common: upstream issues, themes and changes. docs/findings.md describes the files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from harness.model.catalog import FINDINGS_FOLDER, Catalog
from harness.model.finding_files import read_mapping
from harness.model.findings import Finding
from harness.system.errors import SetupError

UNKNOWN = "unknown"
_PULL_REQUEST = "pull request"
_STATES = {
    "issue": ("open", "closed", UNKNOWN),
    _PULL_REQUEST: ("open", "merged", "closed", UNKNOWN),
    UNKNOWN: (UNKNOWN,),
}
_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Upstream:
    """An issue or a pull request, as last recorded. Nothing looks it up."""

    number: int
    url: str
    kind: str = UNKNOWN
    state: str = UNKNOWN

    @property
    def name(self) -> str:
        return f"{'issue or pull request' if self.kind == UNKNOWN else self.kind} {self.number}"

    @property
    def standing(self) -> str:
        return "state unknown" if self.state == UNKNOWN else self.state


@dataclass(frozen=True)
class Label:
    """A theme or a change."""

    title: str
    about: str = ""
    # The topic whose overview measures it.
    topic: str = ""


@dataclass(frozen=True)
class Triage:
    repository: str
    tracker: Mapping[int, Upstream]
    themes: Mapping[str, Label]
    changes: Mapping[str, Label]

    def entry(self, number: int) -> Upstream:
        return self.tracker.get(number) or _upstream(self.repository, number)

    def upstream(self, finding: Finding) -> list[Upstream]:
        return [self.entry(number) for number in finding.numbers]

    def theme(self, name: str) -> Label:
        return self.themes.get(name) or Label(name)

    def change(self, name: str) -> Label:
        return self.changes.get(name) or Label(name)


def triage_files(catalog: Catalog) -> list[Path]:
    return sorted(_folder(catalog).glob("*.yaml"))


def read_triage(catalog: Catalog) -> Triage:
    folder, home = _folder(catalog), catalog.subject.repository
    tracker = _read(folder / "upstream.yaml", lambda number, fields: _upstream(home, number, **fields))
    return Triage(
        home, tracker, _read(folder / "themes.yaml", _label), _read(folder / "changes.yaml", _label)
    )


def _folder(catalog: Catalog) -> Path:
    return catalog.folder / FINDINGS_FOLDER / "triage"


def _read(path: Path, make: Callable[[Any, Any], _Entry]) -> dict[Any, _Entry]:
    entries = {}
    for key, fields in (read_mapping(path, "entry") if path.exists() else {}).items():
        try:
            if not isinstance(fields, dict) or not all(isinstance(text, str) for text in fields.values()):
                raise ValueError("it needs a mapping of texts")
            entries[key] = make(key, fields)
        except (TypeError, ValueError) as error:
            reason = str(error).rpartition("() ")[2]
            raise SetupError(f"{path}: the entry {key!r} is not well formed: {reason}.") from None
    return entries


def _label(_: str, fields: dict[str, str]) -> Label:
    return Label(**fields)


def _upstream(repository: str, number: int, kind: str = UNKNOWN, state: str = UNKNOWN) -> Upstream:
    if not isinstance(number, int):
        raise ValueError("its key must be a number")
    if kind not in _STATES:
        raise ValueError(f"its kind is one of {', '.join(_STATES)}, not {kind!r}")
    if state not in _STATES[kind]:
        raise ValueError(f"the state of that kind is one of {', '.join(_STATES[kind])}, not {state!r}")
    # GitHub redirects from /issues/ to a pull request, so that address suits an unknown kind too.
    return Upstream(
        number, f"{repository}/{'pull' if kind == _PULL_REQUEST else 'issues'}/{number}", kind, state
    )
