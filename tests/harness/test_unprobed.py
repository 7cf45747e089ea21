"""Which methods ran, and what a change touches that none did, with the real SDK on our sample."""

import pytest
from sample_tools import ARITHMETIC, cli, commit, git, new_repository

BUILD = "dotnet build Counter --disable-build-servers"
MORE = """
    public int Half(int number) =>
        number / 2;

    public long Twice(long number, long unused) => 2 * number;

    public override bool Equals(object? other) => other is Arithmetic;
}

public class Spare
{
    public int Zero() => 0;
}
"""


@pytest.fixture(scope="module")
def history(dotnet, tmp_path_factory):
    folder = new_repository(tmp_path_factory.mktemp("unprobed") / "origin")
    start = git(folder, "rev-parse", "HEAD")
    edit = ('["1", "2"];\n}\n', f'["1", "2"];\n{MORE}')
    return folder, start, commit(folder, "More", {ARITHMETIC: edit})


@pytest.fixture
def story(history, counter, monkeypatch):
    monkeypatch.setenv("GA_CONFORMANCE_CACHE", str(history[0].parent / "cache"))
    monkeypatch.setenv("GA_BUILD_COMMAND", BUILD)
    return history


def test_coverage_lists_by_class_the_methods_that_ran(story):
    folder, _, more = story
    found = cli("coverage", "--methods", "--repo", folder, "--ref", more, "--json").json["classes"]
    assert [(c["name"], c["reason"], c["ran"], c["not_run"]) for c in found] == [
        ("Sample.Counting.Arithmetic", None, ["Square", "Twice", "get_Examples"], ["Half", "Twice"]),
        ("Sample.Counting.Spare", "only for tests", [], ["Zero"]),
        ("Sample.Counting.Teller", None, [], ["Tell"]),
    ]
    one = cli("coverage", "arithmetic.square", "--methods", "--repo", folder, "--ref", more)
    assert "1 of 6 (16.7%) music methods ran" in one.out


def test_methods_need_a_live_run(counter):
    assert "needs --ga or --ref" in cli("coverage", "--methods").refusal()


def test_diff_names_a_new_entry_point_and_changed_lines_that_no_probe_runs(story):
    folder, start, more = story
    for _ in ("asked", "from the cache"):
        result = cli("diff", start, more, "--repo", folder)
        assert result.status == 0 and "no change" in result.out
        assert "No probe asks 2 new entry points: Arithmetic.Equals, Arithmetic.Half" in result.out
        assert "No probe runs 4 changed lines: Arithmetic.cs:13" in result.out


def test_diff_is_silent_on_lines_that_a_probe_runs(story, tmp_path):
    git(tmp_path, "clone", story[0], "mine")
    source = tmp_path / "mine" / ARITHMETIC
    source.write_text(source.read_text().replace("number + number", "2 * number").replace("/ 2", "/ 3"))
    result = cli("diff", "HEAD", tmp_path / "mine", "--json").json
    assert result["unprobed"] == {"entry_points": [], "lines": {ARITHMETIC: [13]}}
    part = cli("diff", "HEAD", tmp_path / "mine", "--json", "--probe", "arithmetic.square").json
    assert part["unprobed"] == {"entry_points": [], "lines": {}}
