"""Turns Python values into the arguments of a .NET method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

_INTEGERS = ("Int32", "Int64", "Int16", "UInt32", "UInt64", "UInt16", "Byte", "SByte")
_REALS = ("Double", "Single")
_SPANS = ("ReadOnlySpan`1", "Span`1")


class MismatchError(Exception):
    """These arguments are not for this overload."""


@dataclass(frozen=True)
class Given:
    """The arguments of one call."""

    positional: Sequence[Any] = ()
    named: Mapping[str, Any] = field(default_factory=dict)


class Parameter:
    def __init__(self, info: Any) -> None:
        self.name = str(info.Name)
        self.type = info.ParameterType.GetElementType() if info.ParameterType.IsByRef else info.ParameterType
        self.is_text = self.type.Name == "String"
        self.is_out = bool(info.IsOut)
        self.optional = bool(info.IsOptional)


class Signature:
    """A method or constructor, read once, since reflection from Python is slow."""

    def __init__(self, method: Any) -> None:
        self.method = method
        self.is_static = bool(method.IsStatic)
        self.parameters = [Parameter(parameter) for parameter in method.GetParameters()]
        self.outputs = [index for index, parameter in enumerate(self.parameters) if parameter.is_out]
        self.inputs = [parameter for parameter in self.parameters if not parameter.is_out]

    def by_name(self, given: Given) -> dict[str, Any]:
        """Parameter -> its value, for those that have one."""
        names = [parameter.name for parameter in self.inputs]
        if len(given.positional) > len(names) or not set(given.named) <= set(names[len(given.positional) :]):
            raise MismatchError
        return dict(zip(names, given.positional, strict=False)) | dict(given.named)


def reflected(member: Any) -> Any:
    """The method of a Signature; a property or field as it is."""
    return member.method if isinstance(member, Signature) else member


def accessor(member: Any) -> Any:
    """What tells whether a member is static or public: of a property, its getter."""
    info = reflected(member)
    return info.GetMethod if str(info.MemberType) == "Property" else info


class Arguments:
    def __init__(self, system: Any) -> None:
        self._system = system
        self._object_array = system.Array[system.Object]

    def array(self, values: Sequence[Any]) -> Any:
        return self._object_array(list(values))

    def bind(self, signature: Signature, given: Given) -> Any:
        """The `object[]` for `Invoke`. Raises MismatchError when the values do not fit."""
        by_name = signature.by_name(given)
        values = []
        for parameter in signature.parameters:
            if parameter.name in by_name:
                value = by_name[parameter.name]
                quick = parameter.is_text and isinstance(value, str)
                values.append(value if quick else self.convert(value, parameter.type))
            elif parameter.is_out or parameter.type.Name == "CancellationToken":
                values.append(None)  # Reflection turns null into a value type's default.
            elif parameter.optional:
                values.append(self._system.Type.Missing)
            else:
                raise MismatchError
        return self.array(values)

    def convert(self, value: Any, kind: Any) -> Any:
        name = kind.Name
        if name in _SPANS:
            raise MismatchError  # Reflection cannot pass a span.
        if value is None:
            if kind.IsValueType and name != "Nullable`1":
                raise MismatchError
            return None
        if name == "Nullable`1":
            return self.convert(value, kind.GetGenericArguments()[0])
        if isinstance(value, self._system.Object) and kind.IsInstanceOfType(value):
            return value
        if name == "FSharpOption`1":
            inner = self.convert(value, kind.GetGenericArguments()[0])
            return kind.GetMethod("Some").Invoke(None, self.array([inner]))
        if isinstance(value, Mapping):
            return self._mapping(value, kind)
        if isinstance(value, list | tuple):
            return self._sequence(value, kind)
        return self._scalar(value, kind)

    def _scalar(self, value: Any, kind: Any) -> Any:
        name, system = kind.Name, self._system
        if isinstance(value, bool):
            if name in ("Boolean", "Object"):
                return value
        elif isinstance(value, str):
            if name in ("String", "Object"):
                return value
            if name == "Char" and len(value) == 1:
                return system.Char(value)
            if kind.IsEnum and value in list(system.Enum.GetNames(kind)):
                return system.Enum.Parse(kind, value)
        elif isinstance(value, int | float):
            if name == "Object":
                return system.Int32(value) if isinstance(value, int) else system.Double(value)
            if name in _REALS or (name in _INTEGERS and isinstance(value, int)):
                return getattr(system, name)(value)
        raise MismatchError

    def _typed_array(self, values: Sequence[Any], element: Any) -> Any:
        array = self._system.Array.CreateInstance(element, len(values))
        self._system.Array.Copy(
            self.array([self.convert(value, element) for value in values]), array, len(values)
        )
        return array

    def _sequence(self, values: Sequence[Any], kind: Any) -> Any:
        if kind.IsArray:
            return self._typed_array(values, kind.GetElementType())
        if kind.Name == "Object":
            all_text = all(isinstance(value, str) for value in values)
            element = self._system.Type.GetType("System.String") if all_text else kind
            return self._typed_array(values, element)
        generics = list(kind.GetGenericArguments())
        if kind.Name.startswith(("Tuple`", "ValueTuple`")) and len(generics) == len(values):
            items = [self.convert(value, item) for value, item in zip(values, generics, strict=True)]
            return kind.GetConstructors()[0].Invoke(self.array(items))
        if len(generics) != 1 or kind.Name.startswith("Func`"):
            raise MismatchError
        array = self._typed_array(values, generics[0])
        if kind.IsInstanceOfType(array):
            return array
        if kind.Name == "FSharpList`1":
            module = kind.Assembly.GetType("Microsoft.FSharp.Collections.ListModule")
            return module.GetMethod("OfSeq").MakeGenericMethod(generics).Invoke(None, self.array([array]))
        if kind.Name in ("ISet`1", "IReadOnlySet`1"):
            kind = self._system.Type.GetType("System.Collections.Generic.HashSet`1").MakeGenericType(generics)
        return self._from_items(kind, array)

    def _mapping(self, values: Mapping[Any, Any], kind: Any) -> Any:
        generics = list(kind.GetGenericArguments())
        if len(generics) != 2:
            raise MismatchError
        find = self._system.Type.GetType
        if kind.Name == "FSharpMap`2":
            pair = find("System.Tuple`2").MakeGenericType(generics)
            return self._from_items(kind, self._typed_array(list(values.items()), pair))
        concrete = find("System.Collections.Generic.Dictionary`2").MakeGenericType(generics)
        if not kind.IsAssignableFrom(concrete):
            raise MismatchError
        dictionary = self._system.Activator.CreateInstance(concrete)
        for item in values.items():
            entry = [self.convert(value, part) for value, part in zip(item, generics, strict=True)]
            concrete.GetMethod("Add").Invoke(dictionary, self.array(entry))
        return dictionary

    def _from_items(self, kind: Any, array: Any) -> Any:
        for constructor in kind.GetConstructors():
            parameters = constructor.GetParameters()
            if len(parameters) == 1 and parameters[0].ParameterType.IsInstanceOfType(array):
                return constructor.Invoke(self.array([array]))
        raise MismatchError
