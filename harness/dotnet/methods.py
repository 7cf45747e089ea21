"""The subject's methods, where their source is, and which of them the runtime compiled, and so ran."""

import ctypes
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from harness.dotnet.bridge import Ga
from harness.dotnet.types import dotted_name

LISTING_VARIABLE = "DOTNET_JitStdOutFile"
_COMPILED = re.compile(r"JIT compiled ([^:]+):([^(]+)\(.*, IL size=(\d+)")
_TYPE_ARGUMENTS = re.compile(r"\[[^][]*\]")
_GENERATED = {"CompilerGeneratedAttribute", "GeneratedCodeAttribute"}


def listing_environment(folder: Path) -> dict[str, str]:
    """Has each worker's runtime write a line to a file of its own for each method that it compiles."""
    literal = str(folder).replace("{", "{{").replace("}", "}}")
    return {"DOTNET_JitDisasmSummary": "1", LISTING_VARIABLE: f"{literal}/{{scratch.name}}.txt"}


def flush_listing() -> None:
    """The runtime writes through C's buffers, and a worker ends by being killed."""
    if LISTING_VARIABLE in os.environ:
        ctypes.CDLL("ucrtbase" if os.name == "nt" else None).fflush(None)


def compiled_methods(folder: Path) -> set[str]:
    listings = (file.read_text("utf-8", "replace") for file in folder.glob("*.txt"))
    return {_key(*found) for listing in listings for found in _COMPILED.findall(listing)}


def _key(owner: str, name: str, size: object) -> str:
    """The size of its code tells overloads apart."""
    key, count = f"{owner}:{name}:{size}", 1
    while count:
        key, count = _TYPE_ARGUMENTS.subn("", key)
    return key


def _key_of(method: Any) -> str | None:
    body = method.GetMethodBody()
    return _key(method.DeclaringType.FullName, method.Name, len(body.GetILAsByteArray())) if body else None


def written_methods(ga: Ga, namespaces: Sequence[str]) -> dict[str, tuple[str, str]]:
    """Key -> class and name, of the methods and computed properties in these namespaces. In the worker."""
    flags = ga.system.Reflection.BindingFlags
    declared = flags.Public | flags.NonPublic | flags.Static | flags.Instance | flags.DeclaredOnly
    return {
        key: (dotted_name(kind), str(method.Name))
        for kind in ga.types.all()
        if f"{dotted_name(kind)}.".startswith(tuple(f"{name}." for name in namespaces)) and _is_written(kind)
        for method in kind.GetMethods(declared)
        if re.fullmatch(r"[\w.]+", method.Name) and _is_written(method) and (key := _key_of(method))
    }


def _is_written(member: Any) -> bool:
    return _GENERATED.isdisjoint(mark.AttributeType.Name for mark in member.GetCustomAttributesData())


def methods_at(ga: Ga, lines: Mapping[str, Sequence[int]]) -> list[tuple[str, int, str]]:
    """File, line and key for each method that has a statement on one of these lines. In the worker."""
    assemblies = {kind.Assembly.FullName: kind.Assembly for kind in ga.types.all()}
    return [found for assembly in assemblies.values() for found in _in_assembly(ga, assembly, lines)]


def _in_assembly(ga: Ga, assembly: Any, lines: Mapping[str, Sequence[int]]) -> Iterator[tuple[str, int, str]]:
    if (symbols := _symbols(ga, Path(assembly.Location))) is None:
        return
    from System.Reflection.Metadata.Ecma335 import MetadataTokens

    reader = symbols.GetMetadataReader()
    files: dict[int, str] = {}
    for handle in reader.Documents:
        path = "/" + reader.GetString(reader.GetDocument(handle).Name).replace("\\", "/")
        files |= {handle.GetHashCode(): file for file in lines if path.endswith(f"/{file}")}
    for row in range(1, reader.MethodDebugInformation.Count + 1) if files else ():
        debugging = reader.GetMethodDebugInformation(MetadataTokens.MethodDebugInformationHandle(row))
        if file := files.get(debugging.Document.GetHashCode()):
            spans = [(point.StartLine, point.EndLine) for point in debugging.GetSequencePoints()]
            touched = [line for line in lines[file] if any(first <= line <= last for first, last in spans)]
            if touched and (key := _key_of(assembly.ManifestModule.ResolveMethod(0x06000000 + row))):
                yield from ((file, line, key) for line in touched)


def _symbols(ga: Ga, assembly: Path) -> Any:
    """The portable PDB beside an assembly or within it, or None."""
    ga.system.Reflection.Assembly.Load("System.Reflection.Metadata")
    from System.Reflection.Metadata import MetadataReaderProvider
    from System.Reflection.PortableExecutable import PEReader

    io = ga.system.IO
    opener = ga.system.Func[ga.system.String, io.Stream](
        lambda path: io.File.OpenRead(path) if Path(path).is_file() else None
    )
    image = PEReader(io.File.OpenRead(str(assembly)))
    provider: MetadataReaderProvider = image.TryOpenAssociatedPortablePdb(str(assembly), opener)[1]
    return provider
