"""Awaits .NET and F# results, and turns them into plain data."""

import math
from collections.abc import Callable, Iterator
from typing import Any

_Reader = Callable[[Any, int], Any]
_PYTHON_SCALARS = (str, bool, int, type(None))


class Values:
    def __init__(self, system: Any) -> None:
        self._system = system
        self._readers: dict[type, _Reader] = {}
        self._awaiters: dict[type, Callable[[Any], Any] | None] = {}
        flags = system.Reflection.BindingFlags
        self._public = flags.Public | flags.Instance

    def settle(self, value: Any) -> Any:
        """The result of a task, an F# async or an async stream; any other value as it is."""
        if isinstance(value, (*_PYTHON_SCALARS, float)):
            return value
        if type(value) not in self._awaiters:
            self._awaiters[type(value)] = self._awaiter(value)
        wait = self._awaiters[type(value)]
        return wait(value) if wait else value

    def _awaiter(self, value: Any) -> Callable[[Any], Any] | None:
        kind = value.GetType()
        if isinstance(value, self._system.Threading.Tasks.Task):
            # Task.Result would hold the GIL while it waits.
            return lambda task: task.GetAwaiter().GetResult()
        if kind.Name.startswith("ValueTask"):
            return lambda task: task.AsTask().GetAwaiter().GetResult()
        if kind.Name == "FSharpAsync`1":
            module = kind.Assembly.GetType("Microsoft.FSharp.Control.FSharpAsync")
            run = module.GetMethod("RunSynchronously").MakeGenericMethod(kind.GetGenericArguments())
            return lambda work: run.Invoke(None, [work, None, None])
        if stream := kind.GetInterface("IAsyncEnumerable`1"):
            return lambda items: self._drain(items, stream)
        return None

    def _drain(self, items: Any, stream: Any) -> Any:
        extensions = self._system.Type.GetType("System.Threading.Tasks.TaskAsyncEnumerableExtensions")
        blocking = extensions.GetMethod("ToBlockingEnumerable").MakeGenericMethod(
            stream.GetGenericArguments()
        )
        return blocking.Invoke(None, [items, None])

    def items(self, collection: Any) -> Iterator[Any]:
        """Goes through the plain interface, since pythonnet cannot iterate an F# list."""
        enumerator = self._system.Collections.IEnumerable(collection).GetEnumerator()
        while enumerator.MoveNext():
            yield enumerator.Current

    def plain(self, value: Any, depth: int) -> Any:
        """Objects become dicts of their public properties, `depth` levels deep, and then their text."""
        if isinstance(value, _PYTHON_SCALARS):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else str(value)
        if isinstance(value, list | tuple):
            return [self.plain(item, depth) for item in value]
        if type(value) not in self._readers:
            self._readers[type(value)] = self._reader(value)
        return self._readers[type(value)](value, depth)

    def _reader(self, sample: Any) -> _Reader:
        system, kind = self._system, sample.GetType()
        if kind.Name == "Decimal":
            return lambda value, _: float(value.ToString())
        if kind.Name == "FSharpOption`1":
            return lambda value, depth: self.plain(value.Value, depth)
        if kind.Name == "FSharpResult`2":
            return self._result
        if kind.GetInterface("ITuple"):
            as_tuple = system.Runtime.CompilerServices.ITuple
            return lambda value, depth: [
                self.plain(as_tuple(value)[index], depth) for index in range(as_tuple(value).Length)
            ]
        if kind.GetInterface("IEnumerable"):
            if any(
                "KeyValuePair" in str(face) for face in kind.GetInterfaces() if face.Name == "IEnumerable`1"
            ):
                return self._dictionary
            return lambda value, depth: [self.plain(item, depth) for item in self.items(value)]
        properties = [
            (str(member.Name), member)
            for member in kind.GetProperties(self._public)
            if member.CanRead and not len(member.GetIndexParameters()) and not member.PropertyType.IsByRefLike
        ]
        from_base_library = str(kind.Namespace).startswith("System")
        if kind.IsEnum or from_base_library or not properties:
            return lambda value, _: str(value.ToString())
        return lambda value, depth: (
            {name: self.plain(member.GetValue(value), depth - 1) for name, member in properties}
            if depth > 0
            else str(value.ToString())
        )

    def _result(self, result: Any, depth: int) -> dict[str, Any]:
        if result.IsOk:
            return {"Ok": self.plain(result.ResultValue, depth)}
        return {"Error": self.plain(result.ErrorValue, 0)}

    def _dictionary(self, dictionary: Any, depth: int) -> dict[str, Any]:
        return {
            str(self.plain(pair.Key, 0)): self.plain(pair.Value, depth) for pair in self.items(dictionary)
        }
