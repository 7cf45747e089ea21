"""Mutation testing of the reference and the judging code: python tests/mutation.py functions|tables

Needs the `mutation` extra. It works on a copy under mutants/, prints every survivor, and exits 1 if fewer
than 90% of the mutants are killed. docs/sensitivity.md has the method; pyproject.toml the files and tests.
"""

import argparse
import ast
import difflib
import importlib.util
import io
import multiprocessing
import os
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from libcst import FunctionDef
from mutmut.configuration import config
from mutmut.mutation.data import SourceFileMutationData
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.mutation.file_mutation import create_mutations
from mutmut.stats import status_by_exit_code

PROJECT = Path(__file__).resolve().parents[1]
COPIED = ("reference", "harness", "probes", "tests", "docs")
TARGET = 0.9
KILLED = ("killed", "timeout")
SECONDS_PER_TABLE_MUTANT = 300
# mutmut mutates a function under one of these, and under no other decorator.
KNOWN_DECORATORS = (["classmethod"], ["staticmethod"])


class Undecorate(ast.NodeTransformer):
    """Writes `@property def f` as `def f` and `f = property(f)`, which means the same."""

    def visit_FunctionDef(self, function):
        decorators = [ast.unparse(decorator) for decorator in function.decorator_list]
        if decorators in KNOWN_DECORATORS:
            return function
        function.decorator_list = []
        calls = [f"{function.name} = {decorator}({function.name})" for decorator in reversed(decorators)]
        return [function, *ast.parse("\n".join(calls)).body]


def enter_copy(folder):
    """Brings the copy up to date. mutmut's own results stay, so that it tries only what changed."""
    for name in COPIED:
        shutil.rmtree(folder / name, ignore_errors=True)
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy2(PROJECT / "pyproject.toml", folder)
    os.chdir(folder)
    paths = (path for root in config().source_paths for path in root.rglob("*.py"))
    return sorted(path for path in paths if config().should_mutate(path))


def changed_lines(diff):
    return [line for line in diff if line.startswith(("-", "+")) and not line.startswith(("---", "+++"))]


def function_mutants(paths, options):
    """Each mutant of a function's body, with its status and, unless a test failed, its lines."""
    for path in paths:
        tree = Undecorate().visit(ast.parse(path.read_text(encoding="utf-8")))
        path.write_text(ast.unparse(tree) + "\n", encoding="utf-8")
        shutil.copystat(PROJECT / path, path)
    command = [sys.executable, "-c", "from mutmut.__main__ import cli; cli()"]
    subprocess.run([*command, "run", "--max-children", str(options.jobs)], stdout=sys.stderr, check=True)
    for path in paths:
        results = SourceFileMutationData(path=path)
        results.load()
        for name, exit_code in results.exit_code_by_key.items():
            status = status_by_exit_code[exit_code]
            diff = "" if status == "killed" else get_diff_for_mutant(name, path=path)
            yield path, name, status, changed_lines(diff.splitlines())


def tests_for(path):
    """The selected test files, first those that import this module: they are the likeliest to fail."""
    selected = map(Path, config().pytest_add_cli_args_test_selection)
    files = sorted(file for entry in selected for file in list(entry.glob("test_*.py")) or [entry])
    imports = re.compile(rf"^from .*\b{path.stem}\b", re.MULTILINE)
    # Importing music21 takes longer than most mutants live, and its tests are not selected.
    files = [file for file in files if "music21" not in file.name]
    return sorted(files, key=lambda file: not imports.search(file.read_text(encoding="utf-8")))


def run_tests(files):
    sys.stdout = sys.stderr = io.StringIO()
    sys.exit(pytest.main(["-x", *map(str, files), *config().pytest_add_cli_args]))


def status_with(path, source):
    """What the tests make of this source for the module. A fork spares importing pytest each time."""
    original = path.read_bytes()
    path.write_text(source, encoding="utf-8")
    # Python would take two sources of one size, written within a second, for the same.
    Path(importlib.util.cache_from_source(path)).unlink(missing_ok=True)
    child = multiprocessing.get_context("fork").Process(target=run_tests, args=[tests_for(path)])
    child.start()
    child.join(SECONDS_PER_TABLE_MUTANT)
    status = {0: "survived", None: "timeout"}.get(child.exitcode, "killed")
    child.kill()
    path.write_bytes(original)
    Path(importlib.util.cache_from_source(path)).unlink(missing_ok=True)
    return status


def table_mutants(paths, options):
    """A seeded sample of the mutants outside functions, which mutmut can make but cannot run."""
    mutants = []
    for path in paths:
        module, mutations, *_ = create_mutations(str(path), path.read_text(encoding="utf-8"))
        outside = [m for m in mutations if not isinstance(m.contained_by_top_level_function, FunctionDef)]
        mutants += [(path, module, mutation) for mutation in outside]
    sample = random.Random(options.seed).sample(mutants, min(options.sample, len(mutants)))
    print(f"Trying {len(sample):,} of {len(mutants):,} mutants.", flush=True)
    if status_with(paths[0], paths[0].read_text(encoding="utf-8")) != "survived":
        sys.exit("The tests fail without any mutant.")
    for path, module, mutation in sample:
        mutated = module.deep_replace(mutation.original_node, mutation.mutated_node).code
        lines = changed_lines(difflib.unified_diff(module.code.splitlines(), mutated.splitlines()))
        yield path, f"{path}:{mutation.source_span.start_line}", status_with(path, mutated), lines


def report(mutants):
    tried, killed, statuses = Counter(), Counter(), Counter()
    for path, name, status, lines in mutants:
        tried[path] += 1
        killed[path] += status in KILLED
        statuses[status] += 1
        if status != "killed":
            print(f"{status}: {name}", *lines, sep="\n    ", flush=True)
    for path in sorted(tried):
        print(f"{killed[path]:5} of {tried[path]:5}  {path}")
    share = killed.total() / tried.total()
    print(f"{killed.total():5} of {tried.total():5}  {share:.1%} killed: {dict(statuses)}")
    return share


def main():
    parts = {"functions": function_mutants, "tables": table_mutants}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes, for functions")
    parser.add_argument("--sample", type=int, default=100, help="how many mutants of tables to try")
    parser.add_argument("--seed", type=int, default=1, help="which sample")
    options = parser.parse_args()
    paths = enter_copy(PROJECT / "mutants" / options.part)
    return report(parts[options.part](paths, options)) < TARGET


if __name__ == "__main__":
    sys.exit(main())
