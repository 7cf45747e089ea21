"""The bodies that probes and adapters declare in one line."""

import pytest

from harness import Adapter, UnreadableError
from harness.model.judging import judge_answer
from harness.results.comparing import compare
from harness.results.format import Run
from probes.ga.base import Entry, JsonTool, TextTool
from probes.ga.fields import Field, Phrase, when_null


def test_a_named_fact_is_one_of_the_adapter_s(catalog):
    """A name in quotes escapes the type checker, and an unproven probe has no reply to show the slip."""
    named = []
    for probe in catalog.probes.values():
        cells = getattr(type(probe).actual, "__closure__", None) or ()
        names = [cell.cell_contents for cell in cells if isinstance(cell.cell_contents, str)]
        named += [(probe.name, name, name in dir(probe.asks)) for name in names]
    assert len(named) > 100 and [it for it in named if not it[2]] == []


@pytest.mark.parametrize(
    ("base", "reply"),
    [(Adapter, {"Size": [3]}), (JsonTool, '{"size": [3]}'), (Entry, {"entry": {"Size": [3]}})],
)
def test_a_field_is_checked_or_parsed(base, reply):
    class Sized(base):
        number, ratio = Field(int, "Size", 0), Field(float, "Size", 0)
        count, name = Field(len, "Size"), Field(str, "Size", 0)

    answered = Sized().given(reply)
    assert (answered.number, answered.ratio, answered.count) == (3, 3.0, 1)
    with pytest.raises(UnreadableError, match="Size.0 is not of type str"):
        _ = answered.name


def test_a_phrase_must_be_stated_one_way():
    class Span(TextTool):
        frets = Phrase(int, r"span of (\d+)")

    assert Span().given("A **span** of 4.").frets == 4
    with pytest.raises(UnreadableError):
        _ = Span().given("A span of 4, or a span of 5.").frets


def test_only_null_is_a_refusal():
    class Finder(Adapter):
        says_no = when_null("found")

    assert [Finder().given({"found": it}).refused for it in (None, [], 0)] == [True, False, False]


def test_mending_the_tritone_scale_loses_no_id(frozen, catalog):
    """The list drops the mistyped id, so a run has only the rows that the probe itself declares for it."""
    probe = catalog.probe("scales.scale_by_id")
    answers = {row.input: row.actual for row in frozen.by_probe[probe.name]}
    mended = {case: it for case, it in answers.items() if case != "723" or case in probe.declared_cases()}
    mended |= {"1235": {"notes": "C Db E Gb G Bb"}} | ({"723": None} if "723" in mended else {})
    old, new = (
        Run.sorted(frozen.header, [judge_answer(probe, *pair) for pair in side.items()])
        for side in (answers, mended)
    )
    comparison = compare(old, new, catalog)
    assert len(comparison.changes) == 2 and not comparison.regressions
