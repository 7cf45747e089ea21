"""Clone, build, run, diff, bisect and nightly, with the real SDK on a history of our own sample."""

import json
import shutil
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
        ("fixed", "arithmetic.square", ["-1", "-2"]),
        ("gone", "arithmetic.examples", ["2"]),
    ]
    assert {group["origin"] for group in result.json["groups"]} == {"GA"}
    blamed = [
        group["blame"] for group in remote("diff", at["start"], "main", "--blame", "--json").json["groups"]
    ]
    assert [blamed[0][:8], blamed[1][:8], blamed[3][:8]] == [
        at[n][:8] for n in ("regression", "examples", "examples")
    ]
    assert blamed[2].startswith(f"one of 2 commits, {at['broken'][:8]} to {at['fix'][:8]}")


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
