"""Facts that an adapter declares in one line: a field of the reply, or a phrase of its text."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from harness import Adapter, Fields, UnreadableError
from probes.ga.base import Entry, JsonTool

_T = TypeVar("_T")


class Record:
    """One object within a reply, such as an item of a list. Its facts are declared as an adapter's are."""

    def __init__(self, reply: Fields) -> None:
        self.reply = reply


def _value_at(adapter: Adapter | Record, path: tuple[str | int, ...]) -> Any:
    if isinstance(adapter, JsonTool):
        value = adapter.data
    else:
        value = adapter.entry if isinstance(adapter, Entry) else adapter.reply
    for name in path:
        value = value[name]
    return value


class Field(Generic[_T]):
    """`span = Field(int, "Measures", "Span")`: the value at that path in the reply, its JSON or its entry.

    A value of another type is unreadable. A function in place of the type parses the value.
    """

    @overload
    def __init__(self, kind: type[_T], *path: str | int) -> None: ...
    @overload
    def __init__(self, kind: Callable[[Any], _T], *path: str | int) -> None: ...
    def __init__(self, kind: Callable[[Any], _T], *path: str | int) -> None:
        self._kind, self._path = kind, path

    def __get__(self, adapter: Adapter | Record | None, owner: type) -> _T:
        if adapter is None:
            raise AttributeError("only an adapter with its reply has facts")
        value, kind = _value_at(adapter, self._path), self._kind
        if isinstance(kind, type) and type(value) is not kind and (kind, type(value)) != (float, int):
            where = ".".join(map(str, self._path)) or "the reply"
            raise UnreadableError(f"{where} is not of type {kind.__name__}")
        return self._kind(value)


class Phrase(Generic[_T]):
    """`span = Phrase(int, r"span of (\\d+)")`: what `Prose.fact` finds in the adapter's `text`, parsed."""

    def __init__(self, parse: Callable[[str], _T], pattern: str) -> None:
        self._parse, self._pattern = parse, pattern

    def __get__(self, adapter: Any, owner: type) -> _T:
        if adapter is None:
            raise AttributeError("only an adapter with its reply has facts")
        return self._parse(adapter.text.fact(self._pattern))


def when_null(*path: str | int) -> Any:
    """`says_no = when_null("Chords")`, for an entry point that refuses with null."""
    return property(lambda adapter: _value_at(adapter, path) is None)
