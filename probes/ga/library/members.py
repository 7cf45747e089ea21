"""Members of the library's types whose result is a plain value: constants, factories and parsers."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from harness import Adapter, Ga, UnreadableError
from harness.model.adapter import first_names
from probes.common.reading import ascii_names


def constants(ga: Ga, type_name: str) -> list[str]:
    """`Type.Member` for each static property or field that holds a value of the type itself."""
    kind = ga.types.one(type_name)
    names = [p.Name for p in kind.GetProperties() if p.GetMethod.IsStatic and p.PropertyType == kind]
    names += [f.Name for f in kind.GetFields() if f.IsStatic and f.FieldType == kind]
    return [f"{first_names(type_name)}.{name}" for name in names]


def factories(ga: Ga, type_name: str, parameter_type: str) -> list[str]:
    """`Type.Member` for each static method with one parameter, of that type."""
    wanted = [[name] for name in parameter_type.split("|")]
    return [
        f"{first_names(type_name)}.{method.Name}"
        for method in ga.types.one(type_name).GetMethods()
        if method.IsStatic and [p.ParameterType.Name for p in method.GetParameters()] in wanted
    ]


def all_names(name: str, types: Iterable[str]) -> str:
    """Inputs keep a type's first name. This is the type with its later names too."""
    return next((names for names in types if first_names(names) == name), name)


def in_ascii(value: Any, double_sharp: str = "x") -> Any:
    """Every text in plain data. `double_sharp` is the pattern for an x that is one."""
    if isinstance(value, dict):
        return {key: in_ascii(item, double_sharp) for key, item in value.items()}
    if isinstance(value, list):
        return [in_ascii(item, double_sharp) for item in value]
    return re.sub(double_sharp, "##", ascii_names(value)) if isinstance(value, str) else value


class Value(Adapter):
    """The call reads names and numbers off .NET objects, so there is nothing to parse."""

    def fetch(self, ga: Ga, argument: Any) -> Any:
        raise NotImplementedError

    def call(self, ga: Ga) -> Any:
        return {"value": self.fetch(ga, *self.arguments)}

    @property
    def value(self) -> Any:
        if self.reply["value"] is None:
            raise UnreadableError("there is no value")
        return in_ascii(self.reply["value"])


class Constant(Value):
    """A static member of one of the `types`, named as `Type.Member`."""

    types: ClassVar[tuple[str, ...]]

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return [member for kind in cls.types for member in constants(ga, kind)]

    def member(self, ga: Ga, name: str, *arguments: Any) -> Any:
        kind, _, member = name.rpartition(".")
        return ga.invoke(f"{all_names(kind, self.types)}.{member}", *arguments)


class TryParse(Value):
    """A text. False is the refusal, and an exception is none."""

    # The texts that it says it reads.
    takes: ClassVar[str] = ".*"
    # The member of the result that gives its value.
    shown_by: ClassVar[str] = "ToString"
    # What follows the text in the call: most parsers take a format provider.
    further_arguments: ClassVar[tuple[None, ...]] = (None,)

    def call(self, ga: Ga) -> Any:
        accepted, parsed = ga.invoke(self.target, *self.arguments, *self.further_arguments)
        return {"accepted": accepted, "value": self.fetch(ga, parsed) if accepted else None}

    def fetch(self, ga: Ga, argument: Any) -> Any:
        return ga.on(argument, self.shown_by)

    @property
    def claimed(self) -> bool:
        return re.fullmatch(self.takes, self.arguments[0]) is not None

    @property
    def says_no(self) -> bool:
        return not self.reply["accepted"]
