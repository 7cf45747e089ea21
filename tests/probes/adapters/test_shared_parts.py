"""The parts that the adapters of skills and tools share."""

from types import SimpleNamespace

import pytest

from harness import UnreadableError
from probes.ga.base import ProgressionTool
from probes.ga.fields import at_least_one
from probes.ga.harmony import keys_in
from probes.ga.prose import split_at
from probes.ga.skills.base import Skill


def test_an_empty_list_is_no_answer():
    frets = at_least_one(int, "neither frets nor an error")
    assert frets(["0", "3"]) == [0, 3]
    for nothing in ([], None):
        with pytest.raises(UnreadableError, match="neither frets"):
            frets(nothing)


def test_a_fact_that_is_a_list():
    assert split_at(" - ")("C - A-7") == ["C", "A-7"]
    assert keys_in("Eb major / C minor") == ["Eb major", "C minor"]


def test_a_progression_goes_as_a_list():
    ga = SimpleNamespace(call=lambda target, *arguments: arguments)
    assert ProgressionTool("C Am", "pop").call(ga) == (["C", "Am"], "pop")


def test_a_skill_s_evidence_follows_its_text():
    reply = Skill().given({"text": "**B♭**", "evidence": ["one", "two"], "assumptions": ["six", "strings"]})
    assert (reply.with_evidence.text, reply.assumptions.text) == ("Bb\none\ntwo", "six\nstrings")
