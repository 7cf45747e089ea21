import os
import shutil
import subprocess

import pytest
from sample_tools import COUNTER_PROBES, cli, git, new_repository, python_command

from harness.system.errors import SetupError
from harness.system.locations import CACHE_VARIABLE
from harness.system.sdk import find_dotnet


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's GA, cache or folder."""
    for name in [name for name in os.environ if name.startswith("GA_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def dotnet():
    try:
        found = find_dotnet()
        found.require_sdk()
    except SetupError as error:
        pytest.skip(f"needs the .NET SDK: {error}")
    return found


@pytest.fixture(scope="session")
def sample(dotnet, tmp_path_factory):
    """A built checkout of the sample, in a folder whose name has a space and accents."""
    folder = new_repository(tmp_path_factory.mktemp("sample") / "échantillon bâti")
    command = [dotnet.root / "dotnet", "build", "-c", "Release", "--disable-build-servers"]
    built = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert built.returncode == 0, built.stdout
    return folder


@pytest.fixture
def checkout(sample, tmp_path):
    """A built checkout that the test may change."""
    folder = shutil.copytree(sample, tmp_path / "checkout", ignore=shutil.ignore_patterns("obj"))
    git(folder, "status")
    return folder


@pytest.fixture
def quick_build(sample):
    """A build command that copies the finished assemblies, for tests that are not about compiling."""
    program = "import shutil, sys; shutil.copytree(sys.argv[1], 'Counter/bin', dirs_exist_ok=True)"
    return python_command(program, sample / "Counter" / "bin")


@pytest.fixture(scope="session")
def counter_run(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("GA_")]:
            patch.delenv(name)
        patch.setenv(CACHE_VARIABLE, str(folder / "cache"))
        cli(
            "run",
            "--ga",
            sample,
            "--probes",
            COUNTER_PROBES,
            "--baseline",
            folder / "none",
            "--out",
            folder / "out",
        )
    return folder / "out" / "results.jsonl"


@pytest.fixture
def counter(counter_run, tmp_path, monkeypatch):
    """Makes the sample's arithmetic the project, and gives its baseline file."""
    baseline = tmp_path / "reports" / "baseline" / "results.jsonl"
    baseline.parent.mkdir(parents=True)
    shutil.copy(counter_run, baseline)
    monkeypatch.setenv("GA_CONFORMANCE_PROBES", str(COUNTER_PROBES))
    monkeypatch.setenv("GA_CONFORMANCE_BASELINE", str(baseline))
    return baseline
