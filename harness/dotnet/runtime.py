"""Starts CoreCLR in this process and loads one host folder's assemblies."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.system.errors import SetupError
from harness.system.sdk import RUNTIME, WEB_RUNTIME, Dotnet


def start_runtime(dotnet: Dotnet, base: Path) -> Any:
    """Returns the `System` namespace. The environment must be final: .NET copies it now."""
    import clr_loader
    import pythonnet

    frameworks = [
        {"name": name, "version": version}
        for name in (RUNTIME, WEB_RUNTIME)
        if (version := dotnet.framework(name))
    ]
    properties = {"System.GC.Concurrent": False, "System.Runtime.TieredPGO": False}
    config = base.parent / "worker.runtimeconfig.json"
    config.write_text(
        json.dumps({"runtimeOptions": {"frameworks": frameworks, "configProperties": properties}})
    )
    pythonnet.load(clr_loader.get_coreclr(runtime_config=str(config), dotnet_root=str(dotnet.root)))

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
    return assemblies
