"""A reply's text without its typography, and the facts in it."""

import pytest

from harness import UnreadableError
from probes.ga.prose import Prose, plain


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**B♭7** and `F♯m` and _C𝄪_", "Bb7 and F#m and C##"),
        ("## Title\r\n\r\n  - one\r\n  • two\r\n 3. three", "Title\none\ntwo\nthree"),
        ("C – E — G -> A", "C - E - G → A"),
        ("it’s   “here”", 'it\'s "here"'),
        # These only look like markup.
        ("ga_chord_info", "ga_chord_info"),
        ("#4 and -3 and +2", "#4 and -3 and +2"),
        ("1.5 semitones", "1.5 semitones"),
    ],
)
def test_typography_goes_and_music_stays(text, expected):
    assert plain(text) == expected


def test_a_fact_may_be_repeated_but_not_contradicted():
    assert Prose("Key: **G**. Again, key: G.").fact(r"[Kk]ey: (\w)") == "G"
    with pytest.raises(UnreadableError, match="both"):
        Prose("Key: G. Again, key: D.").fact(r"[Kk]ey: (\w)")


def test_a_missing_fact_is_unreadable_unless_it_is_optional():
    text = Prose("Capo 3")
    assert (text.optional(r"Capo (\d)"), text.optional(r"Key (\w)"), text.all("Key")) == ("3", None, [])
    for take in (text.fact, text.some, text.section):
        with pytest.raises(UnreadableError):
            take("(Key)")


def test_an_optional_fact_may_not_be_ambiguous():
    with pytest.raises(UnreadableError):
        Prose("Capo 3, or Capo 5").optional(r"Capo (\d)")


def test_a_section_lies_between_its_marks():
    text = Prose("### Triads\n- C\n- Dm\n### Sevenths\n- G7")
    assert (text.section("^Triads", "^Sevenths").text, text.section("^Sevenths").text) == ("C\nDm", "G7")


def test_a_table_has_its_head_but_not_its_rule():
    assert Prose("Look:\n| from | to |\n|:--|--:|\n| **B** | C |").table == [["from", "to"], ["B", "C"]]


@pytest.mark.parametrize("reply", [None, 3, {"text": "C"}, ["C"]])
def test_only_text_is_prose(reply):
    with pytest.raises(UnreadableError):
        Prose(reply)


@pytest.mark.parametrize(
    "text",
    [
        "I can’t read that symbol.",
        "**Unknown** quality 'qq'.",
        "'Drum' is not a chord.",
        "That isn't a supported tuning.",
        "I don't recognise H as a root.",
        "No such mode.",
        "No chord symbols found.",
        "Please name two notes.",
        "It only handles triads.",
        "This supports only six strings.",
        "Only triads are covered.",
        "Polychords are not yet implemented.",
        "Fb minor has no standard signature.",
        "Try the scale tool instead.",
    ],
)
def test_a_short_reply_may_plead_inability(text):
    assert Prose(text).pleads_inability
    assert not Prose(text + "\nMore." * 10).pleads_inability


@pytest.mark.parametrize(
    "text", ["", "Something else entirely.", "F is not a chord tone of C.", "C E G", "Use Db7 instead of G7."]
)
def test_nonsense_and_answers_plead_nothing(text):
    assert not Prose(text).pleads_inability and not Prose(text).is_error


def test_an_error_starts_a_line_of_a_short_reply():
    assert Prose("## Oh\n**Error**: no root").is_error
    assert not Prose("The margin of error is 1").is_error
    assert not Prose("Error: 2 cents" + "\nMore." * 10).is_error
