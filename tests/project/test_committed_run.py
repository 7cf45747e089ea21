"""The committed baseline and reports, and that tampering with either side is noticed."""

import json
import shutil
import subprocess
import sys

import pytest
from sample_tools import PROJECT, cli

from harness.checkout.choice import GaChoice
from harness.model.answers import UNJUDGED
from harness.report.index import render_reports
from harness.results.comparing import compare
from harness.results.format import read_run
from harness.run.runner import RunSettings
from harness.run.selection import Selection
from harness.run.source import answer
from harness.system.locations import BASELINE


@pytest.fixture(scope="module")
def replayed(baseline, catalog):
    return answer(GaChoice(), Selection.named(catalog, []), baseline, RunSettings())


def test_the_baseline_is_a_whole_live_run_that_says_how_it_was_built(baseline):
    header = baseline.header
    assert (header.source, header.whole, header.shard) == ("live", True, None)
    assert header.assemblies["made_by"] and not header.is_stale
    assert [row.key for row in baseline.rows if row.edited] == []
    assert len(baseline.rows) >= 25_000 and BASELINE.stat().st_size <= 20_000_000


def test_a_released_run_is_judged_and_explained_as_a_newer_one(frozen_file, swept, catalog):
    frozen = read_run(frozen_file)
    run = answer(GaChoice(), Selection.named(catalog, []), frozen, RunSettings()).run
    assert run.by_key.keys() == frozen.by_key.keys()
    assert [row.key for row in run.rows if row.verdict is not swept.by_key[row.key].verdict] == []
    assert [row.key for row in run.rows if row.verdict in UNJUDGED or row.unexplained] == []
    assert [name for name, text in render_reports(run, catalog).items() if "No summary" in text] == []


def test_today_s_probes_judge_the_baseline_as_it_stands(baseline, replayed, catalog):
    assert replayed.unrecorded == []
    assert compare(baseline, replayed.run, catalog).describe_counts() == "no change"


def test_the_reports_are_not_stale(baseline, replayed, catalog):
    committed = {path.name: path.read_text(encoding="utf-8") for path in (PROJECT / "reports").glob("*.md")}
    fresh = render_reports(replayed.run, catalog, baseline=baseline)
    stale = [name for name in {*committed, *fresh} if committed.get(name) != fresh.get(name)]
    assert stale == [], "write them again: ga-conformance run --recorded --out reports"


@pytest.mark.parametrize(("case", "actual"), [("G7", "D7"), ("G7", "C#7"), ("G9", "A7")])
def test_changing_one_recorded_answer_names_the_case(frozen_file, tmp_path, case, actual):
    lines = frozen_file.read_text(encoding="utf-8").split("\n")
    (index,) = (
        i
        for i, line in enumerate(lines)
        if '"probe":"substitution.tritone"' in line and f'"input":"{case}"' in line
    )
    lines[index] = json.dumps(json.loads(lines[index]) | {"actual": actual})
    (tmp_path / "edited.jsonl").write_text("\n".join(lines), encoding="utf-8")
    result = cli(
        "run", "substitution", "--recorded", "--baseline", tmp_path / "edited.jsonl", "--out", tmp_path
    )
    assert result.status == 1 and "substitution.tritone" in result.out and f"  {case}: {actual}" in result.out


def test_changing_one_reference_rule_names_the_cases(frozen_file, tmp_path):
    for name in ("harness", "probes", "reference", "reports"):
        shutil.copytree(PROJECT / name, tmp_path / name)
    with (tmp_path / "reference" / "substitution.py").open("a", encoding="utf-8") as rules:
        rules.write("\ntritone_substitute = lambda chord: chord + Interval.parse('P4')\n")
    command = [sys.executable, "-m", "harness", "run", "substitution.tritone", "--recorded"]
    command += ["--baseline", frozen_file]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (
        done.returncode == 1
        and "from our probes or reference" in done.stdout
        and "  C9: (none) [wrong] -> (none) [wrong]; reference Gb7 -> F9" in done.stdout
    )
