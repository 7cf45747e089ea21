"""GA's workers sum floats in the same lanes on every processor."""

import json
import subprocess
import sys

import pytest

from harness import SetupError
from harness.dotnet.scratch import worker_environment
from harness.system.locations import PACKAGE
from harness.system.sdk import find_dotnet

# .NET settles on a width when it starts, so this needs a process of its own.
WIDTHS = """
import json, sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])
from harness.dotnet.runtime import start_runtime
from harness.system.sdk import Dotnet

system = start_runtime(Dotnet(Path(sys.argv[2])), Path.cwd() / "base", Path.cwd(), "NoHost")
kinds = {bits: system.Type.GetType(f"System.Runtime.Intrinsics.Vector{bits}") for bits in (128, 256, 512)}
used = [bits for bits, kind in kinds.items() if kind.GetProperty("IsHardwareAccelerated").GetValue(None)]
print(json.dumps(used))
"""


@pytest.fixture
def dotnet():
    try:
        return find_dotnet()
    except SetupError as error:
        pytest.skip(f"needs .NET: {error}")


def test_vectors_have_128_bits_whatever_the_processor_and_the_user_prefer(
    catalog, dotnet, tmp_path, monkeypatch
):
    monkeypatch.setenv("DOTNET_PreferredVectorBitWidth", "512")
    monkeypatch.setenv("DOTNET_EnableHWIntrinsic", "0")
    (tmp_path / "tmp").mkdir()
    result = subprocess.run(
        [sys.executable, "-c", WIDTHS, PACKAGE.parent, dotnet.root],
        cwd=tmp_path,
        env=worker_environment(tmp_path, catalog.subject, dotnet.root),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == [128]
