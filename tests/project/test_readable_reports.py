"""The reports of the recorded answers, as a reader meets them."""

from contextlib import suppress
from copy import deepcopy

import pytest
from markdown_it import MarkdownIt

from harness.model.answers import DECLINED, DEFECTS
from harness.model.probe import DIGEST, Probe
from harness.report.cells import answers
from harness.report.index import render_reports


@pytest.fixture(scope="module")
def reports(swept, catalog):
    return render_reports(swept, catalog)


def table_lines(text):
    line = None
    for token in MarkdownIt().enable("table").parse(text):
        if token.type == "tr_open":
            line = []
        elif token.type == "inline" and line is not None:
            line.append("".join(child.content for child in token.children).split())
        elif token.type == "tr_close":
            yield line
            line = None


def test_no_table_has_two_equal_answers_beside_a_failure(reports):
    failing = [line for text in reports.values() for line in table_lines(text) if DEFECTS & {*line[-1][:1]}]
    assert len(failing) > 500
    assert [line for line in failing if line[-3] == line[-2]] == []


def test_no_hash_stands_as_an_example(reports, swept):
    assert any(DIGEST.search(row.input) and row.verdict in DEFECTS for row in swept.rows)
    assert {name: found for name, text in reports.items() if (found := DIGEST.findall(text))} == {}


def test_no_failure_is_left_without_a_visible_difference(swept, catalog):
    """The last resort is for rows that nobody has seen yet; a probe's `shown` can do better."""
    failing = (row for row in swept.rows if row.verdict in DEFECTS)
    cells = ((row.probe, answers(row, probe=catalog.find(row.probe))[1]) for row in failing)
    assert {name for name, text in cells if text.startswith("the same, but")} == set()


def test_no_probe_s_words_are_dead(swept, catalog):
    """Where `shown` raises, a report prints the stored answer, so nothing else would notice."""

    def fits(probe, case, answer):
        with suppress(Exception):
            return answer not in (None, DECLINED) and probe.shown(case, deepcopy(answer)) is not None

    for name, rows in swept.by_probe.items():
        if (probe := catalog.find(name)) and (answered := [row for row in rows if row.answered]):
            pairs = ((row.input, answer) for row in answered for answer in (row.expected, row.actual))
            worded = type(probe).shown is not Probe.shown
            assert not worded or any(fits(probe, *pair) for pair in pairs), name
