"""The ranking of findings, the changes that would clear them, and the index's views."""

import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from spelled_runs import CATALOG, baseline_run, holds, run_with

from harness.model.catalog import Catalog
from harness.model.findings import Aside, Inputs, Reach, Severity
from harness.model.triage import read_triage
from harness.report.index import render_reports
from harness.results.plan import best_changes
from harness.results.ranking import rank_findings

# Of three cases and of one.
WIDE, NARROW = "no-seventh", "examples-in-minor"
COMMON = {"reach": Reach.CHAT, "inputs": Inputs.EVERYDAY}
FIXED = holds(C9="C E G Bb D", G9="G B D F A", C9b5="C E Gb Bb D")


def labelled(wide=(), narrow=()):
    catalog = Catalog(CATALOG.package)
    for name, labels in ((WIDE, wide), (NARROW, narrow)):
        catalog.findings[name] = replace(catalog.findings[name], **COMMON | dict(labels))
    return catalog


def order(catalog):
    return [item.finding.name for item in rank_findings(baseline_run(), catalog) if item.rows]


def changes(catalog, run=None):
    found = best_changes(rank_findings(run or baseline_run(), catalog), read_triage(catalog))
    return [(change.title, [item.finding.name for item in change.items]) for change in found]


def section(text, heading):
    return text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({}, {"reach": Reach.MCP}),
        ({}, {"inputs": Inputs.OCCASIONAL}),
        ({}, {"severity": Severity.SPELLING}),
        ({"reach": Reach.MCP, "severity": Severity.REFUSAL, "inputs": Inputs.ALL}, {}),
        ({"reach": Reach.API, "severity": Severity.SPELLING}, {"inputs": Inputs.RARE}),
        ({"reach": None, "inputs": None}, {"reach": Reach.LIBRARY}),
        ({"reach": Reach.LIBRARY}, {"reach": Reach.UNUSED}),
        ({"reach": Reach.UNUSED}, {"aside": Aside.DELIBERATE}),
    ],
)
def test_labels_decide_the_rank_and_the_number_of_cases_does_not(better, worse):
    assert order(labelled(better, worse)) == [WIDE, NARROW]
    assert order(labelled(worse, better)) == [NARROW, WIDE]


@pytest.mark.parametrize(
    "labels",
    [{"aside": Aside.TASTE}, {"aside": Aside.DELIBERATE}, {"wont_fix": "No."}, {"reach": Reach.UNUSED}],
)
def test_what_helps_no_user_is_listed_but_not_in_the_headline(labels):
    reports = render_reports(baseline_run(), labelled(labels))
    index, title = reports["README.md"], CATALOG.finding(WIDE).title
    assert "answered in minor" in section(index, "What to fix first")
    assert title not in index.partition("has 1 more")[0] and "(all-findings.md) has 1 more" in index
    assert title in reports["all-findings.md"] and title not in section(
        reports["all-findings.md"], "Reaching users"
    )


def test_a_change_clears_only_what_is_still_open():
    catalog = labelled({"change": "both"}, {"change": "both", "inputs": Inputs.RARE})
    assert changes(catalog) == [("both", [WIDE, NARROW])]
    assert changes(catalog, run_with(FIXED)) == [("both", [NARROW])]
    assert changes(labelled({"change": "both", "aside": Aside.TASTE}, {"change": "both"})) == [
        ("both", [NARROW])
    ]


def test_a_finding_without_a_change_is_one():
    titles = [title for title, _ in changes(labelled({}, {"inputs": Inputs.RARE}))]
    assert titles == ["Fix: A ninth chord lacks its seventh", "Fix: An example is answered in minor"]


def test_the_index_opens_with_the_plan_and_its_links_lead_somewhere():
    reports = render_reports(baseline_run(), labelled({"theme": "tones", "also": (8,)}, {"file": ""}))
    assert re.findall(r"(?m)^## (.*)", reports["README.md"])[:2] == ["What to fix first", "Topics"]
    assert reports["by-issue.md"].count(f"`{WIDE}`") == 2
    assert NARROW in section(reports["by-issue.md"], "In no issue that we know of")
    assert NARROW in section(reports["by-file.md"], "Not known yet")
    assert NARROW not in reports["by-theme.md"] and WIDE in section(reports["by-theme.md"], "tones")
    linked = set()
    for name, text in reports.items():
        for page, anchor in re.findall(r"\]\(([\w.-]*)(?:#([^)]+))?\)", text):
            assert re.search(rf"(?mi)^#+ {anchor.replace('-', ' ') or '.*'}$", reports[page or name]), anchor
            linked.add(page)
    assert linked >= reports.keys()


def test_a_user_s_labels_stay_text():
    odd = "<img src=x> *a* [b](c) | @d"
    labels = dict.fromkeys(("title", "theme", "change", "through", "file", "symbol"), odd)
    for text in render_reports(baseline_run(), labelled(labels)).values():
        html = MarkdownIt().enable("table").render(text)
        assert not re.search(r'<img|<em>a<|href="c"', html)
