"""The bodies that probes and adapters declare in one line."""

import pytest

from harness import DECLINED, Adapter, Probe, Row, UnreadableError, Verdict
from harness.model.judging import judge_answer
from harness.results.comparing import compare
from harness.results.format import Run
from probes.common import hooks
from probes.common.judges import alike, passes_if, right_or
from probes.ga.base import Entry, JsonTool, TextTool
from probes.ga.fields import (
    Field,
    OptionalPhrase,
    Pairs,
    Phrase,
    Phrases,
    Says,
    each,
    or_none,
    text_at,
    when_null,
)
from reference.chords import Chord
from reference.keys import Key
from reference.notes import Note


def facts_named_in(hook):
    for cell in getattr(hook, "__closure__", None) or ():
        if isinstance(cell.cell_contents, str):
            yield cell.cell_contents.partition(".")[0]
        elif isinstance(cell.cell_contents, dict):
            for part in cell.cell_contents.values():
                yield from facts_named_in(part)


def test_a_named_fact_is_one_of_the_adapter_s(catalog):
    """A name in quotes escapes the type checker, and an unproven probe has no reply to show the slip."""
    named = []
    for probe in catalog.probes.values():
        named += [(probe.name, name, name in dir(probe.asks)) for name in facts_named_in(type(probe).actual)]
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


def test_a_field_may_be_a_list_null_or_prose():
    class Card(Adapter):
        frets, capo = Field(each(int), "Frets"), Field(or_none(int), "Capo")
        advice = text_at("Advice")

    answered = Card().given({"Frets": ["3", "5"], "Capo": None, "Advice": "**B♭**"})
    assert (answered.frets, answered.capo, answered.advice.text) == ([3, 5], None, "Bb")
    assert Card().given({"Capo": 0}).capo == 0
    with pytest.raises(UnreadableError, match="not text"):
        _ = Card().given({"Advice": None}).advice


def test_phrases_that_are_many_paired_or_left_out():
    class Grip(Adapter):
        advice = text_at()
        capo = OptionalPhrase(int, r"capo (\d)", "advice")
        frets = Phrases(int, r"fret (\d)|(\d)th", "advice")
        notes = Phrases(str, r"\b[A-G]\b", "advice", required=True)
        places = Pairs(str, int, r"([A-G]) at fret (\d)", "advice")
        barred = Says("barre", "advice")

    full, bare = Grip().given("A barre, capo 2: C at fret 3, then the 5th."), Grip().given("Strum.")
    assert (full.capo, full.frets, full.notes, full.places) == (2, [3, 5], ["A", "C"], [("C", 3)])
    assert (full.barred, bare.barred, bare.capo, bare.frets, bare.places) == (True, False, None, [], [])
    with pytest.raises(UnreadableError, match="nothing matches"):
        _ = bare.notes


def test_a_probe_of_one_line_hooks():
    class Card(Adapter):
        size, root = Field(int, "Size"), Field(Note.parse, "Root")

    class Hooked(Probe):
        asks, wording, inputs = Card, "about {}", ("Am",)
        question = hooks.as_typed(Chord.parse)
        actual = hooks.facts("size", letter="root.letter", root=hooks.fact("root", str))
        expected = hooks.of_chord("notes", len)
        askable, own = hooks.if_askable("any"), hooks.for_own_inputs("listed")
        size_of = hooks.of_input(int, abs, str)

    probe = Hooked("topic")
    assert probe.question("G7").arguments == ("about G7",)
    assert probe.read({"Size": 4, "Root": "Bb"}, "G7") == {"size": 4, "letter": "B", "root": "Bb"}
    assert (probe.expected("G7"), probe.size_of("-2")) == (4, "2")
    assert (probe.askable("G7"), probe.own("Am")) == ("any", "listed")
    for hook, case in ((probe.askable, "H7"), (probe.own, "G7")):
        with pytest.raises(ValueError):
            hook(case)


@pytest.mark.parametrize(
    ("judge", "passes", "fails"),
    [(alike(str.lower), "AM", "A"), (right_or(None), None, "A"), (passes_if(str.startswith), "G", "Am")],
)
def test_a_judge_in_one_line(judge, passes, fails):
    assert [judge(None, "G7", "Am", actual) for actual in (passes, fails)] == [Verdict.OK, Verdict.WRONG]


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


class Listed(Probe):
    asks, wording = Entry, "about {}"
    question = hooks.as_parsed(Key.parse)
    actual = hooks.fact("entry", Chord.parse, str)
    falsehoods = hooks.of_reply(len)
    mistakes = hooks.of_input(lambda case, actual: actual)
    symptom = hooks.shown_by_mistakes("both-wrong", "root", "third")


def test_a_question_writes_its_input_out():
    assert Listed("topic").question("Em").arguments == ("about E minor",)
    with pytest.raises(ValueError):
        Listed("topic").question("H minor")


def test_an_answer_from_the_reply_alone():
    assert Listed("topic").read({"entry": "CM7"}, "C") == "Cmaj7"
    assert Listed("topic").falsehoods("reply", "C") == 5


def test_a_predicate_needs_exactly_its_mistakes():
    answers = (["third", "root"], ["root"], ["root", "third", "fifth"], None, DECLINED)
    rows = [Row("topic.hooked", "", "C", "C", answer, Verdict.WRONG) for answer in answers]
    assert list(map(Listed("topic").symptom, rows)) == [True, False, False, False, False]
