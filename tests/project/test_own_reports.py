"""A bug report in its own words, from the command line."""

import shutil

import pytest
from sample_tools import cli, rows_in

from harness.run.case_file import read_case_file
from harness.system.locations import BASELINE

# No revision of GA will give this answer.
FALSE_REPORT = "ChordInfoSkill: What notes are in Cmaj7? => C Eb G B"


@pytest.mark.parametrize(
    "line",
    [
        'ModesSkill, "E mixolydian", E F# G# A B C# D',
        'ModesSkill "E mixolydian" => E F# G# A B C# D',
        "ModesSkill: E mixolydian => E F# G# A B C# D",
    ],
)
@pytest.mark.parametrize("first", ["substitution.tritone G7", "substitution.tritone,G7"])
def test_a_report_is_a_line_among_other_cases(catalog, tmp_path, first, line):
    (tmp_path / "cases").write_text(f"{first}\n{line}\n")
    assert [(case.probe, case.input) for case in read_case_file(tmp_path / "cases", catalog)] == [
        ("substitution.tritone", "G7"),
        ("reported.skill", "ModesSkill: E mixolydian => E F# G# A B C# D"),
    ]


def test_a_mistyped_skill_gets_a_suggestion():
    assert "Did you mean ModesSkill?" in cli("ask", "ModeSkill", "E mixolydian", "--recorded").refusal()


@pytest.mark.parametrize(
    ("typed", "probe"),
    [("G7", "substitution.tritone"), ("Eb major", "keys."), ("x32010", "fretboard.span_tool")],
)
def test_one_input_is_put_to_every_probe_that_can_ask_it(frozen_file, typed, probe):
    probes = [
        row["probe"]
        for row in cli("ask", typed, "--recorded", "--baseline", frozen_file, "--json").json["rows"]
    ]
    assert len(probes) > 3 and any(name.startswith(probe) for name in probes)


def test_the_list_can_be_searched():
    found = cli("list", "tritone").out
    assert "substitution.tritone" in found and "fretboard." not in found


def test_an_accepted_report_is_asked_again_drafted_and_forgotten(real_ga, tmp_path):
    shutil.copy(BASELINE, tmp_path / "baseline.jsonl")
    own = ("--baseline", tmp_path / "baseline.jsonl")

    def verdicts():
        cli("run", "reported.skill", "--out", tmp_path / "run", *own)
        return {row["input"]: (row["verdict"], row["finding"]) for row in rows_in(tmp_path / "run")}

    assert cli("ask", FALSE_REPORT, "--out", tmp_path / "asked", *own).status == 1
    assert cli("accept", tmp_path / "asked", "--under", "mine", "--title", "A report", *own).status == 0
    assert verdicts()[FALSE_REPORT] == ("wrong", "mine")
    assert cli("evidence", "mine", "--out", tmp_path / "drafts", *own).status == 0
    assert "What notes are in Cmaj7?" in (tmp_path / "drafts" / "mine.md").read_text("utf-8")
    assert cli("accept", "--forget", FALSE_REPORT, *own).status == 0
    assert FALSE_REPORT not in verdicts()
