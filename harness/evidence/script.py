"""The C# statements that repeat a probe's calls."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from harness.dotnet.arguments import Signature
from harness.dotnet.bridge import Ga
from harness.evidence.csharp import Names, UnwritableError, literal, using
from harness.evidence.handles import Expression, unwrapped
from harness.system.errors import AbsentError

VARIABLE = re.compile("\x01(\\w+) (\\d+)\x01")
REACH = "\x04Reach\x04"
_UNFIT_NAMES = frozenset(
    {"base", "bool", "boolean", "byte", "case", "char", "class", "decimal", "default", "double", "enum"}
    | {"event", "float", "int", "interface", "item", "long", "new", "object", "operator", "out", "params"}
    | {
        "ref",
        "return",
        "short",
        "string",
        "struct",
        "switch",
        "error",
        "enumerable",
        "nullable",
        "list",
        "tuple",
    }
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
        self._variables = 0

    def service(self, instance: Any) -> Expression:
        kind = instance.GetType()
        if (made := self._ga.built_with(instance)) is None:
            return Expression(f"{self.names.of(kind)}.Instance", kind)
        if (key := str(kind.AssemblyQualifiedName)) not in self._services:
            signature = Signature(made[0])
            given = {
                parameter.name: self.service(value).code
                for parameter, value in zip(signature.parameters, made[1], strict=True)
                if value.GetType().Name != "Missing"
            }
            self._services[key] = self._construct(signature, given)
        return self._services[key]

    def new(self, signature: Signature, args: Sequence[Any], named: Mapping[str, Any]) -> Expression:
        return self._construct(signature, self._given(signature, args, named))

    def _construct(self, signature: Signature, given: dict[str, str]) -> Expression:
        kind = signature.method.DeclaringType
        if kind.IsVisible and signature.method.IsPublic and not _has_required_members(kind):
            code = f"new {self.names.of(kind)}({_direct_arguments(signature, given)})"
            return self._declare(kind.Name, Expression(code, kind))
        arguments = _reflected_arguments(signature, given)
        code = f'{REACH}({self.names.type_object(kind)}, ".ctor", {arguments})'
        return self._declare(kind.Name, self._cast(Expression(code), kind))

    def use(
        self,
        owner: Any,
        receiver: Expression | None,
        name: str,
        args: Sequence[Any],
        named: Mapping[str, Any],
    ) -> list[Expression]:
        """A member of the type `owner`; static without a receiver. Gives its result, then its outputs."""
        member, holder = self._find(owner, receiver, name, args, named)
        name = member_name(member)
        places = receiver.places if receiver else ()
        if not isinstance(member, Signature):
            kind = member.PropertyType if str(member.MemberType) == "Property" else member.FieldType
            if holder:
                return [Expression(f"{holder}.{name}", kind, places)]
            return [self._cast(Expression(f"{self._reach(owner, receiver, name)})", None, places), kind)]
        given = self._given(member, args, named)
        outputs = [member.parameters[index] for index in member.outputs]
        declared = [self._variable(output.name) for output in outputs]
        results = [Expression(name, output.type) for name, output in zip(declared, outputs, strict=True)]
        if holder:
            given |= {output.name: f"out var {name}" for name, output in zip(declared, outputs, strict=True)}
            listed = _direct_arguments(member, given)
            code = f"{holder}[{listed}]" if name == "get_Item" else f"{holder}.{name}({listed})"
            call = Expression(code, member.method.ReturnType, places)
        else:
            arguments = _reflected_arguments(member, given)
            if outputs:
                arguments = self._declare("arguments", Expression(arguments)).code
                declared = [arguments]
                results = [
                    self._cast(Expression(f"{arguments}[{index}]"), output.type)
                    for index, output in zip(member.outputs, outputs, strict=True)
                ]
            code = self._reach(owner, receiver, name) + (f", {arguments})" if member.parameters else ")")
            call = self._cast(Expression(code, None, places), member.method.ReturnType)
        call = self._settled(call, member.method.ReturnType)
        if call.kind is not None and call.kind.Name in ("Void", *_AWAITED) or name.startswith("set_"):
            self.statements.append(Statement("", call.code))
        elif outputs or "await " in call.code or not receiver or (given and not places):
            hint = "succeeded" if outputs else "result" if call.kind is None else call.kind.Name
            call = self._declare(hint, call, declared)
        return [call, *results]

    def _find(
        self,
        owner: Any,
        receiver: Expression | None,
        name: str,
        args: Sequence[Any],
        named: Mapping[str, Any],
    ) -> tuple[Any, str]:
        """The member, and the code before its dot: empty where only reflection reaches it."""
        # Of `Old|New`, the one that the call reached, though the declared type may have the other.
        name = (
            member_name(self._ga.member_for(owner, name, unwrapped(args), unwrapped(named)))
            if "|" in name
            else name
        )
        declared = receiver.kind if receiver else None
        for kind in [declared, owner] if declared is not None else [owner]:
            try:
                member = self._ga.member_for(kind, name, unwrapped(args), unwrapped(named))
            except AbsentError:
                if kind is owner:
                    raise
                continue
            info = member.method if isinstance(member, Signature) else member
            access = info.GetMethod if str(info.MemberType) == "Property" else info
            special = isinstance(member, Signature) and info.IsSpecialName and info.Name != "get_Item"
            if special or not (access.IsPublic and info.DeclaringType.IsVisible):
                continue
            if receiver is None or access.IsStatic:
                return member, self.names.of(info.DeclaringType)
            # A default interface member is reached through the interface alone.
            if kind is declared and (receiver.kind.IsInterface or not info.DeclaringType.IsInterface):
                return member, receiver.code
            return member, f"(({self.names.of(info.DeclaringType)})(object){receiver.code})"
        return member, ""

    def _reach(self, owner: Any, receiver: Expression | None, name: str) -> str:
        return f"{REACH}({receiver.code if receiver else self.names.type_object(owner)}, {literal(name)}"

    def _cast(self, value: Expression, kind: Any) -> Expression:
        if kind.Name == "Void":
            return replace(value, kind=kind)
        if not kind.IsVisible or kind.Name == "Object":
            return value
        return Expression(f"(({self.names.of(kind)}){value.code})", kind, value.places)

    def _settled(self, call: Expression, kind: Any) -> Expression:
        """Waits for the result, as `Values.settle` does."""
        result = next(iter(kind.GetGenericArguments()), kind)
        if kind.Name in _AWAITED:
            if call.kind is None:
                return Expression(f'{REACH}({call.code}, "Result")')
            return Expression(f"await {call.code}", result)
        if kind.Name not in ("FSharpAsync`1", "IAsyncEnumerable`1"):
            return call
        if call.kind is None:
            raise UnwritableError(f"it would have to wait for {result.Name}, which is not public")
        if kind.Name == "FSharpAsync`1":
            return Expression(
                f"{using(kind.Namespace)}FSharpAsync.RunSynchronously({call.code}, null, null)", result
            )
        return Expression(f"{call.code}.ToBlockingEnumerable().ToArray()", result.MakeArrayType())

    def _given(self, signature: Signature, args: Sequence[Any], named: Mapping[str, Any]) -> dict[str, str]:
        values = dict(zip((parameter.name for parameter in signature.inputs), args, strict=False)) | {**named}
        return {
            p.name: self.names.argument(values[p.name], p.type) for p in signature.inputs if p.name in values
        }

    def _variable(self, hint: str) -> str:
        self._variables += 1
        word = re.findall(r"[A-Za-z][a-z]*", hint)[-1].lower()
        word = word if len(word) > 2 and word not in _UNFIT_NAMES else "reply"
        return f"\x01{word} {self._variables}\x01"

    def _declare(self, hint: str, value: Expression, fills: Sequence[str] = ()) -> Expression:
        name = self._variable(hint)
        self.statements.append(Statement(name, value.code, tuple(fills)))
        return Expression(name, value.kind)


def member_name(member: Any) -> str:
    return str(getattr(member, "method", member).Name)


def _has_required_members(kind: Any) -> bool:
    return any(
        data.AttributeType.Name == "RequiredMemberAttribute" for data in kind.GetCustomAttributesData()
    )


def _direct_arguments(signature: Signature, given: dict[str, str]) -> str:
    """By position until one is left out, and by name after that."""
    written, skipped = [], False
    for parameter, info in zip(signature.parameters, signature.method.GetParameters(), strict=True):
        if parameter.name in given or not info.IsOptional:
            written.append(f"{parameter.name}: " * skipped + given.get(parameter.name, "default"))
        else:
            skipped = True
    return ", ".join(written)


def _reflected_arguments(signature: Signature, given: dict[str, str]) -> str:
    written = (
        given.get(p.name, "null" if p.is_out or p.type.Name == "CancellationToken" else "Type.Missing")
        for p in signature.parameters
    )
    return f"new object[] {{ {', '.join(written)} }}"
