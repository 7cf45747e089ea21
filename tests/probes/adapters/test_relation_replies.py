"""The relations on pairs of replies written here."""

import pytest

from harness import Verdict
from harness.model.judging import Outcome, expected_answer, judge_outcome
from harness.system.errors import SetupError
from probes.relations.questions import heard

OK, WRONG, DECLINED, UNREADABLE = Verdict.OK, Verdict.WRONG, Verdict.DECLINED, Verdict.UNREADABLE


def said(text, confidence=1.0):
    return {"prompt": "?", "text": text, "confidence": confidence, "evidence": []}


def sounds(*chords):
    return [said(f"At fret 3 it sounds as **{chord}**.") if chord else NO for chord in chords]


def interval(upper, name, semitones):
    return said(f"D up to **{upper}** it is ({name}, {semitones} semitones).")


NO = said("No idea.", 0.0)
FIFTH = {"Error": None, "LowerNote": "D", "UpperNote": "A", "Name": "P5", "Semitones": 7}


@pytest.mark.parametrize(
    ("name", "case", "reply", "verdict"),
    [
        ("transposed", "capo Eb", sounds("Ebm", "F#m"), OK),
        ("transposed", "capo Eb", sounds("Ebm", "Gb"), WRONG),
        ("transposed", "capo Eb", sounds("Ebm", "Ebm"), WRONG),
        ("transposed", "capo Eb", sounds("Ebm", None), DECLINED),
        ("transposed", "capo Eb", [said("Higher."), said("Higher.")], UNREADABLE),
        ("unicode_signs", "capo Bb", sounds("Dbm", "C♯m"), OK),
        ("unicode_signs", "capo Bb", sounds("Dbm", "Dm"), WRONG),
        ("unicode_signs", "capo Bb", sounds("Dbm", None), DECLINED),
        ("unicode_signs", "chord Bb", [said("Bb minor 7 chord contains Bb, Db, F, and Ab."), NO], OK),
        ("added_words", "capo D the", sounds("Fm", None), OK),
        ("added_words", "capo D please", sounds("Fm", None), DECLINED),
        ("added_words", "capo D a", sounds("Fm", "Cm"), WRONG),
        ("interval_twins", "D A", [interval("A", "P5", 7), FIFTH], OK),
        ("interval_twins", "D A", [interval("A", "P5", 6), FIFTH], WRONG),
        ("interval_twins", "D A", [NO, FIFTH], DECLINED),
        ("interval_twins", "D A", [NO, {"Error": "no"}], DECLINED),
        ("interval_twins", "D## A##", [NO, FIFTH], OK),
    ],
)
def test_two_replies_get_their_verdict(catalog, name, case, reply, verdict):
    assert (
        judge_outcome(catalog.probe(f"relations.{name}"), case, Outcome("replied", reply)).verdict is verdict
    )


@pytest.mark.parametrize(
    ("name", "case", "prompts"),
    [
        ("transposed", "interval E", ("interval from C to D", "interval from E to F#")),
        ("unicode_signs", "leading Ab", ("voice leading Bbm7 to Abmaj7", "voice leading B♭m7 to A♭maj7")),
        ("added_words", "vector Eb a", ("interval vector of Ebm7", "interval vector of an Ebm7 chord")),
    ],
)
def test_an_input_stands_for_two_questions(catalog, name, case, prompts):
    assert catalog.probe(f"relations.{name}").prompts(case) == prompts


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("transposed", "capo"),
        ("transposed", "banjo D"),
        ("unicode_signs", "capo D"),
        ("added_words", "capo D"),
    ],
)
def test_an_input_that_names_no_pair_is_rejected(catalog, name, case):
    with pytest.raises(SetupError):
        expected_answer(catalog.probe(f"relations.{name}"), case)


def test_notes_move_but_the_names_of_modes_do_not():
    assert heard("Bb Dorian Am7 Ebmaj7 A Aeolian b9", 2) == "C Dorian Bm7 Fmaj7 B Aeolian b9"
