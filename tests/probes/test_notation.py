"""Which changes to a reply are changes of fact, and which chords a text names."""

import pytest
from rewording import REWORDINGS

from probes.common.finding_chords import chords_in, chords_with_modes
from probes.common.notation import MusicNotation

NOTATION = MusicNotation()
REPLY = (
    "In **Eb major** the chord Fm7 is the ii7 — a minor third lies above its root.\n"
    "- Play F Dorian over it, then land on Ab.\n"
    "- The bass of Bb7/D moves +2 semitones, and x-8-10-8-9-8 has a b7."
)


def digests(text):
    return NOTATION.digests({"text": text, "confidence": 1.0})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("on Ab", "on A"),
        ("on Ab", "on G#"),
        ("Play F ", "Play A "),
        ("Fm7", "Fmaj7"),
        ("Fm7", "FM7"),
        ("Fm7", "Fm7b5"),
        ("Fm7", "F-7"),
        ("/D", "/F"),
        ("ii7", "II7"),
        ("ii7", "iiø7"),
        ("ii7", "bii7"),
        ("+2", "+3"),
        ("+2", "-2"),
        ("x-8", "0-8"),
        ("x-8-10", "8-x-10"),
        ("a b7", "a 7"),
        ("Eb major", "Eb minor"),
        ("Dorian", "Aeolian"),
        ("third", "second"),
        (", then land on Ab", ""),
    ],
)
def test_a_changed_fact_changes_the_digest_of_facts(old, new):
    assert digests(REPLY.replace(old, new))[0] != digests(REPLY)[0]


@pytest.mark.parametrize(
    "change",
    [
        *REWORDINGS.values(),
        lambda text: text.replace("Play", "Try").replace("Dorian", "dorian"),
        lambda text: f"A good question, and I think I'm able to help. {text}",
    ],
)
def test_rewording_changes_only_the_digest_of_the_whole(change):
    facts, whole = digests(change(REPLY))
    assert facts == digests(REPLY)[0]
    assert (whole == digests(REPLY)[1]) == (change(REPLY) == REPLY)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("C", ["C", "", ""]),
        ("Bbm7b5/E", ["Bb", "m7b5", "/E"]),
        ("F# minor, A major", ["F# minor", "A major"]),
        ("<0 1 2>", ["0", "1", "2"]),
    ],
)
def test_an_answer_has_parts_that_can_be_wrong_alone(text, parts):
    assert NOTATION.parts(text) == parts


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("Can a Bad day start on C/E, or on G7(b9,#11)?", ["C/E", "G7(b9,#11)"]),
        ("Try Dm7-G7 (or B♭6/9).", ["Dm7", "G7", "B♭6/9"]),
        ("End on C-7. Then F#m's third.", ["C-7", "F#m"]),
    ],
)
def test_the_symbols_of_a_text_are_found_whole(text, symbols):
    assert [word[0] for word, _ in chords_in(text)] == symbols


def test_a_mode_word_belongs_to_the_note_before_it():
    assert list(map(str, chords_with_modes("from A minor to G7 major or E"))) == ["Am", "G7", "E"]
