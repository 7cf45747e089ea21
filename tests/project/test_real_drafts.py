"""The drafts of every finding: from the recording, and on real GA."""

import re
import shutil

import pytest
from draft_tools import shell_words
from sample_tools import cli, git

from harness.dotnet.worker import HostWorkers
from harness.model.judging import judge_outcome
from harness.model.probe import DIGEST
from harness.system.locations import BASELINE


def test_names_suit_a_file_and_titles_tell_findings_apart(catalog):
    findings = catalog.findings.values()
    assert [found.name for found in findings if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", found.name)] == []
    assert [found.title for found in findings if len(found.title) > 256 or "@" in found.title] == []
    assert len({found.title for found in findings}) == len(findings)


def test_the_recording_gives_a_draft_for_every_open_finding(baseline, catalog, tmp_path):
    assert cli("evidence", "--recorded", "--out", tmp_path).status == 0
    shown = {row.finding for row in baseline.rows if row.finding}
    open_ones = {name for name in shown if not catalog.finding(name).wont_fix}
    assert {path.stem for path in tmp_path.iterdir()} == open_ones


def test_recorded_drafts_give_questions_and_answers_in_words(swept_file, swept, tmp_path):
    shown = sorted({row.finding for row in swept.rows if row.finding})
    result = cli("evidence", *shown, "--recorded", "--baseline", swept_file, "--out", tmp_path)
    assert (result.status, result.err) == (0, "")
    inputs = [
        line for path in tmp_path.iterdir() for line in re.findall(r"(?m)^[-|] .*", path.read_text("utf-8"))
    ]
    assert [line for line in inputs if DIGEST.search(line)] == []
    assert "**Actual:** `C E G D`" in (tmp_path / "closure-extension-lacks-seventh.md").read_text("utf-8")
    assert set(re.findall(r" --label (\S+)", result.out)) == {"needs-triage"}


@pytest.fixture(scope="module")
def drafts(real_build, baseline, tmp_path_factory):
    """The recording gives the counts where it can, since asking every case again takes minutes."""
    run = ("--run", BASELINE) if baseline.header.commit == real_build.commit else ()
    result = cli("evidence", *run, "--jobs", 1, "--out", tmp_path_factory.mktemp("drafts"), "--json")
    assert result.status == 0 and result.json["drafts"], result.err
    return result.json["drafts"]


def test_every_source_link_leads_to_its_symbol(drafts, real_build):
    assert [draft["finding"] for draft in drafts if draft["source"]["status"] != "resolved"] == []
    for source in (draft["source"] for draft in drafts):
        lines = git(real_build.checkout, "grep", "-hnF", "-e", source["symbol"], "HEAD", "--", source["file"])
        numbers = [int(number) for number in re.findall(r"(?m)^(\d+):", lines)]
        assert all(any(first <= n <= last for n in numbers) for first, last in source["lines"]), source
        assert f"/blob/{real_build.commit}/" in source["url"]


def test_every_smallest_case_reproduces_in_other_workers_and_another_order(drafts, real_build, catalog):
    def reproduces(draft):
        _, _, name, *_, case = shell_words(draft["ask"])
        probe = catalog.probe(name)
        (outcome,) = workers.worker_for(probe).ask(probe, [case])
        row, smallest = judge_outcome(probe, case, outcome), draft["smallest"]
        return (row.input, row.actual, row.verdict) == (
            smallest["input"],
            smallest["actual"],
            smallest["verdict"],
        )

    with HostWorkers(catalog, real_build) as workers:
        assert [draft["finding"] for draft in reversed(drafts) if not reproduces(draft)] == []


@pytest.mark.parametrize("kind", [DIGEST.pattern, r"[^\x00-\x7f]", r"^-", r"\?"])
def test_an_awkward_ask_command_reproduces_in_a_fresh_process(drafts, tmp_path, kind):
    draft = next((draft for draft in drafts if re.search(kind, draft["smallest"]["input"])), drafts[0])
    _, verb, *arguments = shell_words(draft["ask"])
    asked = cli(verb, "--json", "--baseline", tmp_path / "none", *arguments).json
    assert asked["source"] == "live" and draft["smallest"].items() <= asked.items()


def test_most_findings_that_reach_a_user_have_a_test(drafts):
    assert (
        sum(bool(draft["test"]["code"]) for draft in drafts if draft["reach"] in ("chat", "MCP", "API"))
        >= 100
    )


def test_a_user_s_own_case_gets_a_draft_with_a_test(real_ga, tmp_path):
    own = ("--baseline", shutil.copy(BASELINE, tmp_path))
    cli("ask", "ChordInfoSkill", "What notes are in Dm7?", "D F# A C", "--out", tmp_path / "run", *own)
    cli("accept", tmp_path / "run", "--under", "mine", "--title", "Mine", "--cause", "A wrong fact.", *own)
    result = cli("evidence", "mine", "--out", tmp_path / "drafts", "--json", *own)
    (draft,) = result.json["drafts"]
    assert '"What notes are in Dm7?"' in draft["test"]["code"] and '"D F# A C"' in draft["test"]["code"]
    assert "is gone" not in result.err
