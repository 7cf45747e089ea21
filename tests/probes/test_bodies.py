"""Hooks that read only the input, the reply or the mistakes."""

import pytest

from harness import DECLINED, Probe, Row, Verdict
from probes.common.bodies import as_parsed, of_entry, of_reply, shown_by_mistakes
from probes.common.hooks import of_input
from probes.ga.base import Entry
from reference.chords import Chord
from reference.keys import Key


class Hooked(Probe):
    asks, wording = Entry, "about {}"
    question = as_parsed(Key.parse)
    actual = of_entry(Chord.parse, str)
    falsehoods = of_reply(len)
    mistakes = of_input(lambda case, actual: actual)
    symptom = shown_by_mistakes("both-wrong", "root", "third")


def test_a_question_writes_its_input_out():
    assert Hooked("topic").question("Em").arguments == ("about E minor",)
    with pytest.raises(ValueError):
        Hooked("topic").question("H minor")


def test_an_answer_from_the_reply_alone():
    assert Hooked("topic").read({"entry": "CM7"}, "C") == "Cmaj7"
    assert Hooked("topic").falsehoods("reply", "C") == 5


def test_a_predicate_needs_exactly_its_mistakes():
    answers = (["third", "root"], ["root"], ["root", "third", "fifth"], None, DECLINED)
    rows = [Row("topic.hooked", "", "C", "C", answer, Verdict.WRONG) for answer in answers]
    assert list(map(Hooked("topic").symptom, rows)) == [True, False, False, False, False]
