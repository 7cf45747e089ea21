"""What a new user is told after a plausible mistake."""

import re

import pytest
from sample_tools import COUNTER_PROBES, cli

from harness.results.format import Run, read_run, write_run


def test_a_missing_recording_is_named():
    assert "typo.jsonl" in cli("run", "--probes", COUNTER_PROBES, "--baseline", "typo.jsonl").refusal()


def test_a_live_run_names_the_baseline_that_it_missed(counter, sample):
    result = cli("run", "--ga", sample, "--baseline", "typo.jsonl")
    assert result.status == 1 and "no baseline at typo.jsonl" in result.out


def test_a_topic_in_place_of_a_probe_leads_to_its_probes(counter):
    assert "`ga-conformance list arithmetic`" in cli("ask", "arithmetic", "1").refusal()


def test_a_probe_without_a_recording_is_not_called_unchanged(counter):
    run = read_run(counter)
    name = run.rows[0].probe
    write_run(Run(run.header, [row for row in run.rows if row.probe != name]), counter)
    result = cli("run", name)
    assert result.status == 1 and "No case was judged" in result.out and "no change" not in result.out


def test_bisect_does_not_offer_a_built_checkout_in_place_of_a_build_command(counter, sample):
    name = read_run(counter).rows[0].probe
    refusal = cli("bisect", name, "--good", "HEAD", "--bad", "HEAD", "--repo", sample).refusal()
    assert "--build" in refusal and "--ga" not in refusal


def test_a_wrong_checkout_in_the_environment_names_the_variable(counter, monkeypatch):
    monkeypatch.setenv("GA_CHECKOUT", "nowhere")
    assert "GA_CHECKOUT" in cli("run").refusal()


@pytest.mark.parametrize("command", ["run", "list", "explore"])
def test_usage_brackets_the_names_once(command):
    names = cli(command, "--help").out.splitlines()[0].partition("[OPTIONS] ")[2]
    assert re.fullmatch(r"\[TOPIC[\w ,]+\]\.\.\.|TOPIC[\w ,]+", names)  # An older Typer adds no brackets.
