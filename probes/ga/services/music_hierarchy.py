"""The GraphQL query behind GaApi's navigator."""

from typing import Any, ClassVar

from harness import Adapter, Ga, UnreadableError
from reference.sets import PcSet, from_id, parse_set

_QUERY = "MusicHierarchyQuery"
_PAGE = 500
_NAME, _FACTS, _SIZE = "Name", "Metadata", "cardinality"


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


SET_LEVELS = (SetClassLevel.level, ForteLevel.level, PrimeFormLevel.level)


class Levels(Adapter):
    target = f"{_QUERY}.MusicHierarchyLevels"
    host = "GaApi"

    @property
    def totals(self) -> dict[str, int]:
        return {level["Level"]: level["TotalItems"] for level in self.reply}
