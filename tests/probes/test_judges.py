"""The shared judges tell a wrong pitch from a wrong name, and the shared readers never invent an answer."""

import re
from itertools import combinations

import pytest

from harness import UnreadableError, Verdict
from probes.common.judges import (
    judge_chord,
    judge_chord_notes,
    judge_chords,
    judge_key,
    judge_notes,
    ok_if,
    worst,
)
from probes.common.reading import NOTE, ascii_names, find, find_all, names
from reference.chords import Chord
from reference.errors import TheoryError


def test_the_most_harmful_verdict_stands_for_all():
    for worse, milder in combinations(map(Verdict, ["wrong", "declined", "spelling", "convention", "ok"]), 2):
        assert worst([worse, milder]) is worst(iter([milder, worse, milder])) is worse
    assert worst([]) is Verdict.OK
    assert (ok_if(True), ok_if(False)) == (Verdict.OK, Verdict.WRONG)


@pytest.mark.parametrize(
    ("notes", "verdict"),
    [
        ("C Eb G", "ok"),
        ("C E♭ G", "ok"),
        ("C D# G", "spelling"),
        ("B# Eb Abb", "spelling"),
        ("C E G", "wrong"),
        ("C D# G#", "wrong"),
        ("Eb G C", "wrong"),
        ("C Eb", "wrong"),
        ("C Eb G C", "wrong"),
        ("", "wrong"),
    ],
)
def test_a_list_of_notes_keeps_its_order_and_its_names(notes, verdict):
    assert judge_notes(["C", "Eb", "G"], notes.split()) == verdict


@pytest.mark.parametrize(
    ("expected", "actual", "verdict"),
    [
        ("Bm7b5", "Bø7", "ok"),
        ("Cmaj7", "CM7", "ok"),
        ("Cadd2", "Cadd9", "ok"),
        ("C/C", "C", "ok"),
        ("Db7", "C#7", "spelling"),
        ("D/F#", "D/Gb", "spelling"),
        ("Cmaj7", "Cm7", "wrong"),
        ("C6", "Am7", "wrong"),
        ("Cdim7", "Ebdim7", "wrong"),
        ("C/E", "C", "wrong"),
        ("C7", "C9", "wrong"),
    ],
)
def test_a_chord_is_its_root_its_notes_and_its_bass(expected, actual, verdict):
    assert judge_chord(expected, actual) == judge_chord(actual, expected) == verdict


@pytest.mark.parametrize(
    ("chords", "verdict"),
    [
        ("Eb-7 Ab7 DbΔ", "ok"),
        ("Ebm7 Ab7 C#maj7", "spelling"),
        ("D#m7 Ab7 Db7", "wrong"),
        ("Ab7 Ebm7 Dbmaj7", "wrong"),
        ("Ebm7 Ab7", "wrong"),
        ("Ebm7 Ab7 Dbmaj7 Dbmaj7", "wrong"),
        ("", "wrong"),
    ],
)
def test_a_progression_is_as_bad_as_its_worst_chord(chords, verdict):
    assert judge_chords(["Ebm7", "Ab7", "Dbmaj7"], chords.split()) == verdict


@pytest.mark.parametrize(
    ("symbol", "notes", "verdict"),
    [
        ("C7", "Bb E C G", "ok"),
        ("C7", "C E Bb C", "ok"),
        ("C13", "C E G Bb D F A", "ok"),
        ("C7", "C E G A#", "spelling"),
        ("Cdim7", "C Eb Gb A", "spelling"),
        ("C7", "C E G", "wrong"),
        ("C7", "C E G Bb D", "wrong"),
        ("C", "C E", "wrong"),
        ("C", "", "wrong"),
    ],
)
def test_a_chords_notes_come_in_any_order(symbol, notes, verdict):
    assert judge_chord_notes(Chord.parse(symbol), notes.split()) == verdict


def test_a_key_is_its_tonic_and_its_mode():
    keys = ["F#", "F♯ Major", "Gb major", "F# minor", "D# minor", "F major"]
    assert [judge_key("F# major", key) for key in keys] == ["ok", "ok", "spelling", "wrong", "wrong", "wrong"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: judge_notes(["C"], ["H"]),
        lambda: judge_chord("C", "Cxyz"),
        lambda: judge_chords(["C"], ["tonic"]),
        lambda: judge_chord_notes(Chord.parse("C"), ["C", "E", "G4"]),
        lambda: judge_key("C", "C Dorian"),
    ],
)
def test_what_a_judge_cannot_read_gets_no_verdict(call):
    with pytest.raises(TheoryError):
        call()


def test_signs_are_typography():
    assert ascii_names("F♯ B♭m7♭5 E♮ C𝄪 B𝄫") == "F# Bbm7b5 E C## Bbb"
    assert names(["E♭", Chord.parse("F#m"), 7]) == ["Eb", "F#m", "7"]
    assert re.findall(NOTE, "A, B♭♭, F##, G♯ or H") == ["A", "B♭♭", "F##", "G♯"]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_patterns_match_line_by_line_on_any_system(end):
    reply = end.join(["Two notes:", "- C", "- Eb", "That is all - G", ""])
    assert find(r"^- (\w+)$", reply)[1] == "C"
    assert [match[1] for match in find_all(r"^- (\w+)$", reply)] == ["C", "Eb"]


@pytest.mark.parametrize("search", [find, find_all])
def test_no_match_is_unreadable_and_not_an_empty_answer(search):
    with pytest.raises(UnreadableError, match="nothing matches 'Notes:'"):
        search("Notes:", "Something else entirely.")
