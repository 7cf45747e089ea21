"""Imports go one way, and the docs name things that exist."""

import ast
import re
import shutil
import subprocess
import sys

import pytest
from sample_tools import PROJECT

from harness.moved import MOVED

PACKAGES = {"harness", "probes", "reference"}
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


# A room imports only rooms of the layers before its own.
LAYERS = ["system", "model", "checkout dotnet", "results", "run", "report", "dashboard", "publish"]
LAYERS += ["evidence nightly", "cli pytest_plugin", "__main__"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_by(package):
    return {name.partition(".")[0] for path in (PROJECT / package).rglob("*.py") for name in imports_of(path)}


def imports_between(package):
    """Each file, its folder or module in the package, and one that it imports."""
    for path in (PROJECT / package).rglob("*.py"):
        own = path.relative_to(PROJECT / package).parts[0].removesuffix(".py")
        for other in {name.split(".")[1] for name in imports_of(path) if name.startswith(f"{package}.")} - {
            own
        }:
            yield path.name, own, other


def test_the_harness_s_rooms_import_downwards():
    level = {room: height for height, rooms in enumerate(LAYERS) for room in rooms.split()}
    links = [link for link in imports_between("harness") if link[1] != "__init__"]
    assert [(file, own, other) for file, own, other in links if level[other] >= level[own]] == []
    assert len(list((PROJECT / "harness").glob("*.py"))) <= 10


def test_nothing_imports_a_topic(catalog):
    assert [link for link in imports_between("probes") if link[2] in catalog.topic_names] == []


def test_our_own_code_uses_no_old_module_name():
    used = {
        name
        for package in PACKAGES
        for path in (PROJECT / package).rglob("*.py")
        for name in imports_of(path)
    }
    assert {name for name in used if name in MOVED or name.rpartition(".")[0] in MOVED} == set()


def test_the_reference_needs_only_the_standard_library():
    assert imported_by("reference") - sys.stdlib_module_names == {"reference"}


def test_the_harness_knows_neither_probes_nor_music():
    assert imported_by("harness") & PACKAGES == {"harness"}


def test_probes_reach_dotnet_only_through_the_harness():
    assert not imported_by("probes") & {"clr", "pythonnet", "System", "music21"}


def test_listing_loads_nothing_heavy():
    program = (
        "import sys, harness.cli.main, harness.model.catalog\n"
        "harness.model.catalog.load_catalog().probes\n"
        "print(*{'pandas', 'git', 'clr', 'hypothesis', 'jinja2', 'rich'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=PROJECT, text=True).strip() == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_links_to_files_and_names_probes_that_exist(page, catalog):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    named = re.findall(rf"(?<![\w./])(?:{'|'.join(catalog.topic_names)})\.(?!md\b|py\b)[a-z_]+\b", text)
    if page.name not in ("writing-a-probe.md", "reference.md"):
        assert set(named) - catalog.probes.keys() == set()


def test_the_workflow_is_clean_under_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("needs actionlint")
    workflows = sorted((PROJECT / ".github" / "workflows").glob("*.yml"))
    done = subprocess.run(["actionlint", *workflows], cwd=PROJECT, capture_output=True, text=True)
    assert workflows and (done.returncode, done.stdout) == (0, "")
