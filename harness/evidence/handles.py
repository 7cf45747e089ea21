"""A .NET object together with the C# that gives it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from harness.dotnet.arguments import Given


@dataclass(frozen=True)
class Place:
    """Where in a collection a value comes from. `collection` and `element` are C#."""

    collection: str
    element: str
    size: int


@dataclass(frozen=True)
class Expression:
    code: str
    # The type that the compiler gives it; None for `object`.
    kind: Any = None
    # The outermost collection first.
    places: tuple[Place, ...] = ()


class Handle:
    """What a probe gets in place of a .NET object, so that `chord.Root` is traced as `ga.on` is.

    Its own names end in an underscore, since every other name is the object's.
    """

    raw_: Any
    expression_: Expression
    ga_: Callable[[], Any]

    def __init__(self, raw: Any, expression: Expression, ga: Callable[[], Any]) -> None:
        vars(self).update(raw_=raw, expression_=expression, ga_=ga)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if any(method.Name == name for method in self.raw_.GetType().GetMethods()):
            return lambda *args: self.ga_().on(self, name, *args)
        return self.ga_().on(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self.ga_().on(self, f"set_{name}", value)

    def __getitem__(self, key: Any) -> Any:
        return self.ga_().on(self, "get_Item", key)

    def __iter__(self) -> Iterator[Any]:
        yield from self.ga_().items(self)

    def __str__(self) -> str:
        return str(self.ga_().text(self))

    def __repr__(self) -> str:
        return self.expression_.code


def unwrapped(value: Any) -> Any:
    """Arguments as the real bridge takes them."""
    if isinstance(value, Handle):
        return value.raw_
    if isinstance(value, Given):
        return Given(unwrapped(value.positional), unwrapped(value.named))
    if isinstance(value, Mapping):
        return {key: unwrapped(item) for key, item in value.items()}
    return [unwrapped(item) for item in value] if isinstance(value, list | tuple) else value
