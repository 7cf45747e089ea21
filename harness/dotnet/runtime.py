"""Starts CoreCLR in this process and loads one host folder's assemblies."""

import json
import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from harness.dotnet.build_faults import broken_build
from harness.dotnet.dependencies import assets
from harness.system.errors import SetupError
from harness.system.sdk import Dotnet, host_file

# These change no answer, and a server's settings would not fit a worker's memory.
_OWN_PROPERTIES = {
    "System.GC.Server": False,
    "System.GC.Concurrent": False,
    "System.Runtime.TieredPGO": False,
}
_MANAGED = "TRUSTED_PLATFORM_ASSEMBLIES"
_NATIVE = "NATIVE_DLL_SEARCH_DIRECTORIES"


def start_runtime(dotnet: Dotnet, base: Path, folder: Path, host: str) -> Any:
    """Returns the `System` namespace. The environment must be final: .NET copies it now."""
    import clr_loader
    import pythonnet

    frameworks = [{"name": n, "version": v} for n, v in dotnet.frameworks_for(folder, host).items()]
    asked = host_file(folder, host, "runtimeconfig").get("runtimeOptions", {}).get("configProperties", {})
    options = {"frameworks": frameworks, "configProperties": asked | _OWN_PROPERTIES}
    config = base.parent / "worker.runtimeconfig.json"
    config.write_text(json.dumps({"runtimeOptions": options}))
    runtime = clr_loader.get_coreclr(runtime_config=str(config), dotnet_root=str(dotnet.root))
    # A hosted runtime reads no deps.json, so these two lists lack what `dotnet` would put in them.
    managed = [
        *map(Path, filter(None, runtime[_MANAGED].split(os.pathsep))),
        *assets(folder, host, "runtime"),
    ]
    runtime[_MANAGED] = os.pathsep.join({path.name: str(path) for path in managed}.values())
    native = dict.fromkeys(f"{path.parent}{os.sep}" for path in assets(folder, host, "native"))
    runtime[_NATIVE] = os.pathsep.join([*native, runtime[_NATIVE]])
    pythonnet.load(runtime)

    import clr  # noqa: F401  (importing it makes .NET namespaces importable)
    import System
    import System.Reflection
    from System.Globalization import CultureInfo

    # A hosted runtime has no base directory, and GA looks for its data files there.
    System.AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", f"{base}{System.IO.Path.DirectorySeparatorChar}")
    CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture
    CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.CurrentUICulture = CultureInfo.InvariantCulture
    return System


def load_assemblies(system: Any, folder: Path, patterns: Sequence[str]) -> list[Any]:
    """The subject's own assemblies. Their dependencies are found beside them when first needed."""
    assemblies = []
    for path in sorted({path for pattern in patterns for path in folder.glob(pattern)}):
        try:
            assembly = system.Reflection.Assembly.LoadFrom(str(path))
        except system.Exception as error:
            raise SetupError(f"{path} cannot be loaded: {str(error.Message).strip()} Build again.") from None
        # .NET silently hands back an assembly of the same name that it already has.
        if Path(assembly.Location).resolve() != path.resolve():
            raise SetupError(f"Asked for {path}, .NET loaded {assembly.Location} instead.")
        assemblies.append(assembly)
    _require_references(assemblies, patterns)
    return assemblies


def _require_references(assemblies: Sequence[Any], patterns: Sequence[str]) -> None:
    """Without one of its own assemblies, a build would look like a revision that dropped those types."""
    loaded = {assembly.GetName().Name for assembly in assemblies}
    for assembly in assemblies:
        for name in (reference.Name for reference in assembly.GetReferencedAssemblies()):
            if name not in loaded and any(fnmatchcase(f"{name}.dll", pattern) for pattern in patterns):
                raise broken_build(f"{assembly.Location} needs {name}.dll, which is not beside it.")
