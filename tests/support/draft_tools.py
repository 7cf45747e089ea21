"""Reading an issue draft as a shell and as a compiler would."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

_PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <Nullable>enable</Nullable>
    <NuGetAudit>false</NuGetAudit>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
  </PropertyGroup>
  <ItemGroup>
    <FrameworkReference Include="Microsoft.AspNetCore.App" />
    <Reference Include="sample/*.dll" />
  </ItemGroup>
</Project>"""


def shell_words(line):
    if not (bash := shutil.which("bash")):
        pytest.skip("needs bash")
    printed = subprocess.run([bash, "-c", f"printf '%s\\0' {line}"], capture_output=True, check=True).stdout
    return printed.decode().split("\0")[:-1]


def outcomes_today(code):
    """What the test says of its own rows."""
    marks = re.findall(r"\[Test(?:Case)?\(.*", code)
    return ["passed" if mark.endswith("// Passes already.") else "AssertionException" for mark in marks]


def run_tests(dotnet, sample, codes, folder):
    """Compiles the tests against a built sample. Gives fixture -> for each row `passed`, or the exception."""
    (folder / "sample").mkdir(parents=True)
    for host in ("Counter", "Workbench"):
        for assembly in (sample / host / "bin").glob("*/*/*.dll"):
            shutil.copy(assembly, folder / "sample")
    shutil.copy(sample / "nuget.config", folder)
    shutil.copy(Path(__file__).with_name("nunit_stand_in.cs"), folder)
    (folder / "Drafts.csproj").write_text(_PROJECT)
    for index, code in enumerate(codes):
        (folder / f"test{index}.cs").write_text(code, encoding="utf-8")
    for command in (["build", "--disable-build-servers", "-o", "out"], ["out/Drafts.dll"]):
        done = subprocess.run([dotnet.root / "dotnet", *command], cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    return {name: rows for name, *rows in map(str.split, done.stdout.splitlines())}
