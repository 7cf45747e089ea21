"""Clone, build, run, diff, bisect and nightly, with the real SDK on a history of our own sample."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from sample_tools import ARITHMETIC, cli, commit, git, new_repository, rows_in

from harness.results.format import read_run
from harness.system.locations import cache_folder

BUILD = "dotnet build Counter -c Release --disable-build-servers"
STORY = {
    "notes": {"notes/one.txt": "1"},
    "move": {ARITHMETIC: ("namespace Sample.Counting;\n\npublic class", "namespace Moved;\n\npublic class")},
    "static": {ARITHMETIC: ("public int Twice", "public static int Twice")},
    "readme": {"README.md": "words"},
    "regression": {ARITHMETIC: ("=> number + number", "=> number == 5 ? 11 : number + number")},
    "more notes": {"notes/two.txt": "2"},
    "broken": {ARITHMETIC: ("Math.Abs(number);", "Math.Abs(number)")},
    "fix": {ARITHMETIC: ("Math.Abs(number)", "number;")},
    "examples": {ARITHMETIC: ('["1", "2"]', '["1", "5"]')},
    "last notes": {"notes/three.txt": "3"},
}


@pytest.fixture(scope="module")
def story(dotnet, tmp_path_factory):
    folder = new_repository(tmp_path_factory.mktemp("story") / "origin")
    git(folder, "config", "uploadpack.allowFilter", "true")
    commits = {"start": git(folder, "rev-parse", "HEAD")}
    return folder, commits | {name: commit(folder, name, edits) for name, edits in STORY.items()}


@pytest.fixture
def at(story, counter, monkeypatch):
    """The commits by name. The tests share one cache, as a user's runs do."""
    folder, commits = story
    monkeypatch.setenv("GA_CONFORMANCE_CACHE", str(folder.parent / "cache"))
    monkeypatch.setenv("GA_BUILD_COMMAND", BUILD)
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{folder.as_uri()}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "far://away")
    return commits


def remote(*arguments):
    return cli(*arguments, "--repo", "far://away")


def groups(result):
    return [(g["kind"], g["probe"], [case["input"] for case in g["cases"]]) for g in result["groups"]]


def test_a_moved_type_and_a_static_method_still_bind(at):
    result = remote("diff", at["start"], at["readme"])
    assert result.status == 0 and "no change" in result.out


def test_diff_sorts_changes_and_blames_their_commits(at):
    result = remote("diff", "baseline", "main", "--json")
    assert result.status == 1
    assert groups(result.json) == [
        ("regressed", "arithmetic.twice", ["5"]),
        ("new", "arithmetic.examples", ["5"]),
        ("gone", "arithmetic.examples", ["2"]),
        ("fixed", "arithmetic.square", ["-1", "-2"]),
    ]
    assert {group["origin"] for group in result.json["groups"]} == {"GA"}
    blamed = [
        group["blame"] for group in remote("diff", at["start"], "main", "--blame", "--json").json["groups"]
    ]
    assert [blamed[0][:8], blamed[1][:8], blamed[2][:8]] == [
        at[n][:8] for n in ("regression", "examples", "examples")
    ]
    assert blamed[3].startswith(f"one of 2 commits, {at['broken'][:8]} to {at['fix'][:8]}")


@pytest.mark.parametrize("output", ["text", "markdown", "json", "junit"])
def test_the_gate_is_the_same_in_every_format(at, output):
    only_a_fix = ["diff", at["regression"], at["fix"], "--format", output]
    assert remote(*only_a_fix).status == 1
    assert remote(*only_a_fix, "--fail-on", "regression").status == 0
    result = remote("diff", at["start"], at["fix"], "--format", output, "--fail-on", "regression")
    assert result.status == 1 and "twice" in result.out


def test_bisect_names_the_commit(at):
    found = remote("bisect", "arithmetic.twice", "5", "--good", at["start"], "--bad", "main", "--json")
    assert (found.status, found.json["commit"]) == (1, at["regression"])
    assert (found.json["commits"], found.json["content_changes"]) == (10, 6)
    assert (
        at["examples"][:8]
        in remote("bisect", "arithmetic.examples", "--good", at["fix"], "--bad", "main").out
    )


def test_bisect_gives_a_range_round_an_unbuildable_commit(at):
    found = remote("bisect", "arithmetic.square", "--good", at["start"], "--bad", "main", "--json").json
    assert (found["commit"], found["candidates"]) == (None, [at["broken"], at["fix"]])
    assert found["unbuildable"] == [at["broken"]]


def test_bisect_with_nothing_to_find(at):
    assert remote("bisect", "arithmetic.twice", "4", "--good", at["start"], "--bad", "main").status == 0
    assert (
        "not an ancestor"
        in remote("bisect", "arithmetic.twice", "--good", "main", "--bad", at["start"]).refusal()
    )


def test_a_failed_build_shows_the_compiler_s_error(at):
    result = remote("run", "--ref", at["broken"])
    assert result.status == 3 and "error CS1002" in result.err and "build.log" in result.err


def test_uncommitted_work_against_its_commit(at, story, tmp_path):
    git(tmp_path, "clone", story[0], "mine")
    source = tmp_path / "mine" / ARITHMETIC
    source.write_text(source.read_text().replace("Square", "Cube"))
    result = cli("diff", "HEAD", "mine", "--blame", "--fail-on", "regression")
    assert result.status == 1 and "(dirty)" in result.out
    assert "NO LONGER JUDGED: arithmetic.square, 8 cases\n  by uncommitted changes" in result.out
    assert cli("diff", "HEAD", "mine", "--json").json["builds"] == 0
    coverage = cli("coverage", "--ga", "mine", "--json")
    assert coverage.status == 1
    assert {point["name"]: point["status"] for point in coverage.json["entry_points"]} == {
        "Arithmetic.Cube": "uncovered",
        "Arithmetic.Twice": "probed",
        "Arithmetic.get_Examples": "left out",
    }


def test_nights(at, tmp_path, monkeypatch):
    out = tmp_path / "ga-results"
    assert remote("nightly", "--ref", at["readme"]).status == 0
    assert json.loads((out / "quality-snapshot.json").read_text())["oracle_status"] == "ok"

    bad = remote("nightly", "--ref", at["regression"])
    assert bad.status == 1 and len(bad.out.splitlines()) <= 10
    assert "REGRESSED: arithmetic.twice" in bad.out and f"by {at['regression'][:8]}" in bad.out
    assert at["regression"][:8] in (out / "summary.md").read_text()
    assert ElementTree.parse(out / "junit.xml").getroot().get("failures") == "1"
    assert (out / "index.html").exists()

    with monkeypatch.context() as patch:
        patch.setattr("harness.nightly.night.read_run", None)
        shutil.rmtree(out)
        quiet = remote("nightly", "--ref", at["more notes"], "--json")
    assert (quiet.status, quiet.json["builds"], quiet.json["cached"]) == (1, 0, True)
    assert quiet.json["since_last_night"]["counts"] == {} and quiet.json["baseline"]["regressed"]
    assert (
        read_run(out).header.commit == at["more notes"] and at["regression"][:8] in quiet.json["digest"][-1]
    )
    assert "REGRESSED" in (out / "summary.md").read_text() and (out / "arithmetic.md").exists()

    for kept in cache_folder().glob("nights/*/junit.xml"):
        kept.write_text("damaged")
    assert remote("nightly", "--ref", at["more notes"]).status == 1
    assert ElementTree.parse(out / "junit.xml").getroot().get("failures") == "1"
    assert cli("accept", out).status == remote("nightly", "--ref", at["more notes"]).status == 0

    history = (tmp_path / "ga-nightly" / "history.jsonl").read_text()
    assert [json.loads(line)["commit"] for line in history.splitlines()] == [
        at[name] for name in ("readme", "regression", "more notes")
    ]
    gates = [(night["regressions"] > 0, night["fails"]) for night in map(json.loads, history.splitlines())]
    assert gates == [(False, False), (True, True), (False, True)]
    assert remote("nightly", "--ref", at["broken"]).status == 3
    assert json.loads((out / "quality-snapshot.json").read_text())["degraded"] is True
    assert "CS1002" in (out / "summary.md").read_text()
    assert remote("nightly", "--ref", at["fix"], "--no-record").status == 0
    assert (tmp_path / "ga-nightly" / "history.jsonl").read_text() == history
    assert rows_in(tmp_path / "ga-nightly") != rows_in(out)


def test_a_night_without_a_build_command(at, monkeypatch, tmp_path):
    monkeypatch.setenv("GA_BUILD_COMMAND", "")
    assert "GA_BUILD_COMMAND" in remote("nightly").refusal()
    assert "GA_BUILD_COMMAND" in (tmp_path / "ga-results" / "summary.md").read_text()


def test_a_night_tells_of_findings_and_blames_only_what_it_can_afford(at, tmp_path):
    night = remote("nightly", "--ref", at["fix"], "--blame-minutes", 0, "--json").json
    assert night["digest"][0].endswith("1 regressed, 2 fixed")
    assert night["digest"][1] == "Findings: 1 fixed (square-keeps-sign)"
    assert [group["blame"] for group in night["since_last_night"]["groups"]] == [None, None]
    assert cli("run", "--replay", "ga-nightly", "--out", "again", "--json").json["count"] == 18


def test_a_night_that_is_stopped_while_it_blames_has_left_its_results(at, tmp_path, monkeypatch):
    def interrupt(*_):
        assert "REGRESSED" in (tmp_path / "ga-results" / "summary.md").read_text()
        raise KeyboardInterrupt

    monkeypatch.setattr("harness.nightly.night.blame", interrupt)
    assert remote("nightly", "--ref", at["regression"]).status == 3
    assert read_run(tmp_path / "ga-nightly").header.commit == at["regression"]


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_last_night_s_green_does_not_outlive_a_broken_night(at, tmp_path, monkeypatch, error):
    def fail(*_):
        raise error

    assert remote("nightly", "--ref", at["start"]).status == 0
    monkeypatch.setattr("harness.nightly.night.run_or_reuse", fail)
    assert remote("nightly", "--ref", at["regression"]).status == 3
    assert {path.name for path in (tmp_path / "ga-results").iterdir()} == {
        "summary.md",
        "quality-snapshot.json",
    }
    assert "no verdict" in (tmp_path / "ga-results" / "summary.md").read_text()


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("results.jsonl", lambda text: text[:300]),
        ("results.jsonl", lambda text: ""),
        ("results.jsonl", lambda text: text.replace('"verdict":"wrong"', '"verdict":"ok"')),
        ("history.jsonl", lambda text: text[:20]),
    ],
)
def test_a_damaged_state_is_set_aside(at, tmp_path, name, damage):
    remote("nightly", "--ref", at["start"])
    path = tmp_path / "ga-nightly" / name
    path.write_text(damaged := damage(path.read_text()))
    result = remote("nightly", "--ref", at["start"])
    assert result.status == 0 and f"It is now {name}.damaged" in result.err
    assert path.with_name(f"{name}.damaged").read_text() == damaged != path.read_text()


def test_a_night_passes_neither_on_a_part_nor_on_an_edited_baseline(at, counter):
    whole = counter.read_text()
    counter.write_text(whole.replace('"verdict":"ok"', '"verdict":"wrong"', 1))
    assert "EDITED BY HAND" in remote("nightly", "--ref", at["start"], "--no-record").out
    counter.unlink()
    remote("run", "arithmetic.square", "--ref", at["start"], "--out", "part")
    assert cli("accept", "part").status == 0
    for _ in ("the long way", "the quiet way"):
        result = remote("nightly", "--ref", at["start"])
        assert result.status == 1 and "NOT COMPARED: 10 cases" in result.out


def test_a_full_night_is_compared_with_the_night_before(at):
    assert remote("nightly", "--ref", at["start"], "--full").status == 0
    night = remote("nightly", "--ref", at["fix"], "--full", "--blame-minutes", 0, "--json").json
    assert night["since_last_night"]["counts"]["fixed"] == 3 and night["baseline"]["fixed"] == 2


def test_a_baseline_of_format_1_still_gates(at, counter):
    shutil.copy(Path(__file__).parent / "stored" / "results-1.jsonl", counter)
    assert remote("run", "--ref", at["start"]).status == 0
    assert remote("run", "--ref", at["regression"], "--fail-on", "regression").status == 1
