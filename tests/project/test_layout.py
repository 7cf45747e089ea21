"""Imports go one way, and the docs name things that exist."""

import ast
import re
import shutil
import subprocess
import sys

import pytest
from sample_tools import PROJECT

PACKAGES = {"harness", "probes", "reference"}
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def imported_by(package):
    modules = set()
    for path in (PROJECT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                modules.add(node.module)
    return {module.partition(".")[0] for module in modules}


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
