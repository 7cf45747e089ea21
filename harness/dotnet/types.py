"""Looks types up by simple name, since GA moves them between namespaces and assemblies."""

import importlib
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

from harness.dotnet.build_faults import broken_build
from harness.dotnet.renames import type_hint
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
        # The content of each assembly in which some types do not load, and why they do not.
        self._unloadable: list[tuple[bytes, str]] = []
        self._declaring: dict[str, list[str]] = {}
        self._missing: dict[tuple[str, str], str] = {}

    def add(self, assemblies: Sequence[Any]) -> None:
        self._declaring.clear()
        self._missing.clear()
        for assembly in assemblies:
            for found in self._types_of(assembly):
                self._by_simple_name.setdefault(found.Name.partition("`")[0], []).append(found)
                if found.IsNestedPublic and found.IsAbstract:
                    _wrap_enclosing_base(found)

    def _types_of(self, assembly: Any) -> list[Any]:
        try:
            return list(assembly.GetTypes())
        except self._system.Reflection.ReflectionTypeLoadException as error:
            reason = str(error.LoaderExceptions[0].ToString()).strip()
            self._unloadable.append((Path(assembly.Location).read_bytes(), reason))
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
        """Of `Old|New`, the first that this build has is taken."""
        return self.each_named(names)[0]

    def each_named(self, names: str, member: str = "") -> list[list[Any]]:
        """For each name of `Old|New` that this build has, the types whose full name ends with it.

        A type from the base library needs its full name. `member` helps to guess a new name.
        """
        groups = []
        for name in map(".".join, product(*(part.split("|") for part in names.split(".")))):
            candidates = self._by_simple_name.get(name.rpartition(".")[2], [])
            if matching := [found for found in candidates if f".{dotted_name(found)}".endswith(f".{name}")]:
                groups.append(matching)
            elif name.startswith("System.") and (found := self._system.Type.GetType(name)):
                groups.append([found])
        if not groups:
            raise self._no_type(names, member)
        return groups

    def _no_type(self, names: str, member: str) -> Exception:
        if (names, member) not in self._missing:
            for name, (content, reason) in product(names.rpartition(".")[2].split("|"), self._unloadable):
                if f"{name}\0".encode() in content:
                    return broken_build(f"{name} does not load: {reason}")
            every = filter(str.isidentifier, self._by_simple_name)
            self._missing[names, member] = type_hint(names, every, self.declaring(member) if member else [])
        return AbsentError(f"no type named {names}{self._missing[names, member]}")

    def declaring(self, members: str) -> list[str]:
        """The simple names of the types that have a public member of one of these names."""
        if members not in self._declaring:
            self._declaring[members] = [
                found.Name.partition("`")[0]
                for found in self.all()
                if any(len(found.GetMember(name)) for name in members.split("|"))
            ]
        return self._declaring[members]

    def one(self, name: str) -> Any:
        return only_one(name, self.named(name))


def only_one(name: str, types: Sequence[Any]) -> Any:
    """Refuses to guess: asking the wrong type would accuse the right one."""
    public = [found for found in types if found.IsVisible] or types
    if len(public) > 1:
        raise LookupError(f"{name} is ambiguous: {', '.join(map(dotted_name, public))}")
    return public[0]
