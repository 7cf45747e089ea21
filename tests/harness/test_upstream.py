"""What findings say of the upstream tracker, and of a file that moved."""

from dataclasses import replace
from pathlib import Path

import pytest
from sample_tools import cli, commit, git
from spelled_runs import CATALOG, PACKAGE, baseline_run

from harness.evidence.source import Sources
from harness.model.finding_files import read_findings, write_findings
from harness.model.findings import Aside, Inputs, Reach
from harness.model.triage import read_triage
from harness.results.format import write_run
from harness.system.errors import SetupError

HOME = "no-such-repository"
FINDING = CATALOG.finding("no-seventh")
CODE = "class Speller\n{\n    public string Spell(string chord) => chord;\n}\n"


@pytest.fixture
def tracker(isolated, tmp_path, monkeypatch):
    """The tracker's file, for a catalog in which no-seventh has the numbers 7, 8 and 9."""
    write_run(baseline_run(), tmp_path / "mine" / "results.jsonl")
    write_findings(tmp_path / "mine" / "findings.yaml", [replace(FINDING, also=(8, 9))])
    monkeypatch.setenv("GA_CONFORMANCE_PROBES", str(PACKAGE))
    monkeypatch.setenv("GA_CONFORMANCE_BASELINE", str(tmp_path / "mine" / "results.jsonl"))
    monkeypatch.setattr("harness.model.triage._folder", lambda _: tmp_path)
    path = tmp_path / "upstream.yaml"
    path.write_text("7: {kind: issue, state: closed}\n8: {kind: pull request, state: merged}\n")
    return path


def listed():
    return next(found for found in cli("list", "--json").json["findings"] if found["name"] == "no-seventh")


def test_the_listing_tells_kinds_and_states_apart_and_follows_an_edit(tracker):
    assert listed()["issue"] == 7
    assert [tuple(entry.values()) for entry in listed()["upstream"]] == [
        (7, f"{HOME}/issues/7", "issue", "closed"),
        (8, f"{HOME}/pull/8", "pull request", "merged"),
        (9, f"{HOME}/issues/9", "unknown", "unknown"),
    ]
    tracker.write_text("7: {kind: issue, state: open}")
    assert listed()["upstream"][0]["state"] == "open"


def test_reports_and_drafts_tell_them_apart(tracker):
    cli("run")
    for page in ("README.md", "chords.md"):
        assert f"[pull request 8]({HOME}/pull/8) (merged)" in Path("ga-results", page).read_text()
    (draft,) = cli("evidence", "no-seventh", "--json").json["drafts"]
    assert (draft["gh"], draft["reported"]) == (None, f"{HOME}/issues/7")
    text = Path(draft["file"]).read_text()
    assert "(issue 7, closed)" in text and "(issue or pull request 9, state unknown)" in text


def test_any_number_finds_a_finding_and_stops_a_duplicate(tracker):
    write_findings(tracker.parent / "mine" / "findings.yaml", [replace(FINDING, issue=None, also=(8, 9))])
    assert list(cli("verify", "--issue", 9, "--json").json["findings"]) == ["no-seventh"]
    assert cli("evidence", "no-seventh", "--json").json["drafts"][0]["gh"] is None


@pytest.mark.parametrize(
    "text",
    ["7: {kind: issue, state: merged}", "7: {kind: bug}", "x: {}", "7: open", "7: {colour: red}", "- 7"],
)
def test_a_bad_tracker_is_refused(tracker, text):
    tracker.write_text(text)
    with pytest.raises(SetupError, match=r"upstream\.yaml"):
        read_triage(CATALOG)


def test_every_field_survives_its_file(tmp_path):
    labels = {
        "reach": Reach.LIBRARY,
        "inputs": Inputs.RARE,
        "aside": Aside.TASTE,
        "theme": "a",
        "change": "b",
    }
    finding = replace(FINDING, also=(8, 9), through="A caller", **labels)
    write_findings(tmp_path / "a.yaml", [finding])
    assert read_findings(tmp_path / "a.yaml") == {finding.name: finding}


@pytest.mark.parametrize("field", ["reach: far", "inputs: [rare]", "also: 8", "also: [x]", "theme: 3"])
def test_a_bad_label_is_refused(tmp_path, field):
    write_findings(path := tmp_path / "a.yaml", [FINDING])
    path.write_text(f"{path.read_text()}  {field}\n")
    with pytest.raises(SetupError, match=f"its {field.partition(':')[0]} "):
        read_findings(path)


@pytest.fixture
def clone(tmp_path):
    git(tmp_path, "init", "-b", "main")
    commit(tmp_path, "Start", {"Speller.cs": CODE})
    return tmp_path


def link(clone):
    return Sources(HOME, git(clone, "rev-parse", "HEAD"), clone).link(FINDING)


def test_a_link_follows_renames(clone):
    for old, new in (("Speller.cs", "Namer.cs"), ("Namer.cs", "Chord names.cs")):
        git(clone, "mv", old, new)
        commit(clone, "Rename")
    commit(clone, "A namesake", {"other/Speller.cs": CODE})
    assert (link(clone).status, link(clone).moved_to) == ("resolved", "Chord names.cs")
    assert link(clone).line_urls[0].endswith("/Chord%20names.cs#L3")


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"a/Speller.cs": CODE, "b/Speller.cs": "class Speller;"}, "a/Speller.cs"),
        ({"a/Speller.cs": CODE, "b/Speller.cs": CODE}, None),
        ({"a/Speller.cs": "// Spell was here."}, None),
    ],
)
def test_a_link_finds_the_one_namesake_that_has_the_symbol(clone, files, found):
    git(clone, "rm", "Speller.cs")
    commit(clone, "Remove")
    commit(clone, "Write again", files)
    assert (link(clone).status, link(clone).moved_to) == ("resolved" if found else "file is gone", found)
