"""The GraphQL query behind GaApi's navigator."""

import re
from typing import Any, ClassVar

from harness import Adapter, Ga, UnreadableError
from probes.common.vectors import VECTOR
from probes.ga.fields import Field, Pairs, Phrases, Record
from probes.ga.prose import Prose
from probes.ga.scale_text import only_notes
from reference.sets import PcSet, from_id, parse_set

_QUERY = "MusicHierarchyQuery"
_PAGE = 500
_NAME, _FACTS, _SIZE = "Name", "Metadata", "cardinality"


class Item(Record):
    """Each property has every place where the item says that one thing."""

    name = Field(str, _NAME)

    def _facts(self, *names: str) -> list[str]:
        return [value for name in names if (value := self.reply[_FACTS].get(name))]

    def _in_labels(self, pattern: str) -> list[str]:
        labels = (self.reply[name] or "" for name in ("Id", _NAME, "Category", "Description"))
        return re.findall(pattern, "\n".join((*labels, *self.reply["Tags"], *self._facts("forte", "icv"))))

    @property
    def sizes(self) -> set[int]:
        found = self._in_labels(r"(?:cardinality[- ]|SetClass\[)(\d+)") + self._facts(_SIZE, "count")
        return set(map(int, found))

    @property
    def ids(self) -> set[int]:
        found = self._in_labels(r"(?:\A|>/)(\d+)(?![\d-])") + self._facts(
            "id", "primeFormId", "binaryScaleId"
        )
        return set(map(int, found))

    @property
    def vectors(self) -> set[str]:
        return set(self._in_labels(VECTOR))

    @property
    def forte_names(self) -> set[str]:
        """Without a Z."""
        numbered = [f"{self.reply[_FACTS][_SIZE]}-{index}" for index in self._facts("index")]
        return {name.replace("Z", "") for name in self._in_labels(r"\b\d+-Z?\d+\b") + numbered}

    @property
    def notes(self) -> str | None:
        return next(map(only_notes, self._facts("notes")), None)


class _Level(Adapter):
    """The argument, if there is one, is the id of a parent."""

    target = f"{_QUERY}.MusicHierarchyItems"
    host = "GaApi"
    level: ClassVar[str]

    def call(self, ga: Ga) -> Any:
        return ga.call(self.target, self.level, next(iter(self.arguments), None), _PAGE, None)

    @property
    def items(self) -> list[Any]:
        if not isinstance(self.reply, list) or not self.reply:
            raise UnreadableError("not a list of items")
        return self.reply

    @property
    def described(self) -> list["Item"]:
        return list(map(Item, self.items))

    def sized(self, size: int, field: str = _SIZE) -> list[tuple[str, Any]]:
        return [(item[_NAME], item[_FACTS]) for item in self.items if int(item[_FACTS][field]) == size]


class SetClassLevel(_Level):
    level = "SetClass"

    def of_size(self, size: int) -> list[tuple[PcSet, str]]:
        """Each class's prime form and vector."""
        return [(from_id(int(facts["primeFormId"])), facts["icv"]) for _, facts in self.sized(size)]


class ForteLevel(_Level):
    level = "ForteNumber"

    def of_size(self, size: int) -> list[str]:
        return [name for name, _ in self.sized(size)]


class PrimeFormLevel(_Level):
    level = "PrimeForm"

    def of_size(self, size: int) -> list[tuple[PcSet, str]]:
        """Each prime form and its Forte name."""
        return [(parse_set(name), facts["forte"]) for name, facts in self.sized(size, "count")]


class ScaleLevel(_Level):
    level = "Scale"


class Page(_Level):
    """A level, how many items to take, and a text to search for."""

    def call(self, ga: Ga) -> Any:
        level, take, search = self.arguments
        return {"names": [item[_NAME] for item in ga.call(self.target, level, None, take, search)]}

    names = Field(list, "names")


SET_LEVELS = (SetClassLevel.level, ForteLevel.level, PrimeFormLevel.level)


class Levels(Adapter):
    target = f"{_QUERY}.MusicHierarchyLevels"
    host = "GaApi"
    # A Forte name, and the scale that a highlight says it is.
    named_classes = Pairs(str, str, r"(\d+-Z?\d+) is the ([\w ]+) scale", within="_highlights")
    # The classes that a highlight calls the only ones with a Z.
    only_z_pairs = Phrases(str, r"(\d+-Z\d+) is the only Z", within="_highlights")

    @property
    def totals(self) -> dict[str, int]:
        return {level["Level"]: level["TotalItems"] for level in self.reply}

    @property
    def _highlights(self) -> Prose:
        if not self.totals:
            raise UnreadableError("no levels")
        return Prose("\n".join(line for level in self.reply for line in level["Highlights"]))
