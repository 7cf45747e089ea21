"""Output folders, runtimes and SDKs as other builds and machines lay them out."""

import json
import shutil
import sys

import pytest
from sample_tools import cli, commit
from test_incomplete_builds import call, output, workbench

from harness.system.errors import SetupError
from harness.system.sdk import RUNTIME, WEB_RUNTIME

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and a POSIX library")


@pytest.mark.parametrize(
    "place",
    [
        "Counter/bin/x64/Debug/net10.0",
        "Counter/bin/Debug/net10.0/win-x64",
        "Counter/bin/blue",
        "Counter/bin/green/net10.0",
        "artifacts/bin/Counter/release",
    ],
)
def test_an_output_folder(counter, checkout, place):
    built = next(checkout.glob("Counter/bin/*/*"))
    shutil.copytree(built, checkout / "artifacts/bin/Counter.Tests/release")
    shutil.move(built, checkout.parent / "moved")
    assert "Found no Counter.dll" in cli("run", "--ga", checkout).refusal()
    shutil.copytree(checkout.parent / "moved", checkout / place)
    assert cli("run", "--ga", checkout).status == 0


def configure(checkout, version, **options):
    frameworks = [{"name": name, "version": version} for name in (RUNTIME, WEB_RUNTIME)]
    config = {"runtimeOptions": {"frameworks": frameworks, **options}}
    (output(checkout) / "Workbench.runtimeconfig.json").write_text(json.dumps(config))


@posix
def test_a_newer_dotnet_beside_the_host_s(checkout, dotnet, tmp_path, monkeypatch):
    root = tmp_path / "dotnet"
    for name in (RUNTIME, WEB_RUNTIME):
        (root / "shared" / name / "11.0.0").mkdir(parents=True)  # Nothing could start on it.
        for installed in (dotnet.root / "shared" / name).glob("10.*"):
            (root / "shared" / name / installed.name).symlink_to(installed)
    shutil.copytree(dotnet.root / "host", root / "host")
    monkeypatch.setenv("DOTNET_ROOT", str(root))
    with workbench(checkout) as worker:
        assert worker.run(call, "Borrowing.Runtime").reply == "10 "
    configure(checkout, "10.0.0", configProperties={"Sample.Setting": "kept", "System.GC.Server": True})
    with workbench(checkout) as worker:
        assert worker.run(call, "Borrowing.Runtime").reply == "10 kept"
    configure(checkout, "9.0.0")
    with pytest.raises(SetupError, match=f"Workbench needs {RUNTIME} 9.0.0"), workbench(checkout):
        pass
    configure(checkout, "9.0.0", rollForward="Major")
    with workbench(checkout) as worker:
        assert worker.run(call, "Borrowing.Runtime").reply == "10 "


@posix
def test_libraries_for_this_system(checkout, dotnet):
    folder = output(checkout)
    native = next((dotnet.root / "shared" / RUNTIME / dotnet.runtime).glob("libSystem.Native.*"))
    assets = {
        "runtimes/win/lib/net10.0/Outside.dll": ("win", "runtime", folder / "greeting.yaml"),
        "runtimes/unix/lib/net10.0/Outside.dll": ("unix", "runtime", folder / "Outside.dll"),
        f"runtimes/unix/native/libsamplenative{native.suffix}": ("unix", "native", native),
    }
    listing = json.loads((folder / "Workbench.deps.json").read_text())
    library = listing["targets"][listing["runtimeTarget"]["name"]]["Outside/1.0.0"]
    for path, (rid, kind, source) in assets.items():
        (folder / path).parent.mkdir(parents=True)
        shutil.copy(source, folder / path)
        library.setdefault("runtimeTargets", {})[path] = {"rid": rid, "assetType": kind}
    (folder / "Workbench.deps.json").write_text(json.dumps(listing))
    (folder / "Outside.dll").write_text("a portable stub, which must not be loaded")
    with workbench(checkout) as worker:
        assert worker.run(call, "Borrowing.Use", "library").reply == "borrowed"
        assert worker.run(call, "Borrowing.Use", "native library").reply == "True"


@pytest.mark.parametrize(("version", "status"), [("10.0.100", 0), ("10.0.999", 2)])
def test_doctor_reads_global_json(counter, checkout, version, status):
    wish = json.dumps({"sdk": {"version": version, "rollForward": "latestFeature"}})
    commit(checkout, "Ask for an SDK", {"global.json": wish})
    for source in (["--ga", checkout], ["--repo", checkout, "--ref", "main"]):
        result = cli("doctor", *source, "--build", "exit 0")
        assert (result.status, f"asks for SDK {version}" in result.out) == (status, bool(status))
