"""YamlKnowledgeLoader, which makes a text of each named item in GA's YAML files."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.common.parsing import key_of
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import CONFIG_FOLDER, config_file
from probes.ga.prose import Prose

_LOADER = "YamlKnowledgeLoader"
_TARGET = f"{_LOADER}.LoadAllKnowledgeEntries"
_NAME = "Name"
_INTERCHANGE = "ModalInterchange.yaml"


@cache
def _entries_by_file(ga: Ga) -> dict[str, list[dict[str, Any]]]:
    """Kept, since the loader parses every file at each call."""
    found: dict[str, list[dict[str, Any]]] = {}
    parts = {"name": _NAME, "text": "Content", "tags": "Tags"}
    for entry in ga.items(ga.invoke(_TARGET)):
        plain = {name: ga.plain(ga.on(entry, part)) for name, part in parts.items()}
        found.setdefault(f"{ga.on(entry, 'SourceFile')}.yaml", []).append(plain)
    return found


def _words(value: Any) -> str:
    """Those of every value, in the file's order."""
    if isinstance(value, str):
        return value
    return " ".join(map(_words, value.values() if isinstance(value, dict) else value))


def _top_level_items(ga: Ga, file: str) -> dict[str, Any]:
    """In a file that is not valid YAML they are counted by line."""
    import yaml

    try:
        document = config_file(ga, file)
    except yaml.YAMLError:
        lines = re.findall(rf"(?m)^ {{0,2}}- {_NAME}:", ga.file(f"{CONFIG_FOLDER}/{file}"))
        return {"valid": False, "named": len(lines)}
    lists = [v for v in document.values() if isinstance(v, list)] if isinstance(document, dict) else []
    named = [item for items in lists for item in items if isinstance(item, dict) and item.get(_NAME)]
    return {"valid": True, "named": len(named), "words": [_words(item) for item in named]}


class KnowledgeFile(Adapter):
    """What a file holds, and what the loader makes of it. Its argument is the file's name."""

    target = _TARGET
    seconds_per_case = 0.05
    valid = Field(bool, "valid")
    # The named items in the file's top-level lists.
    named = Field(int, "named")
    loaded = Field(len, "entries")

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        folder = Path(ga.call(f"{_LOADER}.findYamlDirectory"))
        left_to_others = ga.call(f"{_LOADER}.configFiles")
        return sorted(path.name for path in folder.glob("*.yaml") if path.name not in left_to_others)

    @classmethod
    def with_entries(cls, ga: Ga) -> list[str]:
        return sorted(_entries_by_file(ga))

    def call(self, ga: Ga) -> Any:
        if (file := self.arguments[0]) not in self.listed(ga):
            raise AbsentError(f"the loader does not read {file}")
        return _top_level_items(ga, file) | {"entries": _entries_by_file(ga).get(file, [])}

    @property
    def texts(self) -> list[tuple[str, str, str]]:
        """Of each entry: its name, its text, and the values of the file's item in that place."""
        pairs = zip(self.reply["entries"], self.reply.get("words", ()), strict=False)
        return [(entry["name"], entry["text"], values) for entry, values in pairs]

    @property
    def loaded_whole(self) -> int:
        """The entries that are tagged with the file's name, and hold more than their own."""
        tag = Path(self.arguments[0]).stem
        return sum(tag in one["tags"] and one["text"] != one["name"] for one in self.reply["entries"])


class _Interchange(Entry):
    target = _TARGET

    @staticmethod
    def statements(entry: Prose) -> Iterator[tuple[str, str]]:
        raise NotImplementedError

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        texts = (Prose(entry["text"]) for entry in _entries_by_file(ga).get(_INTERCHANGE, []))
        if found := dict(statement for text in texts for statement in cls.statements(text)):
            return found
        raise AbsentError(f"the loader gives no such statement from {_INTERCHANGE}")


class InterchangeChord(_Interchange):
    """The chord that the file gives for `bVI from Natural Minor in C major`."""

    @staticmethod
    def statements(entry: Prose) -> Iterator[tuple[str, str]]:
        for said in entry.all(r"RomanNumeral: (\S+)[.;]\sInKeyOf(\w+): ([^.;\n]+)"):
            yield f"{said[1]} from {entry.fact(r'^SourceMode: (.+)$')} in {key_of(said[2])}", said[3]


class InterchangeNumeral(_Interchange):
    """The numeral in `V7 from Harmonic Minor`."""

    @staticmethod
    def statements(entry: Prose) -> Iterator[tuple[str, str]]:
        for said in entry.all(r"\bMode: ([\w ]+)[.;]\sBorrowedChords: ([^.\n]+)"):
            yield from ((f"{numeral} from {said[1]}", numeral) for numeral in re.split("[;,] ", said[2]))
