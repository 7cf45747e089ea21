"""Assemblies that were not built from the checkout's files are refused, and no others."""

import os
import shutil
import subprocess

import pytest
from sample_tools import ARITHMETIC, WORKBENCH_PROBES, cli, commit, git, header_in, python_command

from harness.checkout.builder import Builder
from harness.checkout.choice import GaChoice
from harness.model.catalog import load_catalog

GREETING = "Workbench/greeting.yaml"


def stale(checkout, **choice):
    subject = load_catalog(WORKBENCH_PROBES).subject
    with Builder(GaChoice(checkout=checkout, **choice), subject) as builder, builder.chosen() as build:
        return {host: reason.partition(". ")[0] for host, reason in build.stale.items()}


def append(path, text="\n// edited\n"):
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        file.write(text)


@pytest.fixture(params=["symbols", "seen before", "times only"])
def evidence(request, checkout):
    """Each of the three ways of knowing what an assembly was built from."""
    if request.param != "symbols":
        for symbols in checkout.rglob("*.pdb"):
            symbols.unlink()
    if request.param == "seen before":
        assert stale(checkout) == {}
    return request.param


@pytest.mark.parametrize(
    ("path", "hosts"),
    [
        (ARITHMETIC, ["Counter"]),
        ("Counter/New.cs", ["Counter"]),
        ("Edition1/Edition.cs", ["Workbench"]),
        ("Functions/Functions.fs", ["Workbench"]),
        ("Functions/Functions.fsproj", ["Workbench"]),
        (GREETING, ["Workbench"]),
        ("Directory.Build.props", ["Workbench", "Counter"]),
        ("Counter.Tests/Tests.cs", []),
        ("Functions/Unlisted.fs", []),
        ("Workbench/not-copied.yaml", []),
        ("Workbench/Parked/Old.cs", []),
        ("Sample.slnx", []),
    ],
)
def test_an_edit_makes_stale_the_hosts_that_use_the_file(checkout, evidence, path, hosts):
    append(checkout / path, " ")
    assert stale(checkout) == {host: f"{host} is older than {path}" for host in hosts}


def test_a_deleted_source(checkout, evidence):
    (checkout / "Workbench/Faults.cs").unlink()
    if evidence != "times only":
        commit(checkout, "Remove")
    assert stale(checkout) == {"Workbench": "Workbench is older than the removal of Workbench/Faults.cs"}


@pytest.mark.parametrize("evidence", ["symbols", "seen before"], indirect=True)
def test_to_another_branch_and_back(checkout, evidence):
    git(checkout, "switch", "-c", "other")
    sources = dict.fromkeys([ARITHMETIC, "Functions/Functions.fs", GREETING], "")
    commit(checkout, "Empty them", sources)
    os.utime(checkout / ARITHMETIC, (0, 0))
    assert stale(checkout).keys() == {"Counter", "Workbench"}
    git(checkout, "switch", "main")
    assert stale(checkout) == {}


def test_a_content_file_that_is_new_or_gone(checkout):
    append(checkout / "Workbench/Tables/a.yaml", "a: 1")
    assert stale(checkout) == {"Workbench": "Workbench is older than Workbench/Tables/a.yaml"}
    shutil.copytree(checkout / "Workbench/Tables", next(checkout.glob("Workbench/bin/*/*")) / "Tables")
    assert stale(checkout) == {}
    (checkout / "Workbench/Tables/a.yaml").unlink()
    assert stale(checkout) == {"Workbench": "Workbench is older than the removal of Workbench/Tables/a.yaml"}


def test_a_real_incremental_build_is_never_stale(sample, dotnet, tmp_path):
    checkout = shutil.copytree(sample, tmp_path / "checkout")
    build = [dotnet.root / "dotnet", "build", "Counter", "-c", "Release", "--disable-build-servers"]
    for path in ("Edition2/Edition.cs", ARITHMETIC, "Edition2/Edition2.csproj"):
        append(checkout / path, "\n")
        assert stale(checkout) == {"Counter": f"Counter is older than {path}"}
        subprocess.run(build, cwd=checkout, check=True, capture_output=True)
        assert stale(checkout) == {}


def test_a_stale_host_is_refused_only_where_a_probe_needs_it(checkout):
    append(checkout / ARITHMETIC)
    live = ["--ga", checkout, "--probes", WORKBENCH_PROBES]
    assert "--allow-stale" in cli("ask", "bench.second_edition", "2", *live).refusal()
    other = cli("ask", "bench.first_edition", "1", *live, "--json")
    assert (other.status, other.err) == (0, "") and '"stale": true' not in other.out
    doctor = cli("doctor", *live)
    assert doctor.status == 2 and f"Counter is older than {ARITHMETIC}" in doctor.out


@pytest.mark.parametrize("command", [("ask", "4"), ("explore", "arithmetic.twice", "--seconds", 1)])
def test_json_says_that_the_assemblies_were_stale(counter, checkout, command):
    assert cli(*command, "--ga", checkout, "--json").json["stale"] is False
    append(checkout / ARITHMETIC)
    assert cli(*command, "--ga", checkout, "--allow-stale", "--json").json["stale"] is True


def test_a_build_command_that_skips_a_host(counter, checkout, tmp_path):
    commit(checkout, "Mend", {ARITHMETIC: ("Math.Abs(number)", "number")})
    live = ["run", "--ga", checkout, "--build", python_command("pass")]
    for _ in ("after the build", "when the build is reused"):
        assert f"Counter is older than {ARITHMETIC}" in cli(*live).refusal()
    assert cli(*live, "--allow-stale").status == 0
    assert ARITHMETIC in header_in(tmp_path / "ga-results")["assemblies"]["stale"]
