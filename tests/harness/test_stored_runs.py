"""diff, run --replay, verify and accept on stored runs: what was not checked never passes."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from sample_tools import PROJECT, cli, rows_in
from spelled_runs import CATALOG, NOTES, PACKAGE, TODAY, baseline_run, holds, raw_run, run_with, stored

from harness.model.judging import Outcome
from harness.results.format import Run, read_run, write_run
from harness.run.selection import Selection

FIXED = holds(C9="C E G Bb D", G9="G B D F A", C9b5="C E Gb Bb D")


@pytest.fixture(autouse=True)
def baseline_file(isolated, tmp_path, monkeypatch):
    path = tmp_path / "mine" / "results.jsonl"
    write_run(baseline_run(), path)
    monkeypatch.setenv("GA_CONFORMANCE_PROBES", str(PACKAGE))
    monkeypatch.setenv("GA_CONFORMANCE_BASELINE", str(path))
    return path


def test_kept_replies_are_read_again_by_today_s_adapters(monkeypatch, tmp_path):
    stored("night", run_with({"C": TODAY["C"].replace("holds", "has")}))
    unread = cli("run", "--replay", "night")
    assert unread.status == 1 and "1 no longer judged" in unread.out and "C has C E G" in unread.out
    mended = property(lambda self: self.text.fact(r"(?:holds|has) ([A-G][^.]*)\.").split())
    monkeypatch.setattr("spelling_probes.ga.Speller.notes", mended)
    result = cli("run", "--replay", "night", "--json")
    assert (result.status, result.json["source"], result.json["changes"]["reworded"]) == (0, "recorded", 1)
    assert "That run is recorded" in cli("accept", "ga-results").refusal()
    assert "overwrite the live run" in cli("run", "--replay", "night", "--out", "night").refusal()


def test_a_kept_reply_does_not_answer_another_question(monkeypatch):
    stored("night", run_with({}))
    monkeypatch.setattr(type(CATALOG.probe(NOTES)), "wording", "Spell {}")
    result = cli("run", "--replay", "night", "--json")
    assert result.status == 1 and len(result.json["unrecorded"]) == 5


def test_replies_that_are_missing_cut_or_of_another_run(baseline_file):
    assert "Only a live run keeps" in cli("run", "--replay", baseline_file).refusal()
    one, other = (
        Path(stored(name, run_with(r))) / "replies.jsonl.gz" for name, r in (("a", {}), ("b", FIXED))
    )
    assert b"G9 holds G B D A." in gzip.decompress(one.read_bytes())
    shutil.copy(other, one)
    assert "belongs to another run" in cli("run", "--replay", "a").refusal()
    other.write_bytes(other.read_bytes()[:-30])
    assert "damaged" in cli("run", "--replay", "b").refusal()


def without_first_row(text):
    header, _, *rest = text.split("\n")
    return re.sub(r'"count":(\d+)', lambda m: f'"count":{int(m[1]) - 1}', "\n".join([header, *rest]))


@pytest.mark.parametrize(
    ("edit", "status"),
    [
        (lambda text: text.replace('"verdict":"wrong"', '"verdict":"ok"', 1), 1),
        (lambda text: text.replace('"finding":"no-seventh"', '"finding":"all-on-c"', 1), 1),
        (lambda text: text.replace('"expected":"C major"', '"expected":"A minor"'), 1),
        (without_first_row, 2),
        (lambda text: text.split("\n")[0] + '\n{"count":0}\n', 2),
        (lambda text: text.replace('"whole":true', '"whole":false'), 2),
    ],
)
def test_an_edited_run_gets_through_neither_diff_nor_accept(baseline_file, edit, status):
    before = baseline_file.read_text()
    Path("edited.jsonl").write_text(edit(before))
    for sides in (("baseline", "edited.jsonl"), ("edited.jsonl", "baseline")):
        result = cli("diff", *sides, "--fail-on", "regression")
        assert result.status == status and "edited" in (result.out + result.err).lower()
    assert "edited" in cli("accept", "edited.jsonl").refusal()
    assert baseline_file.read_text() == before


def test_a_well_sealed_run_that_is_empty_short_or_misjudged_is_refused():
    run = baseline_run()
    write_run(Run(run.header, []), Path("empty.jsonl"))
    assert "holds no case" in cli("accept", "empty.jsonl").refusal()
    for sides in (("baseline", "empty.jsonl"), ("empty.jsonl", "baseline"), ("empty.jsonl", "empty.jsonl")):
        assert "nothing to compare" in cli("diff", *sides, "--fail-on", "regression").refusal()
    write_run(Run(run.header, [row for row in run.rows if row.input != "G9"]), Path("short.jsonl"))
    assert "lacks chords.notes 'G9'" in cli("accept", "short.jsonl").refusal()
    assert cli("diff", "baseline", "short.jsonl", "--fail-on", "regression").status == 1
    write_run(Run(run.header, [replace(row, verdict="ok") for row in run.rows]), Path("kind.jsonl"))
    assert "otherwise than we do" in cli("accept", "kind.jsonl").refusal()
    assert "EDITED BY HAND" in cli("diff", "baseline", "kind.jsonl", "--fail-on", "regression").out


def test_a_baseline_of_one_probe_does_not_pass_the_others(baseline_file):
    stored("whole", run_with({}))
    write_run(Selection.named(CATALOG, ["sums.step"]).restricted(baseline_run()), baseline_file)
    for command in (("diff", "baseline", "whole"), ("run", "--replay", "whole")):
        result = cli(*command, "--fail-on", "regression")
        assert result.status == 1 and "NOT COMPARED: 10 cases only on the new side" in result.out
    assert "not compared" in cli("diff", "baseline", "whole", "--format", "junit").out
    assert "NOT COMPARED" in cli("diff", "baseline", "whole", "--format", "markdown").out
    part = cli("diff", "whole", "baseline")
    assert part.status == 0 and "Not compared: 10 cases only on the old side" in part.out


def test_two_shards_have_nothing_to_compare():
    run = baseline_run()
    for index in (1, 2):
        write_run(
            Run(replace(run.header, shard=f"{index}/2"), run.rows[index - 1 :: 2]), Path(f"{index}.jsonl")
        )
    assert "nothing to compare" in cli("diff", "1.jsonl", "2.jsonl").refusal()


def test_two_sides_that_cannot_be_read_do_not_agree():
    stored("night", run_with({"C9": "Something else."}))
    result = cli("diff", "night", "night", "--fail-on", "regression")
    assert result.status == 1 and "1 case unreadable on both sides" in result.out
    stored("older", run_with({"C9": Outcome("absent")}))
    result = cli("diff", "older", "older")
    assert result.status == 0 and "1 case absent on both sides" in result.out


def test_a_stale_run_says_so_in_every_format_and_is_not_accepted():
    stored("stale", run_with({}, assemblies={"stale": "They are older than a.cs."}))
    for output in ("text", "markdown", "json", "junit"):
        assert "stale" in cli("diff", "baseline", "stale", "--format", output).out.lower()
    cli("run", "--replay", "stale", "--html")
    for name in ("README.md", "chords.md", "index.html", "badge.json"):
        assert "stale" in Path("ga-results", name).read_text().lower()
    assert "older than a.cs" in cli("accept", "stale").refusal()


def test_diff_of_one_finding():
    stored("new", run_with(FIXED | holds(C="C Eb G")))
    result = cli("diff", "baseline", "new", "--finding", "no-seventh", "--json")
    assert (result.json["counts"], result.json["findings"]["no-seventh"]["status"]) == (
        {"regressed": 1, "fixed": 3},
        "fixed",
    )
    assert not any(name.startswith("sums.") for name in result.json["new"]["probes"])
    assert "Did you mean no-seventh?" in cli("diff", "baseline", "new", "--finding", "no-sevent").refusal()


def test_evidence_does_not_call_a_finding_fixed_whose_cases_fail():
    stored("new", run_with(FIXED | holds(G9="C E G")))
    result = cli("evidence", "no-seventh", "--run", "new", "--json")
    assert result.json["without_draft"] == {"no-seventh": "partly fixed: 2 now right, 1 still failing"}
    stored("new", run_with(FIXED | holds(C9b5="C E G Bb D")))
    (draft,) = cli("evidence", "no-seventh", "--run", "new", "--json").json["drafts"]
    assert "**State:** partly fixed; 2 now right, 1 still failing" in Path(draft["file"]).read_text()


def test_unexplained_rows_are_filed_without_python(baseline_file):
    stored("night", raw_run(holds(C="C Eb G", C7alt="C D")))
    assert "2 failing cases with no known cause" in cli("accept", "night").out
    assert "A new one needs --title" in cli("accept", "--under", "minor-third").refusal()
    fields = ("--title", "A <b>third</b> is minor", "--cause", "See `Third`: [x](y)", "--file", "Speller.cs")
    assert cli("accept", "--under", "minor-third", "--case", "C", *fields).status == 0
    assert cli("accept", "--under", "no-seventh", "--probe", NOTES).status == 0
    assert "no unexplained row" in cli("accept", "--under", "no-seventh", "--probe", NOTES).refusal()
    assert "minor-third" in baseline_file.with_name("findings.yaml").read_text()

    assert cli("run", "--replay", "night").status == cli("accept", "night").status == 0
    for folder in (Path("ga-results"), baseline_file.parent):
        findings = {row["input"]: row["finding"] for row in rows_in(folder) if row["probe"] == NOTES}
        assert (findings["C"], findings["C7alt"]) == ("minor-third", "no-seventh")
    report = Path("ga-results/chords.md").read_text()
    assert r"A \<b>third" in report and r"See `Third`: \[x\](y)" in report


def test_a_finding_that_will_not_be_fixed(baseline_file):
    assert "go together" in cli("accept", "--wont-fix", "no-seventh").refusal()
    assert cli("accept", "--wont-fix", "no-seventh", "--reason", "It is: so.", "--dry-run").status == 0
    assert not baseline_file.with_name("findings.yaml").exists()
    assert (
        cli("accept", "--wont-fix", "no-seventh", "--reason", "It is: so.").status == cli("run").status == 0
    )
    assert "won't fix: It is: so." in Path("ga-results/README.md").read_text()
    assert cli("evidence", "--json").json["without_draft"]["no-seventh"] == "won't fix: It is: so."
    assert {f["name"]: f["wont_fix"] for f in cli("list", "--json").json["findings"]}[
        "no-seventh"
    ] == "It is: so."


@pytest.mark.parametrize(
    "text", ["a: [", "- a", "a: 1", "a: {title: T}", "a: {title: T, cause: C, file: F, symbol: S}"]
)
def test_a_damaged_findings_file_is_named(baseline_file, text):
    baseline_file.with_name("findings.yaml").write_text(text)
    assert "findings.yaml" in cli("run").refusal()


def test_the_pin_moves_with_one_s_own_baseline(baseline_file):
    stored("night", run_with(FIXED))
    assert cli("accept", "night", "--pin").status == 0
    assert baseline_file.with_name("ga-pin.txt").read_text() == "b" * 40 + "\n"
    assert {check["check"]: check["detail"] for check in cli("doctor", "--json").json["checks"]}[
        "pin"
    ] == "b" * 40
    stored("dirty", run_with({}, dirty=True))
    assert "--pin needs" in cli("accept", "dirty", "--pin").refusal()
    assert not read_run(baseline_file).header.dirty


def test_no_output_outlives_its_run(monkeypatch):
    assert cli("run", "--html").status == 0
    Path("ga-results/notes.md").write_text("my own")

    def interrupt(*_):
        raise KeyboardInterrupt

    assert cli("run", "no-such-topic").status == 2 and Path("ga-results/badge.json").exists()
    monkeypatch.setattr("harness.run.source.replay", interrupt)
    assert cli("run").status == 3
    assert [path.name for path in Path("ga-results").iterdir()] == ["notes.md"]


def test_the_code_s_text_is_no_command_for_a_ci_runner():
    stored("night", run_with({"C": "::warning::one\n##[warning]two \uffff"}))
    for output in ("text", "markdown", "json", "junit"):
        out = cli("diff", "baseline", "night", "--format", output).out
        assert "two" in out and not re.search(r"(?m)^\s*::|##\[|&#65535", out)
    assert "##[warning]" in json.dumps(cli("diff", "baseline", "night", "--json").json)


def test_a_probe_s_digest_covers_all_that_it_imports(tmp_path):
    shutil.copytree(PROJECT / "reference", tmp_path / "reference")
    package = shutil.copytree(PACKAGE, tmp_path / "spelling_probes")
    program = (
        "import sys, json, pathlib; sys.path.append(sys.argv[1]);"
        "from harness.model.catalog import load_catalog; from harness.run.selection import Selection;"
        "catalog = load_catalog(pathlib.Path('spelling_probes'));"
        "print(json.dumps(Selection.named(catalog, []).scope()['probes']))"
    )

    def topics_changed_by(path):
        def digests():
            return json.loads(subprocess.check_output([sys.executable, "-c", program, PROJECT]))

        before = digests()
        path.write_text(path.read_text() + "\n# An edit.\n")
        return {name.partition(".")[0] for name, digest in digests().items() if digest != before[name]}

    assert topics_changed_by(tmp_path / "reference" / "notes.py") == {"chords"}
    assert topics_changed_by(package / "ga" / "__init__.py") == {"chords", "sums"}
    assert topics_changed_by(package / "sums.py") == {"sums"}
