"""The drafts of every finding: from the recording, and on real GA."""

import re

import pytest
from draft_tools import shell_words
from sample_tools import cli, git


def test_names_suit_a_file_and_titles_tell_findings_apart(catalog):
    findings = catalog.findings.values()
    assert [found.name for found in findings if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", found.name)] == []
    assert [found.title for found in findings if len(found.title) > 256 or "@" in found.title] == []
    assert len({found.title for found in findings}) == len(findings)


def test_the_recording_gives_a_draft_for_every_open_finding(baseline, tmp_path):
    result = cli("evidence", "--recorded", "--out", tmp_path)
    assert (result.status, result.err) == (0, "")
    assert {path.stem for path in tmp_path.iterdir()} == {row.finding for row in baseline.rows} - {None}
    assert set(re.findall(r" --label (\S+)", result.out)) == {"needs-triage"}


@pytest.fixture(scope="module")
def drafts(real_ga, tmp_path_factory):
    result = cli("evidence", "--jobs", 1, "--out", tmp_path_factory.mktemp("drafts"), "--json")
    assert result.status == 0 and result.json["drafts"], result.err
    return result.json["drafts"]


def test_every_source_link_leads_to_its_symbol(drafts, real_build):
    assert [draft["finding"] for draft in drafts if draft["source"]["status"] != "resolved"] == []
    for source in (draft["source"] for draft in drafts):
        lines = git(real_build.checkout, "grep", "-hnF", "-e", source["symbol"], "HEAD", "--", source["file"])
        numbers = [int(number) for number in re.findall(r"(?m)^(\d+):", lines)]
        assert all(any(first <= n <= last for n in numbers) for first, last in source["lines"]), source
        assert f"/blob/{real_build.commit}/" in source["url"]


def test_every_ask_command_reproduces_in_a_fresh_process(drafts, tmp_path):
    def reproduces(draft):
        _, verb, *arguments = shell_words(draft["ask"])
        asked = cli(verb, "--json", "--baseline", tmp_path / "none", *arguments).json
        return asked["source"] == "live" and draft["smallest"].items() <= asked.items()

    assert [draft["finding"] for draft in drafts if not reproduces(draft)] == []
