"""Builds GA's skills and services from their constructors, as a container would."""

from collections.abc import Mapping
from typing import Any

from harness.dotnet.types import TypeIndex
from harness.system.errors import AbsentError

_NULL_OBJECTS = "Microsoft.Extensions.Logging.Abstractions"


class Services:
    """One instance per type."""

    def __init__(self, system: Any, types: TypeIndex, implementations: Mapping[str, str]) -> None:
        self._system = system
        self._types = types
        self._implementations = implementations
        self._instances: dict[str, Any] = {}
        # A class's assembly-qualified name -> the constructor and the arguments that built its instance.
        self.built_with: dict[str, tuple[Any, list[Any]]] = {}

    def get(self, kind: Any, needed_by: tuple[str, ...] = ()) -> Any:
        key = str(kind.AssemblyQualifiedName)
        if key in needed_by:
            raise AbsentError(f"{kind.Name} needs itself")
        if key not in self._instances:
            self._instances[key] = self._build(kind, (*needed_by, key))
        return self._instances[key]

    def _build(self, kind: Any, needed_by: tuple[str, ...]) -> Any:
        if kind.Name in ("ILogger`1", "ILogger", "ILoggerFactory"):
            return self._silent_logger(kind)
        if kind.Name in self._implementations:
            return self.get(self._types.one(self._implementations[kind.Name]), needed_by)
        # An implementation is never guessed: it might be the one that calls a model or the network.
        if kind.IsAbstract or str(kind.Namespace).startswith("System"):
            raise AbsentError(f"nothing provides {kind.Name}")
        failure = AbsentError(f"{kind.Name} has no public constructor")
        for constructor in sorted(kind.GetConstructors(), key=lambda found: -len(found.GetParameters())):
            try:
                arguments = [
                    self._argument(parameter, needed_by) for parameter in constructor.GetParameters()
                ]
            except AbsentError as error:
                failure = AbsentError(f"{kind.Name} cannot be built: {error}")
            else:
                self.built_with[needed_by[-1]] = (constructor, arguments)
                return constructor.Invoke(self._system.Array[self._system.Object](arguments))
        raise failure

    def _argument(self, parameter: Any, needed_by: tuple[str, ...]) -> Any:
        try:
            return self.get(parameter.ParameterType, needed_by)
        except AbsentError:
            if parameter.IsOptional:
                return self._system.Type.Missing
            raise

    def _silent_logger(self, kind: Any) -> Any:
        silent = kind.Assembly.GetType(f"{_NULL_OBJECTS}.Null{kind.Name[1:]}")
        if kind.IsGenericType:
            silent = silent.MakeGenericType(kind.GetGenericArguments())
        return (silent.GetField("Instance") or silent.GetProperty("Instance")).GetValue(None)
