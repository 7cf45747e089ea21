"""How C# writes types and values."""

import math
import re
from collections.abc import Mapping
from typing import Any

from harness.dotnet.types import TypeIndex, dotted_name
from harness.evidence.handles import Handle
from harness.system.errors import AbsentError

_KEYWORDS = {
    **{"String": "string", "Object": "object", "Boolean": "bool", "Char": "char"},
    **{"Int32": "int", "Int64": "long", "Double": "double", "Single": "float", "Byte": "byte"},
}
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
# These marks never occur in a literal. They enclose what is settled when the whole test is known.
NAMESPACE = re.compile("\x02([^\x02]*)\x02")
ASSEMBLY = re.compile("\x03([^\x03]*)\x03")
# An argument that a test's rows may vary: a name for it, its type, and its value.
SLOT = re.compile("\x05(\\w*)\x06([^\x06]*)\x06([^\x05]*)\x05")


class UnwritableError(Exception):
    """No honest test can be written for this case. The message completes "There is no test: ..."."""


def using(namespace: str) -> str:
    return f"\x02{namespace}\x02"


def slot(kind: str, code: str) -> str:
    return f"\x05\x06{kind}\x06{filled(code)}\x05"


def named(name: str, code: str) -> str:
    """Gives the name to the slots that have none yet."""
    return code.replace("\x05\x06", f"\x05{name}\x06") if name.isidentifier() else code


def filled(code: str) -> str:
    return SLOT.sub(lambda match: match[3], code)


def literal(value: Any) -> str:
    """Of plain data. `@` is escaped, so that a test mentions nobody."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return f'"{"".join(map(_character, value))}"'
    if isinstance(value, list):
        alike = len({type(item) for item in value}) == 1 and isinstance(value[0], str | int)
        return f"new{'' if alike else ' object'}[] {{ {', '.join(map(literal, value))} }}"
    if isinstance(value, float) and not math.isfinite(value):
        return "double.NaN" if math.isnan(value) else f"{'-' * (value < 0)}double.PositiveInfinity"
    return repr(value)


def _character(character: str) -> str:
    if character.isprintable() and character != "@" or character in _ESCAPES:
        return _ESCAPES.get(character, character)
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"


class Names:
    """Types by their simple names, unless the subject has two of a name."""

    def __init__(self, types: TypeIndex, system: Any) -> None:
        self._types = types
        self._system = system

    def of(self, kind: Any) -> str:
        if not kind.IsVisible:
            raise UnwritableError(f"it would have to name {kind.Name}, which is not public")
        if kind.IsArray:
            return f"{self.of(kind.GetElementType())}[]"
        if kind.Namespace == "System" and kind.Name in _KEYWORDS:
            return _KEYWORDS[kind.Name]
        generics = ", ".join(map(self.of, kind.GetGenericArguments()))
        name = dotted_name(kind.GetGenericTypeDefinition() if generics else kind)
        short = name.removeprefix(f"{kind.Namespace}.")
        if kind.Namespace and not self._has_namesake(short.partition(".")[0]):
            name = using(kind.Namespace) + short
        return f"\x03{kind.Assembly.GetName().Name}\x03{name}" + (f"<{generics}>" if generics else "")

    def _has_namesake(self, name: str) -> bool:
        try:
            found = [kind for kind in self._types.named(name) if kind.IsPublic]
        except AbsentError:
            return False
        common = ("System", "System.IO", "System.Threading.Tasks")
        return len(found) > 1 or any(self._system.Type.GetType(f"{space}.{name}") for space in common)

    def argument(self, value: Any, kind: Any) -> str:
        """What `Arguments.convert` makes of a Python value."""
        name, generics = kind.Name, list(kind.GetGenericArguments())
        if value is None:
            return "null"
        if name == "Nullable`1":
            return self.argument(value, generics[0])
        if name == "FSharpOption`1" and not kind.IsInstanceOfType(getattr(value, "raw_", None)):
            return f"{self.of(kind)}.Some({self.argument(value, generics[0])})"
        if isinstance(value, Handle):
            code, known = value.expression_.code, value.expression_.kind
            fits = known is not None and kind.IsAssignableFrom(known)
            return code if fits or not kind.IsVisible else f"({self.of(kind)})(object){code}"
        if isinstance(value, Mapping):
            return self._mapping(value, kind, generics)
        if isinstance(value, list | tuple):
            return self._sequence(list(value), kind, generics)
        if name.startswith("ILogger") and value.GetType().Name.startswith("NullLogger"):
            return f"{self.of(value.GetType())}.Instance"
        if not isinstance(value, str | int | float):
            raise UnwritableError("the probe passes an object that it made outside the bridge")
        if kind.IsEnum:
            return f"{self.of(kind)}.{value}"
        if name == "Char":
            return f"{literal(value)}[0]"
        exact = name in ("String", "Object", "Boolean", "Int32", "Double")
        code = slot(self.of(kind), literal(value))
        return code if exact else f"({self.of(kind)})({literal(value)})"

    def _array(self, values: list[Any], element: Any) -> str:
        code = f"new {self.of(element)}[] {{ {', '.join(self.argument(v, element) for v in values)} }}"
        is_plain = element.Name in ("String", "Int32") and not any(isinstance(v, Handle) for v in values)
        return slot(f"{self.of(element)}[]", code) if is_plain else code

    def _sequence(self, values: list[Any], kind: Any, generics: list[Any]) -> str:
        if kind.IsArray:
            return self._array(values, kind.GetElementType())
        if kind.Name == "Object":
            text = self._system.Type.GetType("System.String")
            return self._array(values, text if all(isinstance(value, str) for value in values) else kind)
        if kind.Name.startswith(("Tuple`", "ValueTuple`")):
            return f"new {self.of(kind)}({', '.join(map(self.argument, values, generics))})"
        array = self._array(values, generics[0])
        if kind.Name == "FSharpList`1":
            return f"{using(kind.Namespace)}ListModule.OfSeq({array})"
        if kind.Name in ("ISet`1", "IReadOnlySet`1"):
            return f"{array}.ToHashSet()"
        return array if kind.IsInterface else f"new {self.of(kind)}({array})"

    def _mapping(self, values: Mapping[Any, Any], kind: Any, generics: list[Any]) -> str:
        types = ", ".join(map(self.of, generics))
        pairs = [
            named(str(item[0]), ", ".join(map(self.argument, item, generics))) for item in values.items()
        ]
        if kind.Name == "FSharpMap`2":
            items = ", ".join(f"new({pair})" for pair in pairs)
            return f"new {self.of(kind)}(new Tuple<{types}>[] {{ {items} }})"
        entries = ", ".join(f"{{ {pair} }}" for pair in pairs)
        return f"new {using('System.Collections.Generic')}Dictionary<{types}> {{ {entries} }}"
