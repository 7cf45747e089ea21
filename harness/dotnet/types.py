"""Looks types up by simple name, since GA moves them between namespaces and assemblies."""

import importlib
import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from harness.system.errors import AbsentError


def dotted_name(dotnet_type: Any) -> str:
    """The full name as C# writes it, without generic arity."""
    return re.sub(r"`\d+", "", str(dotnet_type.FullName or dotnet_type.Name).replace("+", "."))


def _wrap_enclosing_base(nested: Any) -> None:
    """Has pythonnet wrap a class before the hierarchy that is nested in it.

    Entered from a leaf, such a hierarchy gets Python classes without System.Object among their bases: their
    objects have no GetType, and str() on one aborts the process.
    """
    outer = nested.DeclaringType
    if outer.IsPublic and outer.Namespace and outer.IsAssignableFrom(nested):
        getattr(importlib.import_module(outer.Namespace), outer.Name, None)


class TypeIndex:
    def __init__(self, system: Any) -> None:
        self._system = system
        self._by_simple_name: dict[str, list[Any]] = {}
        self._load_failure = ""

    def add(self, assemblies: Sequence[Any]) -> None:
        for assembly in assemblies:
            for found in self._types_of(assembly):
                self._by_simple_name.setdefault(found.Name.partition("`")[0], []).append(found)
                if found.IsNestedPublic and found.IsAbstract:
                    _wrap_enclosing_base(found)

    def _types_of(self, assembly: Any) -> list[Any]:
        try:
            return list(assembly.GetTypes())
        except self._system.Reflection.ReflectionTypeLoadException as error:
            reason = str(error.LoaderExceptions[0].Message).strip()
            self._load_failure = f" (some types could not be loaded: {reason})"
            return [found for found in error.Types if found is not None]

    def all(self) -> list[Any]:
        """Every type that somebody wrote, without the compiler's own."""
        return [
            found
            for name, types in sorted(self._by_simple_name.items())
            if name.isidentifier()
            for found in types
        ]

    def named(self, names: str) -> list[Any]:
        """The types whose full name ends with the name. One from the base library needs its full name.

        Of `Old|New`, the first that this build has is taken.
        """
        for name in map(".".join, product(*(part.split("|") for part in names.split(".")))):
            candidates = self._by_simple_name.get(name.rpartition(".")[2], [])
            if matching := [found for found in candidates if f".{dotted_name(found)}".endswith(f".{name}")]:
                return matching
            if name.startswith("System.") and (found := self._system.Type.GetType(name)):
                return [found]
        raise AbsentError(f"no type named {names}{self._load_failure}")

    def one(self, name: str) -> Any:
        return only_one(name, self.named(name))


def only_one(name: str, types: Sequence[Any]) -> Any:
    """Refuses to guess: asking the wrong type would accuse the right one."""
    public = [found for found in types if found.IsVisible] or types
    if len(public) > 1:
        raise LookupError(f"{name} is ambiguous: {', '.join(map(dotted_name, public))}")
    return public[0]
