"""Our findings' labels refer to entries that exist, and give a run a plan."""

from harness.model.triage import read_triage
from harness.report.index import render_reports


def test_every_theme_change_and_topic_that_is_named_exists(catalog):
    triage, findings = read_triage(catalog), catalog.findings.values()
    assert {finding.theme for finding in findings} - {""} == triage.themes.keys()
    assert {finding.change for finding in findings} - {""} == triage.changes.keys()
    topics = {label.topic for label in (*triage.themes.values(), *triage.changes.values())} - {""}
    assert [name for name in topics if not catalog.topic(name).overview] == []


def test_the_index_opens_with_one_screen_of_ten_changes(swept, catalog):
    screen = render_reports(swept, catalog)["README.md"].partition("\n## Topics")[0]
    assert screen.count("](#change-") == 10 and screen.count("\n") <= 30
    assert "readers never answer for another chord" in screen
