"""A fact that stands in one field of a reply."""

from typing import Generic, TypeVar

from harness import Adapter, UnreadableError
from probes.ga.base import JsonTool

_T = TypeVar("_T")


class Field(Generic[_T]):
    """`span = Field(int, "Measures", "Span")` in an adapter. A value of another type is unreadable."""

    def __init__(self, kind: type[_T], *path: str) -> None:
        self._kind, self._path = kind, path

    def __get__(self, adapter: Adapter | None, owner: type) -> _T:
        if adapter is None:
            raise AttributeError("only an adapter with its reply has facts")
        value = adapter.data if isinstance(adapter, JsonTool) else adapter.reply
        for name in self._path:
            value = value[name]
        if self._kind is float and type(value) is int:
            value = float(value)
        if type(value) is not self._kind:
            raise UnreadableError(
                f"{'.'.join(self._path) or 'the reply'} is not of type {self._kind.__name__}"
            )
        return value
