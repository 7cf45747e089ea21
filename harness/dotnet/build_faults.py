"""Notices the exceptions that mean a broken build, also those that GA's code catches."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from typing import Any

from harness.model.subject import Subject
from harness.system.errors import SetupError

_ABOUT_A_FILE = ("IO.FileNotFoundException", "IO.FileLoadException", "BadImageFormatException")
# TypeLoadException is also the base of DllNotFoundException and EntryPointNotFoundException.
_WATCHED = (*_ABOUT_A_FILE, "TypeLoadException", "MemberAccessException", "TypeInitializationException")
_UNLINKED = re.compile(r"(Method|Field) not found|Attempt by ")


def chain(error: Any) -> Iterator[Any]:
    while error is not None:
        yield error
        error = error.InnerException


def broken_build(problem: object) -> SetupError:
    return SetupError(
        f"A library of the build is missing or does not load, so no answer counts. Build again. {problem}"
    )


class BuildFaults:
    def __init__(self, system: Any, subject: Subject) -> None:
        self._system = system
        self._own = subject.assemblies
        self._thrown = _record_exceptions(system)

    def forget(self) -> None:
        self._thrown.Clear()

    def check(self) -> None:
        """Raises if the build has failed since the last check."""
        while not self._thrown.IsEmpty:
            error = self._thrown.TryDequeue(None)[1]
            if any(map(self._is_the_build_s, chain(error))):
                self.forget()
                raise broken_build(str(error.ToString()).strip())

    def _is_the_build_s(self, error: Any) -> bool:
        system = self._system
        if "Python.Runtime.AssemblyManager" in str(error.StackTrace):
            return False  # pythonnet looks through every type, needed or not.
        if str(error.GetType().FullName).removeprefix("System.") in _ABOUT_A_FILE:
            # Not a data file, nor an optional assembly that somebody tried by name.
            named = re.split(r"[/\\]", str(error.FileName).partition(", Version=")[0])[-1]
            damaged = isinstance(error, system.BadImageFormatException) and not error.FileName
            return damaged or named.removesuffix(".dll") in self._referenced()
        if isinstance(error, system.DllNotFoundException):
            return not str(error.Source).startswith("System.Net")  # .NET tries optional ones there.
        if isinstance(error, system.TypeLoadException):
            return "TypeNameResolver" not in str(error.StackTrace)
        if isinstance(error, system.MemberAccessException):
            return bool(_UNLINKED.match(error.Message))
        if isinstance(error, system.TypeInitializationException):
            return not any(map(self._passed_through_own_code, chain(error.InnerException)))
        return False

    def _referenced(self) -> set[str]:
        loaded = self._system.AppDomain.CurrentDomain.GetAssemblies()
        return {str(name.Name) for assembly in loaded for name in assembly.GetReferencedAssemblies()}

    def _passed_through_own_code(self, error: Any) -> bool:
        methods = (frame.GetMethod() for frame in self._system.Diagnostics.StackTrace(error).GetFrames())
        return any(fnmatch(m.Module.Name, own) for m in methods if m is not None for own in self._own)


def _record_exceptions(system: Any) -> Any:
    """A queue that .NET fills as they are thrown. In IL, since Python on GA's threads could deadlock."""
    import clr

    for name in ("Collections.Concurrent", "Diagnostics.StackTrace"):
        clr.AddReference(f"System.{name}")
    from System.Collections.Concurrent import ConcurrentQueue
    from System.Reflection.Emit import DynamicMethod, OpCodes

    thrown = ConcurrentQueue[system.Exception]()
    domain = system.AppDomain.CurrentDomain
    event = domain.GetType().GetEvent("FirstChanceException")
    sender, details = (p.ParameterType for p in event.EventHandlerType.GetMethod("Invoke").GetParameters())
    exception = details.GetMethod("get_Exception")
    handler = DynamicMethod("Record", None, system.Array[system.Type]([thrown.GetType(), sender, details]))
    code = handler.GetILGenerator()
    keep = code.DefineLabel()
    for name in _WATCHED:
        code.Emit(OpCodes.Ldarg_2)
        code.Emit(OpCodes.Callvirt, exception)
        code.Emit(OpCodes.Isinst, system.Type.GetType(f"System.{name}"))
        code.Emit(OpCodes.Brtrue, keep)
    code.Emit(OpCodes.Ret)
    code.MarkLabel(keep)
    code.Emit(OpCodes.Ldarg_0)
    code.Emit(OpCodes.Ldarg_2)
    code.Emit(OpCodes.Callvirt, exception)
    code.Emit(OpCodes.Callvirt, thrown.GetType().GetMethod("Enqueue"))
    code.Emit(OpCodes.Ret)
    event.AddEventHandler(domain, handler.CreateDelegate(event.EventHandlerType, thrown))
    return thrown
