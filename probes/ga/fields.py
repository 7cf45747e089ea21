"""Facts that an adapter declares in one line: a field of the reply, or a phrase of its text."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from harness import Adapter, Fields, UnreadableError
from probes.ga.base import Entry, JsonTool
from probes.ga.prose import Prose

_T = TypeVar("_T")
_U = TypeVar("_U")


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


class _Fact(Generic[_T]):
    def __get__(self, adapter: Any, owner: type) -> _T:
        if adapter is None:
            raise AttributeError("only an adapter with its reply has facts")
        return self._read(adapter)

    def _read(self, adapter: Any) -> _T:
        raise NotImplementedError


class Field(_Fact[_T]):
    """`span = Field(int, "Measures", "Span")`: the value at that path in the reply, its JSON or its entry.

    A value of another type is unreadable. A function in place of the type parses the value.
    """

    @overload
    def __init__(self, kind: type[_T], *path: str | int) -> None: ...
    @overload
    def __init__(self, kind: Callable[[Any], _T], *path: str | int) -> None: ...
    def __init__(self, kind: Callable[[Any], _T], *path: str | int) -> None:
        self._kind, self._path = kind, path

    def _read(self, adapter: Any) -> _T:
        value, kind = _value_at(adapter, self._path), self._kind
        if isinstance(kind, type) and type(value) is not kind and (kind, type(value)) != (float, int):
            where = ".".join(map(str, self._path)) or "the reply"
            raise UnreadableError(f"{where} is not of type {kind.__name__}")
        return self._kind(value)


def text_at(*path: str | int) -> Field[Prose]:
    """`briefing = text_at("Briefing")`: a field that holds prose."""
    return Field(lambda value: Prose(value), *path)


def each(parse: Callable[[Any], _T]) -> Callable[[Any], list[_T]]:
    """`steps = Field(each(Step), "Steps")`: a list, parsed item by item."""
    return lambda items: list(map(parse, items))


def at_least_one(parse: Callable[[Any], _T], complaint: str) -> Callable[[Any], list[_T]]:
    """As `each`, for a list that only a refusal may leave empty."""

    def parsed(items: Any) -> list[_T]:
        if not items:
            raise UnreadableError(complaint)
        return each(parse)(items)

    return parsed


def or_none(parse: Callable[[Any], _T]) -> Callable[[Any], _T | None]:
    """`index = Field(or_none(int), "Index")`: a value that may be null."""
    return lambda value: None if value is None else parse(value)


def when_null(*path: str | int) -> Any:
    """`says_no = when_null("Chords")`, for an entry point that refuses with null."""
    return property(lambda adapter: _value_at(adapter, path) is None)


class _InText(_Fact[_T]):
    """`within` names the adapter's `Prose` that is searched."""

    def __init__(self, find: Callable[[Prose], _T], within: str) -> None:
        self._find, self._within = find, within

    def _read(self, adapter: Any) -> _T:
        return self._find(getattr(adapter, self._within))


class Phrase(_InText[_T]):
    """`span = Phrase(int, r"span of (\\d+)")`: what `Prose.fact` finds, parsed."""

    def __init__(self, parse: Callable[[str], _T], pattern: str, within: str = "text") -> None:
        super().__init__(lambda text: parse(text.fact(pattern)), within)


class OptionalPhrase(_InText[_T | None]):
    """A `Phrase` that is None where the reply leaves it out."""

    def __init__(self, parse: Callable[[str], _T], pattern: str, within: str = "text") -> None:
        super().__init__(lambda text: or_none(parse)(text.optional(pattern)), within)


class Phrases(_InText[list[_T]]):
    """Of every match, parsed: the first group that took part or, for a pattern without groups, the whole."""

    def __init__(
        self, parse: Callable[[str], _T], pattern: str, within: str = "text", *, required: bool = False
    ) -> None:
        def find(text: Prose) -> list[_T]:
            found = text.some(pattern) if required else text.all(pattern)
            return [parse(next((said for said in one.groups() if said is not None), one[0])) for one in found]

        super().__init__(find, within)


class Pairs(_InText[list[tuple[_T, _U]]]):
    """`Pairs(str, int, r"(\\S+) at fret (\\d+)")`: the two groups of every match, parsed."""

    def __init__(
        self, first: Callable[[str], _T], second: Callable[[str], _U], pattern: str, within: str = "text"
    ) -> None:
        super().__init__(lambda text: [(first(one[1]), second(one[2])) for one in text.all(pattern)], within)


class Says(_InText[bool]):
    """Whether the pattern is found."""

    def __init__(self, pattern: str, within: str = "text") -> None:
        super().__init__(lambda text: pattern in text, within)
