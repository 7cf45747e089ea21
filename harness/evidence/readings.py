"""The plain values that a probe takes out of .NET, each with the C# that reads it."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from harness.dotnet.arguments import Given
from harness.dotnet.bridge import Ga
from harness.evidence.csharp import UnwritableError, literal, using
from harness.evidence.handles import Expression, Handle, Place
from harness.evidence.script import Script

MAX_READINGS = 40_000
_SCALARS = (str, bool, int, float, type(None))
_RESULT_MEMBERS = {"Ok": "ResultValue", "Error": "ErrorValue"}


@dataclass(frozen=True)
class Reading:
    code: str
    # A scalar, or a list of them.
    value: Any
    places: tuple[Place, ...] = ()
    # The codes of the readings that a column joins; for any other reading, its own.
    parts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Listed:
    size: Reading
    items: list[Any]


@dataclass(frozen=True)
class Keyed:
    pairs: Listed


@dataclass(frozen=True)
class Parsed:
    """JSON text, whose fields are readings."""

    text: str
    data: Any


def played(node: Any, changes: Mapping[str, Any]) -> Any:
    """What the probe gets for a node: readings become their values, or what `changes` has for them."""
    if isinstance(node, Reading):
        value = changes.get(node.code, node.value)
        return list(value) if isinstance(value, list) else value
    if isinstance(node, Listed):
        return played(node.items[: played(node.size, changes)], changes)
    if isinstance(node, Parsed):
        return json.dumps(played(node.data, changes)) if changes else node.text
    if isinstance(node, Keyed):
        return {str(key): value for key, value in played(node.pairs, changes)}
    if isinstance(node, dict):
        return {key: played(item, changes) for key, item in node.items()}
    return [played(item, changes) for item in node] if isinstance(node, list) else node


class Readings:
    """Turns .NET values into nodes: a Reading, a Handle, or a collection of nodes."""

    def __init__(self, ga: Ga, script: Script, current: Callable[[], Any]) -> None:
        self._ga = ga
        self._script = script
        self._current = current
        self.by_code: dict[str, Reading] = {}

    def node(self, raw: Any, expression: Expression) -> Any:
        kind = expression.kind
        if not isinstance(raw, _SCALARS):
            if kind is not None and kind.Name == "Nullable`1":
                expression = Expression(f"{expression.code}.Value", raw.GetType(), expression.places)
            return Handle(raw, expression, self._current)
        if kind is not None and kind.Name == "Void":
            return None
        if isinstance(raw, str) and raw.startswith(("{", "[")):
            with suppress(ValueError):
                root = f"{using('System.Text.Json.Nodes')}JsonNode.Parse({expression.code})"
                return Parsed(raw, self._json(json.loads(raw), root, expression.places))
        suffix = ".ToString()" if kind is not None and kind.Name == "Char" else ""
        return self.read(expression.code + suffix, raw, expression.places)

    def _json(self, data: Any, code: str, places: tuple[Place, ...]) -> Any:
        if isinstance(data, dict):
            return {key: self._json(item, f"{code}[{literal(key)}]", places) for key, item in data.items()}
        if isinstance(data, list):
            codes = [f"{code}.AsArray().ElementAt({index})" for index in range(len(data))]
            return [
                self._json(item, element, (*places, Place(f"{code}.AsArray()", element, len(data))))
                for item, element in zip(data, codes, strict=True)
            ]
        kind = {bool: "bool", int: "int", float: "double"}.get(type(data), "string")
        return self.read(f"({kind}){code}", data, places)

    def read(self, code: str, value: Any, places: tuple[Place, ...] = ()) -> Reading:
        if len(self.by_code) > MAX_READINGS:
            raise UnwritableError(f"the probe reads over {MAX_READINGS:,} values for this case")
        return self.by_code.setdefault(code, Reading(code, value, places, (code,)))

    def member(self, owner: Handle, name: str) -> Any:
        (expression,) = self._script.use(owner.raw_.GetType(), owner.expression_, name, Given())
        return self.node(self._ga.on(owner.raw_, name), expression)

    def text(self, value: Handle) -> Reading:
        source = value.expression_
        return self.read(f"{source.code}.ToString()", self._ga.text(value.raw_), source.places)

    def items(self, collection: Handle) -> Listed:
        raws, (code, kind) = self._ga.items(collection.raw_), self._enumerable(collection)
        places, items = collection.expression_.places, []
        for index, raw in enumerate(raws):
            element = f"{code}.ElementAt({index})"
            items.append(
                self.node(raw, Expression(element, kind, (*places, Place(code, element, len(raws)))))
            )
        return Listed(self.read(f"{code}.Count()", len(raws), places), items)

    def _enumerable(self, collection: Handle) -> tuple[str, Any]:
        """C# that LINQ takes, and the type of its items."""
        code, kind = collection.expression_.code, collection.expression_.kind
        faces = [
            face for face in ((kind, *kind.GetInterfaces()) if kind else ()) if face.Name == "IEnumerable`1"
        ]
        if len(faces) == 1:
            return code, faces[0].GetGenericArguments()[0]
        return f"(({using('System.Collections')}IEnumerable){code}).Cast<object>()", None

    def plain(self, value: Handle, depth: int) -> Any:
        return self._like(value, self._ga.plain(value.raw_, depth))

    def _like(self, node: Any, plain: Any) -> Any:
        """Follows the bridge's own plain data through the object, so that the two cannot differ in shape."""
        if not isinstance(node, Handle):
            return node
        kind = node.raw_.GetType()
        if kind.Name == "FSharpOption`1":
            return self._like(self.member(node, "Value"), plain)
        if kind.Name == "FSharpResult`2":
            self.member(node, "IsOk")
            return {key: self._like(self.member(node, _RESULT_MEMBERS[key]), plain[key]) for key in plain}
        if kind.Name == "Decimal":
            return self.read(f"Convert.ToDouble({node!r})", plain, node.expression_.places)
        if not isinstance(plain, list | dict):
            return self.text(node)
        if kind.GetInterface("ITuple"):
            return [self._like(self.member(node, f"Item{n}"), item) for n, item in enumerate(plain, 1)]
        if isinstance(plain, dict) and not kind.GetInterface("IEnumerable"):
            return {name: self._like(self.member(node, name), item) for name, item in plain.items()}
        listed = self.items(node)
        if isinstance(plain, dict):
            pairs = [
                [self._like(self.member(pair, "Key"), key), self._like(self.member(pair, "Value"), item)]
                for pair, (key, item) in zip(listed.items, plain.items(), strict=True)
            ]
            return Keyed(replace(listed, items=pairs))
        return replace(listed, items=list(map(self._like, listed.items, plain)))


def columns(readings: Iterable[Reading]) -> list[Reading]:
    """Joins what is read from every item of a collection into one list, as LINQ's Select gives it."""
    joined = list(readings)
    deepest = max((len(reading.places) for reading in joined), default=0)
    for depth in range(deepest, 0, -1):
        item = "item" + (str(depth) if depth > 1 else "")
        groups: dict[tuple[str, str], list[Reading]] = {}
        for reading in joined:
            if len(reading.places) == depth:
                place = reading.places[-1]
                key = (place.collection, reading.code.replace(place.element, item))
            else:
                key = ("", reading.code)
            groups.setdefault(key, []).append(reading)
        joined = []
        for (collection, code), group in groups.items():
            if not collection or len(group) != group[0].places[-1].size:
                joined.extend(group)
                continue
            group.sort(key=lambda reading: (len(reading.places[-1].element), reading.places[-1].element))
            # NUnit would let an F# list compare itself, and it equals no array.
            selected = collection + (".ToArray()" if code == item else f".Select({item} => {code})")
            parts = tuple(part for reading in group for part in reading.parts)
            joined.append(Reading(selected, [r.value for r in group], group[0].places[:-1], parts))
    return joined
