"""A worker's own working directory and environment, so that GA writes nothing into the checkout."""

import os
import shutil
from pathlib import Path

from harness.model.subject import Subject
from harness.system.limits import MAX_WORKER_HEAP_BYTES

BASE_FOLDER = "app"
_NOT_DATA = shutil.ignore_patterns(
    *("*.dll", "*.pdb", "*.exe", "*.so", "*.dylib", "*.onnx", "*.index", "*.cs", "*.fs"),
    *("runtimes", "bin", "obj", "node_modules", ".git"),
)
# Tokens and GA's own settings stay out: the first are secret, the second would change answers.
_INHERITED = frozenset(
    {"PATH", "HOME", "USERPROFILE", "SYSTEMROOT", "WINDIR", "APPDATA", "LOCALAPPDATA", "PATHEXT", "COMSPEC"}
    | {"LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"}
    | {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "CLR_ICU_VERSION_OVERRIDE"}
)


def fill_scratch(scratch: Path, subject: Subject, checkout: Path, host_folder: Path) -> None:
    """The base directory gets the host's data files, as deployed; the working directory the checkout's."""
    shutil.copytree(host_folder, scratch / BASE_FOLDER, ignore=_NOT_DATA)
    for name in subject.data_folders:
        if (checkout / name).is_dir():
            shutil.copytree(checkout / name, scratch / name, ignore=_NOT_DATA)
    # Code that climbs to the repository's root must stop here, not in a repository above.
    (scratch / ".git").mkdir()
    (scratch / "tmp").mkdir()


def worker_environment(scratch: Path, subject: Subject, dotnet_root: Path) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if name.upper() in _INHERITED}
    for name in subject.input_variables:
        if value := os.environ.get(name):
            environment[name] = str(Path(value).resolve())
    environment |= {name: value.format(scratch=scratch) for name, value in subject.environment.items()}
    environment |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch / "tmp"))
    return environment | {
        "DOTNET_ROOT": str(dotnet_root),
        "DOTNET_GCHeapHardLimit": f"{MAX_WORKER_HEAP_BYTES:x}",
        "DOTNET_EnableDiagnostics": "0",
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
    }
