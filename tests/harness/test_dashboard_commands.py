"""The command that the dashboard gives for a case, run on the sample."""

import shlex

import pytest
from browsing import chromium, pages
from sample_tools import COUNTER_PROBES, cli

from harness.checkout.choice import GaChoice
from harness.dashboard.repeat import repeat_options
from harness.model.catalog import load_catalog
from harness.model.judging import judge_answer
from harness.results.format import LIVE, Header, Run, read_run, write_run


@pytest.mark.parametrize("source", ["checkout", "revision"])
def test_a_regressed_case_s_command_reproduces_it(
    counter, sample, quick_build, tmp_path, monkeypatch, source
):
    run, probe = read_run(counter), load_catalog(COUNTER_PROBES).probe("arithmetic.square")
    once_right = judge_answer(probe, "-2", 4)
    write_run(
        Run(run.header, [once_right if row.key == once_right.key else row for row in run.rows]), counter
    )
    build = ["--build", quick_build]
    chosen = ["--ga", sample] if source == "checkout" else ["--repo", sample, "--ref", "main", *build]
    assert cli("run", *chosen, "--html").status == 1
    with chromium() as browser, pages(browser) as open_page:
        page = open_page(tmp_path / "ga-results" / "index.html")
        page.click("#verdict a")
        command, note = (page.inner_text(f".detail {part}") for part in (".command", ".command + small"))
    assert ("GA_BUILD_COMMAND" in note) is (source == "revision")
    if note:
        monkeypatch.setenv("GA_BUILD_COMMAND", quick_build)
    result = cli(*shlex.split(command)[1:])
    assert result.status == 1 and result.out.startswith("live") and "so this is regressed" in result.out


def test_a_page_holds_no_token_of_a_repository_s_address():
    choice = GaChoice(repo="https://me:token@example.invalid/ga.git")
    assert repeat_options(Header("abc", LIVE), choice) == [
        *("--ref", "abc"),
        *("--repo", "https://example.invalid/ga.git"),
    ]
