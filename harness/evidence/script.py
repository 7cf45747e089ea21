"""The C# statements that repeat a probe's calls."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.dotnet.arguments import Given, Signature, accessor, reflected
from harness.dotnet.bridge import Ga
from harness.evidence.csharp import Names, UnwritableError, named, using
from harness.evidence.handles import Expression, unwrapped
from harness.system.errors import AbsentError

VARIABLE = re.compile("\x01(\\w+) (\\d+)\x01")
_UNFIT_NAMES = frozenset(
    {"base", "bool", "boolean", "byte", "case", "char", "class", "decimal", "default", "double", "enum"}
    | {"event", "float", "int", "interface", "item", "long", "new", "object", "operator", "out", "params"}
    | {"ref", "return", "short", "string", "struct", "switch", "error", "enumerable", "nullable", "list"}
    | {"tuple"}
)
_AWAITED = ("Task", "Task`1", "ValueTask", "ValueTask`1")


@dataclass(frozen=True)
class Statement:
    # Empty for a call that is made for its effect.
    variable: str
    code: str
    # Other variables to which it gives a value.
    fills: tuple[str, ...] = ()


class Script:
    def __init__(self, ga: Ga) -> None:
        self._ga = ga
        self.names = Names(ga.types, ga.system)
        self.statements: list[Statement] = []
        self._services: dict[str, Expression] = {}
        self._variables: Counter[str] = Counter()

    def service(self, instance: Any) -> Expression:
        kind = instance.GetType()
        if (made := self._ga.built_with(instance)) is None:
            return Expression(f"{self.names.of(kind)}.Instance", kind)
        if (key := str(kind.AssemblyQualifiedName)) not in self._services:
            signature = Signature(made[0])
            written = {
                parameter.name: self.service(value).code
                for parameter, value in zip(signature.parameters, made[1], strict=True)
                if value.GetType().Name != "Missing"
            }
            self._services[key] = self._construct(signature, written)
        return self._services[key]

    def new(self, signature: Signature, given: Given) -> Expression:
        return self._construct(signature, self._written(signature, given))

    def _construct(self, signature: Signature, written: dict[str, str]) -> Expression:
        kind = signature.method.DeclaringType
        if not signature.method.IsPublic or _has_required_members(kind):
            raise UnwritableError(f"it would have to make {kind.Name} by reflection")
        code = f"new {self.names.of(kind)}({_direct_arguments(signature, written)})"
        return self._declare(kind.Name, Expression(code, kind))

    def use(self, owner: Any, receiver: Expression | None, name: str, given: Given) -> list[Expression]:
        """A member of the type `owner`; static without a receiver. Gives its result, then its outputs."""
        member, holder = self._find(owner, receiver, name, unwrapped(given))
        name = reflected(member).Name
        places = receiver.places if receiver else ()
        if not isinstance(member, Signature):
            kind = member.PropertyType if str(member.MemberType) == "Property" else member.FieldType
            return [Expression(f"{holder}.{name}", kind, places)]
        written = self._written(member, given)
        outputs = [member.parameters[index] for index in member.outputs]
        declared = [self._variable(output.name) for output in outputs]
        results = [Expression(name, output.type) for name, output in zip(declared, outputs, strict=True)]
        written |= {output.name: f"out var {name}" for name, output in zip(declared, outputs, strict=True)}
        listed = _direct_arguments(member, written)
        code = f"{holder}[{listed}]" if name == "get_Item" else f"{holder}.{name}({listed})"
        call = _settled(Expression(code, member.method.ReturnType, places))
        if call.kind.Name in ("Void", *_AWAITED):
            self.statements.append(Statement("", call.code))
        elif outputs or "await " in call.code or not receiver or (written and not places):
            hint = "succeeded" if outputs else call.kind.Name
            call = self._declare(hint, call, declared)
        return [call, *results]

    def _find(self, owner: Any, receiver: Expression | None, name: str, given: Given) -> tuple[Any, str]:
        """The member, and the code before its dot."""
        # Of `Old|New`, the one that the call reached, though the declared type may have the other.
        if "|" in name:
            name = reflected(self._ga.member_for(owner, name, given)).Name
        declared = receiver.kind if receiver else None
        for kind in [declared, owner] if declared is not None else [owner]:
            try:
                member = self._ga.member_for(kind, name, given)
            except AbsentError:
                if kind is owner:
                    raise
                continue
            info, access = reflected(member), accessor(member)
            special = isinstance(member, Signature) and info.IsSpecialName and info.Name != "get_Item"
            if special or not (access.IsPublic and info.DeclaringType.IsVisible):
                continue
            if receiver is None or access.IsStatic:
                return member, self.names.of(info.DeclaringType)
            # A default interface member is reached through the interface alone.
            if kind is declared and (receiver.kind.IsInterface or not info.DeclaringType.IsInterface):
                return member, receiver.code
            return member, f"(({self.names.of(info.DeclaringType)})(object){receiver.code})"
        raise UnwritableError(f"it would have to call {name}, which is not public")

    def _written(self, signature: Signature, given: Given) -> dict[str, str]:
        """Parameter -> C# for its value."""
        values = signature.by_name(given)
        return {
            p.name: named(p.name, self.names.argument(values[p.name], p.type))
            for p in signature.inputs
            if p.name in values
        }

    def _variable(self, hint: str) -> str:
        word = re.findall(r"[A-Za-z][a-z]*", hint)[-1].lower()
        word = fit_name(word, "reply")
        self._variables[word] += 1
        return f"\x01{word} {self._variables[word]}\x01"

    def _declare(self, hint: str, value: Expression, fills: Sequence[str] = ()) -> Expression:
        name = self._variable(hint)
        self.statements.append(Statement(name, value.code, tuple(fills)))
        return Expression(name, value.kind)


def _settled(call: Expression) -> Expression:
    """Waits for the result, as `Values.settle` does."""
    kind = call.kind
    result = next(iter(kind.GetGenericArguments()), kind)
    if kind.Name in _AWAITED:
        return Expression(f"await {call.code}", result)
    if kind.Name == "FSharpAsync`1":
        return Expression(
            f"{using(kind.Namespace)}FSharpAsync.RunSynchronously({call.code}, null, null)", result
        )
    if kind.Name == "IAsyncEnumerable`1":
        return Expression(f"{call.code}.ToBlockingEnumerable().ToArray()", result.MakeArrayType())
    return call


def fit_name(word: str, otherwise: str) -> str:
    return word if len(word) > 2 and word not in _UNFIT_NAMES else otherwise


def _has_required_members(kind: Any) -> bool:
    return any(
        data.AttributeType.Name == "RequiredMemberAttribute" for data in kind.GetCustomAttributesData()
    )


def _direct_arguments(signature: Signature, written: dict[str, str]) -> str:
    """By position until one is left out, and by name after that."""
    listed, skipped = [], False
    for parameter in signature.parameters:
        if parameter.name in written or not parameter.optional:
            listed.append(f"{parameter.name}: " * skipped + written.get(parameter.name, "default"))
        else:
            skipped = True
    return ", ".join(listed)
