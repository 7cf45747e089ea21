"""The `ga` that a probe's `ask` receives: GA's code by simple name, through reflection."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

from harness.dotnet.arguments import Arguments, Given, MismatchError, Signature, accessor, reflected
from harness.dotnet.build_faults import BuildFaults, chain
from harness.dotnet.renames import member_hint
from harness.dotnet.runtime import load_assemblies
from harness.dotnet.services import Services
from harness.dotnet.types import TypeIndex, only_one
from harness.dotnet.values import Values
from harness.model.subject import Subject
from harness.system.errors import AbsentError, GaThrewError, MissingHostError, SetupError

_WRAPPERS = ("TargetInvocationException", "AggregateException", "TypeInitializationException")


class Ga:
    """A target is `Type.Member`. Static or not, public or internal, it is reached in the same way.
    A name may be `Old|New`.

    `call` gives plain data. `invoke`, `new` and `on` give .NET objects, to pass on to other calls.
    A method with `out` parameters gives a list: its result, then those.
    """

    def __init__(
        self,
        system: Any,
        subject: Subject,
        folders: Mapping[str, Path],
        checkout: Path,
        store: Path,
        refusals: Mapping[str, str] | None = None,
    ) -> None:
        self.system = system
        self.types = TypeIndex(system)
        self.subject = subject
        self.checkout = checkout
        # A folder in the cache that belongs to these assemblies, for files that are slow to make.
        self.store = store
        # What a probe puts here goes into the run's header.
        self.inputs: dict[str, str] = {}
        self._unloaded = {name: folders.get(name) for name in subject.companions}
        self._refusals = refusals or {}
        self._faults = BuildFaults(system, subject)
        self._arguments = Arguments(system)
        self._values = Values(system)
        self._services = Services(system, self.types, subject.services)
        self._targets: dict[str, tuple[Any, list[Any]]] = {}
        self._members: dict[tuple[type, str], list[Any]] = {}
        # An adapter may try a later revision's member on every reply.
        self._hints: dict[tuple[str, str, str], str] = {}
        flags = system.Reflection.BindingFlags
        self._any = flags.Public | flags.NonPublic | flags.Instance | flags.Static | flags.FlattenHierarchy

    def call(self, target: str, /, *args: Any, **named: Any) -> Any:
        return self.plain(self.invoke(target, *args, **named))

    def invoke(self, target: str, /, *args: Any, **named: Any) -> Any:
        """Calls a method or reads a property. An instance, if one is needed, is built once."""
        with self._exceptions():
            owner, members = self.resolve(target)
            return self._use(target, members, owner, None, Given(args, named))

    def on(self, instance: Any, member: str, /, *args: Any, **named: Any) -> Any:
        """Calls a method or reads a property of an object; `A.B.C` follows a path of properties."""
        first, _, rest = member.partition(".")
        if rest:
            return self.on(self.on(instance, first), rest, *args, **named)
        with self._exceptions():
            key = (type(instance), member)
            if key not in self._members:
                self._members[key] = self._members_of(instance.GetType(), member)
            return self._use(member, self._members[key], None, instance, Given(args, named))

    def new(self, type_name: str, /, *args: Any, **named: Any) -> Any:
        with self._exceptions():
            signature, values = self.constructor_for(type_name, Given(args, named))
            return signature.method.Invoke(values)

    def service(self, type_name: str) -> Any:
        """The one instance of a skill or service."""
        with self._exceptions():
            return self._services.get(self.types.one(type_name))

    def load(self, companion: str) -> None:
        """Adds the types of one of the subject's companion programs."""
        if companion in self._unloaded:
            folder = self._unloaded[companion]
            if refusal := self._refusals.get(companion):
                raise SetupError(refusal) if folder else MissingHostError(refusal)
            if folder is None:
                raise AbsentError(f"this build has no {companion}.dll")
            self.add(folder, [f"{companion}.dll"])
            del self._unloaded[companion]

    def add(self, folder: Path, patterns: Sequence[str]) -> None:
        """Loads assemblies. A type in them that does not load matters only once it is asked for."""
        self._faults.check()
        self.types.add(load_assemblies(self.system, folder, patterns))
        self._faults.forget()

    def watched(self, work: Callable[[], Any]) -> Any:
        """Whatever `work` gives or raises is void if the build failed meanwhile."""
        try:
            return work()
        finally:
            self._faults.check()

    def plain(self, value: Any, depth: int = 4) -> Any:
        """Plain data. At depth 0 an object gives its text, and a collection the texts of its items."""
        with self._exceptions():
            return self._values.plain(value, depth)

    def items(self, collection: Any) -> list[Any]:
        with self._exceptions():
            return list(self._values.items(collection))

    def text(self, value: Any) -> str:
        with self._exceptions():
            return str(value.ToString() if isinstance(value, self.system.Object) else value)

    def description(self, target: str) -> str:
        """The text of a method's [Description] attribute."""
        for member in self.resolve(target)[1]:
            for attribute in reflected(member).GetCustomAttributesData():
                if attribute.AttributeType.Name == "DescriptionAttribute":
                    return str(attribute.ConstructorArguments[0].Value)
        raise AbsentError(f"{target} has no description")

    def file(self, path: str) -> str:
        """A text file of the checkout."""
        if not self.subject.matters(path):
            raise ValueError(f"{path} is not part of the content key, so a cached build lacks it")
        try:
            return (self.checkout / path).read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            raise AbsentError(f"no file {path}") from None

    def resolve(self, target: str) -> tuple[Any, list[Any]]:
        """The type and its members of that name: a Signature per overload, or a property or field."""
        if target not in self._targets:
            type_name, _, member = target.rpartition(".")
            groups = self.types.each_named(type_name, member)
            # The old type may live on after the member has moved.
            holders = ([found for found in group if self._members_of(found, member)] for group in groups)
            if not (owners := next(filter(None, holders), None)):
                raise self._no_member(groups[-1][0], member, type_name)
            owner = only_one(type_name, owners)
            self._targets[target] = (owner, self._members_of(owner, member))
        return self._targets[target]

    def member_for(self, kind: Any, name: str, given: Given) -> Any:
        """What a call with these arguments reaches: a Signature, or a property or field."""
        members = self._members_of(kind, name)
        if not members:
            raise self._no_member(kind, name)
        return self._overload(name, members, given)[0] if isinstance(members[0], Signature) else members[0]

    def constructor_for(self, type_name: str, given: Given) -> tuple[Signature, Any]:
        """The constructor that takes these arguments, and their values for it."""
        constructors = [Signature(found) for found in self.types.one(type_name).GetConstructors(self._any)]
        return self._overload(type_name, [c for c in constructors if not c.is_static], given)

    def built_with(self, service: Any) -> tuple[Any, list[Any]] | None:
        """The constructor and the arguments that made a service; None for a silent logger."""
        return self._services.built_with.get(str(service.GetType().AssemblyQualifiedName))

    def _no_member(self, kind: Any, member: str, type_name: str = "") -> AbsentError:
        """With `type_name`, the member was named through its type, and may have moved to another."""
        if (key := (str(kind.AssemblyQualifiedName), member, type_name)) not in self._hints:
            holders = self.types.declaring(member) if type_name else []
            self._hints[key] = member_hint(kind, member, type_name, holders)
        return AbsentError(f"{type_name or kind.Name} has no member {member}{self._hints[key]}")

    def _members_of(self, kind: Any, names: str) -> list[Any]:
        # A default interface member is declared on the interface alone.
        for name, holder in product(names.split("|"), (kind, *kind.GetInterfaces())):
            found = [
                member
                for member in holder.GetMember(name, self._any)
                if str(member.MemberType) != "NestedType"
            ]
            methods = [member for member in found if str(member.MemberType) == "Method"]
            if usable := [Signature(m) for m in methods if not m.ContainsGenericParameters]:
                return sorted(usable, key=lambda signature: len(signature.parameters))
            if found and not methods:
                return found[:1]
        return []

    def _use(self, name: str, members: list[Any], owner: Any, instance: Any, given: Given) -> Any:
        if not members:
            raise self._no_member(instance.GetType(), name)
        if not isinstance(members[0], Signature):
            member = members[0]
            return member.GetValue(None if accessor(member).IsStatic else self._receiver(owner, instance))
        signature, values = self._overload(name, members, given)
        receiver = None if signature.is_static else self._receiver(owner, instance)
        result = self._values.settle(signature.method.Invoke(receiver, values))
        return [result, *(values[index] for index in signature.outputs)] if signature.outputs else result

    def _receiver(self, owner: Any, instance: Any) -> Any:
        return self._services.get(owner) if instance is None else instance

    def _overload(self, name: str, signatures: Sequence[Signature], given: Given) -> tuple[Signature, Any]:
        for signature in signatures:
            try:
                return signature, self._arguments.bind(signature, given)
            except MismatchError:
                continue
        listed = ", ".join([*(type(value).__name__ for value in given.positional), *given.named])
        raise AbsentError(f"no overload of {name} takes ({listed})")

    @contextmanager
    def _exceptions(self) -> Iterator[None]:
        """Sorts a .NET exception by whose it is: the build's, GA's, or that of our own reflection."""
        try:
            yield
        except self.system.Exception as error:
            self._faults.check()
            cause = error
            while cause.GetType().Name in _WRAPPERS and cause.InnerException is not None:
                cause = cause.InnerException
            kind, message = str(cause.GetType().Name), str(cause.Message).strip()
            raised_by = cause.TargetSite.DeclaringType if cause.TargetSite is not None else None
            if cause is error and str(raised_by).startswith(("System.Reflection", "System.RuntimeType")):
                raise TypeError(f"{kind}: {message}") from None
            inner = (f" ---> {e.GetType().Name}: {e.Message.strip()}" for e in chain(cause.InnerException))
            initializers = (
                f" (while initializing {e.TypeName})"
                for e in chain(error)
                if isinstance(e, self.system.TypeInitializationException)
            )
            raise GaThrewError(kind, "".join([message, *inner, *initializers])) from None
