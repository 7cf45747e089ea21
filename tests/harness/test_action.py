"""The action for pull requests: its workflow is valid, and its step runs on the sample."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from sample_tools import ARITHMETIC, PROJECT, cli, commit, git, new_repository
from spelled_runs import PACKAGE, baseline_run, holds, run_with, stored

BUILD = "dotnet build Counter -c Release --disable-build-servers"
FILE = ".github/conformance-changes.txt"
needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def test_the_documented_workflow_is_clean_under_actionlint(tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("needs actionlint")
    page = (PROJECT / "docs" / "pull-requests.md").read_text(encoding="utf-8")
    workflow = re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1].replace(
        "OWNER/ga-conformance@COMMIT", "./"
    )
    git(tmp_path, "init")
    shutil.copy(PROJECT / "action.yml", tmp_path)
    (tmp_path / ".github" / "workflows").mkdir(parents=True)
    for text, status in ((workflow, 0), (workflow.replace("build-command:", "path:"), 1)):
        (tmp_path / ".github" / "workflows" / "check.yml").write_text(text)
        assert subprocess.run(["actionlint"], capture_output=True).returncode == status


@needs_bash
def test_the_step_gates_a_pull_request_and_honours_only_its_own_lines(counter, dotnet, tmp_path):
    action = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))
    script = 'ga-conformance() { "$PYTHON" -m harness "$@"; }\n' + action["runs"]["steps"][-1]["run"]
    origin, summary = new_repository(tmp_path / "origin"), tmp_path / "summary.md"

    def check(depth=2):
        shutil.rmtree(tmp_path / "clone", ignore_errors=True)
        git(tmp_path, "clone", "--depth", depth, origin.as_uri(), "clone")
        summary.write_text("")
        variables = {
            "BASE": "HEAD^1",
            "ACKNOWLEDGED": FILE,
            "FAIL_ON": "regression",
            "GA_BUILD_COMMAND": BUILD,
        }
        variables |= {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(summary)}
        variables |= {"PYTHON": sys.executable, "PYTHONPATH": str(PROJECT)}
        command = ["bash", "-eo", "pipefail", "-c", script]
        done = subprocess.run(
            command, cwd=tmp_path / "clone", env=os.environ | variables, capture_output=True
        )
        return done.returncode, summary.read_text() + done.stderr.decode()

    line = "arithmetic.twice 5: five is special\n"
    commit(
        origin, "Meant", {ARITHMETIC: ("=> number + number", "=> number == 5 ? 11 : 2 * number"), FILE: line}
    )
    status, text = check()
    assert status == 0 and "## No regression" in text and "five is special" in text
    assert check(depth=1) == (
        2,
        "The checkout lacks the base revision. Give actions/checkout a fetch-depth of 2.\n",
    )
    commit(origin, "Not meant", {ARITHMETIC: ("? 11", '? throw new Exception("five")')})
    status, text = check()
    assert status == 1 and "## Regressed: 1 case" in text


def test_the_summary_leads_with_the_verdict_and_a_line_for_each_cause():
    stored("old", baseline_run())
    stored("new", run_with(holds(C="C Eb G", C9="C E G Bb D")))
    arguments = ("diff", "old", "new", "--probes", PACKAGE, "--baseline", "old", "--fail-on", "regression")
    visible = cli(*arguments, "--format", "markdown").out.partition("<details>")[0]
    _, verdict, scope, worst, second = filter(None, visible.splitlines())
    assert verdict.startswith("## Regressed: 1 case") and "`ga-conformance diff old new`" in scope
    assert worst.startswith("- **REGRESSED**, 1 case, `Speller.Spell`. C: C E G")
    assert second == "- `no-seventh` is **partly fixed**: 1 now right, 2 still failing."

    for text, status in (
        ("chords.notes C9: meant", 1),
        ("# Why\nchords.notes C: meant", 0),
        ("chords.notes", 2),
    ):
        Path("meant.txt").write_text(text)
        assert cli(*arguments, "--acknowledged", "meant.txt").status == status


def test_an_unchanged_checkout_is_built_and_asked_once(counter, checkout, quick_build):
    result = cli("diff", "HEAD", checkout, "--build", quick_build, "--json")
    assert (result.status, result.json["builds"], result.json["compared"]) == (0, 1, 18)
