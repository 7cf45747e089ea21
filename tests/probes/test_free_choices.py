"""Changes that GA is free to make, which a rule could take for a fault."""

import json

import pytest

from harness import UnreadableError

LAYOUT = {
    "version": "OPTIC-K-v1",
    "parts": [["MORPHOLOGY", 0, 12, 0], ["EXTENSIONS", 12, 18, 0], ["ROOT", 30, 12, 0]],
}


def embedding(midi, top, spread):
    """Of a close chord on C without doubled notes."""
    vector = [0.0] * 42
    vector[16], vector[24], vector[30] = top, spread, 1
    return json.dumps({"embedding": vector, "metadata": {"midiNotes": midi}})


@pytest.mark.parametrize(
    ("asked", "yardstick", "at_fault"),
    [
        ((7 / 11, 7 / 48), (4 / 11, 9 / 48), []),
        ((7 / 12, 7 / 36), (4 / 12, 9 / 36), []),
        ((6 / 11, 7 / 48), (4 / 11, 9 / 48), ["top note"]),
        ((7 / 11, 0), (4 / 11, 0), ["spread"]),
    ],
)
def test_the_embedding_may_measure_in_any_one_unit(catalog, asked, yardstick, at_fault):
    probe, case = catalog.probe("voicings.embedding_texture"), "0-0-0-3 on ukulele"
    grips = [embedding([60, 64, 67], *asked), embedding([72, 76, 79], *asked)]
    answer = probe.read([*grips, embedding([55, 60, 64], *yardstick), LAYOUT], case)
    assert probe.mistakes(case, answer) == at_fault


@pytest.mark.parametrize(
    "text",
    [
        "Give me a chord such as Am or G7.",
        "That was no use.\nExamples:\n- Am\n- G7",
        "A symbol is needed (e.g. Am, G7).",
        "The root must be one of A, B, C, D, E, F or G.",
    ],
)
def test_the_examples_in_an_unmarked_refusal_are_no_guess(catalog, text):
    with pytest.raises(UnreadableError, match="neither an answer"):
        catalog.probe("chords.non_music").read({"result": text}, "GaParseChord: xylophone")


def test_a_guess_before_examples_is_still_one(catalog):
    reply = {"result": "Am goes to G7. Try others like Dm."}
    assert catalog.probe("chords.non_music").read(reply, "GaParseChord: xylophone") == ["Am", "G7"]
