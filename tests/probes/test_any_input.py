"""Whatever is typed within the limit, a probe asks it or refuses it with a message."""

import random
import re

import pytest

from harness.model.answers import DECLINED, UNJUDGED, as_json_data, show
from harness.model.catalog import load_catalog
from harness.model.judging import judge_answer
from harness.run.case_lines import parse_cases
from harness.run.selection import as_meant, can_ask
from harness.system.limits import MAX_INPUT_CHARACTERS

PROBES = load_catalog().probes
PIECES = [
    *[
        "C",
        "b",
        "#",
        "x",
        "0",
        "7",
        "12",
        "-1",
        "(",
        ")",
        "{",
        "}",
        "/",
        "-",
        ",",
        ":",
        "?",
        "♭",
        "²",
        "٣",
        "é",
        "𝄪",
        "in",
        "to",
        "I",
        "vi",
        "major",
        "{0}",
        "%s",
        "\\",
    ],
    " ",
    "",
    "9" * 30,
]
TRIES = 20


def repeated(text):
    return (text * MAX_INPUT_CHARACTERS)[:MAX_INPUT_CHARACTERS]


def typed_inputs(own, rng, tries=TRIES):
    """A probe's own inputs with a piece dropped, changed or repeated, which get further than noise does."""
    yield from ("", repeated("I IV V vi "), repeated(rng.choice(own) + " "))
    for _ in range(tries):
        pieces = re.findall(r"[A-Za-z]+|\d+|.", rng.choice(own)) or [""]
        start = rng.randrange(len(pieces))
        end = start + rng.choice((0, 1, 1, 2, len(pieces)))
        before, middle, after = map("".join, (pieces[:start], pieces[start:end], pieces[end:]))
        room = max(MAX_INPUT_CHARACTERS - len(before + after), 0)
        middle = rng.choice((middle, "", rng.choice(PIECES), rng.choice(own)))
        times = rng.choice((1, 1, 1, 2, 7, room // max(len(middle), 1)))
        yield before + (middle * times)[:room] + after


@pytest.mark.parametrize("probe", PROBES.values(), ids=PROBES)
def test_any_input_is_asked_or_refused(probe, swept):
    own = [row.input for row in swept.by_probe.get(probe.name, ())] or ["C"]
    for typed in typed_inputs(own, random.Random(probe.name)):
        if can_ask(probe, case := as_meant(probe, typed)):
            as_json_data(probe.right_answer(case))
            assert judge_answer(probe, case, DECLINED).verdict not in UNJUDGED, case


@pytest.mark.parametrize(
    ("name", "piece"),
    [("sets.expression", "define functor Up { step -> invert } "), ("scales.mode_info", "Lydian #2 ")],
)
def test_an_input_with_countless_readings_is_refused(catalog, name, piece):
    assert not can_ask(catalog.probe(name), repeated(piece))


def test_a_recorded_input_is_meant_as_it_stands(swept, catalog):
    assert [row.key for row in swept.rows if as_meant(catalog.probe(row.probe), row.input) != row.input] == []


def test_no_recorded_answer_loses_a_part_as_a_comment(swept):
    answers = sorted(
        {" ".join(show(row.expected).split()) for row in swept.rows if "#" in show(row.expected)}
    )
    cases = parse_cases("".join(f"some.probe C => {answer}\n" for answer in answers))
    assert [case.expected for case in cases] == answers


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("sets.set_classes", "3 ", "3"),
        ("substitution.tritone", "\u200b `G7`\u00a0", "G7"),
        ("fretboard.tuning_by_notes", "“which tuning is  D G D G B D?”", "which tuning is D G D G B D?"),
        ("fretboard.tuning_by_notes", "‘what’s D G D G B D?’", "what’s D G D G B D?"),
        ("fretboard.tuning_by_notes", "“D G D G B D” or “open G”?", '"D G D G B D" or "open G"?'),
        ("fretboard.tuning_by_notes", "which tuning is D, G, D, G, B, D?", None),
        ("intervals.pitch_list_reader", "D2, A2, D3", "D2 A2 D3"),
        ("intervals.note_list_reader", "C,E; G,", "C E G"),
        ("analysis.top_candidates", "C7(b9,13), F", "C7(b9,13) F"),
        ("scales.mode_vector", "Major, Inverted", None),
        ("analysis.extracted_chords", "G Em\tC", "G Em C"),
        ("fretboard.notes_on_string", "Standard, string 6", None),
    ],
)
def test_accidents_of_typing_are_not_asked(catalog, name, typed, meant):
    assert as_meant(catalog.probe(name), typed) == (meant or typed)
