"""Tunings, diagrams, the capo and voice leading."""

import pytest

from reference.chords import Chord, parse_chords
from reference.errors import TheoryError
from reference.fretboard import (
    Diagram,
    capo_for,
    places_of,
    positions_of,
    shape_for,
    share_of_string,
    sounding_chord,
)
from reference.notes import spell
from reference.tunings import STANDARD, TUNINGS, Tuning
from reference.voice_leading import (
    JoinedPath,
    VoiceLeading,
    least_joined_path,
    minimal_leading,
    parallel,
    voicing_leading,
)


def gap(a, b):
    return abs(a - b)


def test_six_string_tunings_against_standard():
    assert STANDARD.midi == (40, 45, 50, 55, 59, 64)
    assert {t.name: spell(t.offsets_from(STANDARD)) for t in TUNINGS if len(t.strings) == 6} == {
        "Standard": "0 0 0 0 0 0",
        "Drop D": "-2 0 0 0 0 0",
        "Double drop D": "-2 0 0 0 0 -2",
        "Drop C#": "-3 -1 -1 -1 -1 -1",
        "Drop C": "-4 -2 -2 -2 -2 -2",
        "Drop B": "-5 -3 -3 -3 -3 -3",
        "Half step down": "-1 -1 -1 -1 -1 -1",
        "Whole step down": "-2 -2 -2 -2 -2 -2",
        "DADGAD": "-2 0 0 0 -2 -2",
        "Open D": "-2 0 0 -1 -2 -2",
        "Open E": "0 2 2 1 0 0",
        "Open G": "-2 -2 0 0 0 -2",
        "Open A": "0 0 2 2 2 0",
        "Open C": "-4 -2 -2 0 1 0",
        "Open D minor": "-2 0 0 -2 -2 -2",
        "Open G minor": "-2 -2 0 0 -1 -2",
        "DGCGCD": "-2 -2 -2 0 1 -2",
        "Octave guitar": "12 12 12 12 12 12",
        "All fourths": "0 0 0 0 1 1",
        "New standard": "-4 -2 0 2 5 3",
        "Nashville": "12 12 12 12 0 0",
        "Baritone": "-5 -5 -5 -5 -5 -5",
        "Six-string bass": "-17 -17 -17 -17 -16 -16",
    }


def test_other_instruments():
    assert {t.name: spell(t.midi) for t in TUNINGS if len(t.strings) != 6} == {
        "Seven-string": "35 40 45 50 55 59 64",
        "Eight-string": "30 35 40 45 50 55 59 64",
        "Bass": "28 33 38 43",
        "Five-string bass": "23 28 33 38 43",
        "Ukulele": "67 60 64 69",
        "Baritone ukulele": "50 55 59 64",
        "Mandolin": "55 62 69 76",
        "Ukulele in D": "69 62 66 71",
        "Mandola": "48 55 62 69",
        "Octave mandolin": "43 50 57 64",
        "Mandocello": "36 43 50 57",
        "Banjo": "67 50 55 59 62",
    }


def test_tunings_read_by_name_or_pitches():
    for tuning in TUNINGS:
        assert {Tuning.parse(name) for name in (tuning.name, *tuning.aliases)} == {tuning}
        if tuning.name.startswith("Open "):
            assert Diagram.parse("000000").sounds(Chord.parse(tuning.name.removeprefix("Open ")), tuning)
    assert spell(map(Tuning.parse, ["open-g tuning", "E♭ Standard"])) == "Open G Half step down"
    custom = Tuning.parse("D2, A2, F♯3")
    assert (str(custom), spell(custom.notes)) == ("D2 A2 F#3", "D A F#")


@pytest.mark.parametrize(
    ("texts", "compact", "pitches", "span", "covered"),
    [
        (["x-3-2-0-1-0", "X32010", " x 3 2 0 1 0 ", "x, 3, 2, 0, 1, 0"], "x32010", "C3 E3 G3 C4 E4", 2, 3),
        (["8-10-10-9-8-8", "8(10)(10)988"], "8(10)(10)988", "C3 G3 C4 E4 G4 C5", 2, 3),
        (["x-x-0-0-0-x"], "xx000x", "D3 G3 B3", 0, 0),
        (["x-x-x-x-0-36"], "xxxx0(36)", "B3 E7", 0, 1),
    ],
)
def test_diagrams(texts, compact, pitches, span, covered):
    (diagram,) = {Diagram.parse(text) for text in texts}
    assert (str(diagram), diagram.compact, spell(diagram.pitches())) == (texts[0], compact, pitches)
    assert (diagram.span, diagram.frets_covered) == (span, covered)


def test_a_diagram_sounds_its_chord():
    open_c, ukulele = Diagram.parse("x32010"), Tuning.parse("ukulele")
    assert [open_c.sounds(chord) for chord in parse_chords("C C/E Cmaj7")] == [True, False, False]
    assert open_c.sounds(Chord.parse("D"), capo=2)
    assert (open_c.pcs(), open_c.pcs(Tuning.parse("D standard"), 3)) == ({0, 4, 7}, {1, 5, 8})
    assert spell(Diagram.parse("0003").pitches(ukulele, 2)) == "A4 D4 F#4 D5"
    assert open_c.reversed().compact == "01023x"
    rootless, c9 = Diagram.parse("xx2333"), Chord.parse("C9")
    assert (rootless.sounds(c9), rootless.sounds(c9, rootless=True)) == (False, True)


def test_positions_of_a_note():
    assert positions_of(4) == ((1, 0), (1, 12), (2, 5), (3, 9), (4, 2), (5, 7), (6, 0), (6, 12))
    assert positions_of(0) == ((1, 8), (2, 1), (3, 5), (4, 10), (5, 3), (6, 8))
    assert positions_of(4, Tuning.parse("bass"), 6) == ((2, 2), (4, 0))


def test_the_capo():
    assert (
        spell([sounding_chord(Chord.parse("Cmaj7"), 2), sounding_chord(Chord.parse("G/B"), 5)]) == "Dmaj7 C/E"
    )
    assert spell([shape_for(Chord.parse("Em"), 2), shape_for(Chord.parse("C"), 15)]) == "Dm A"
    assert capo_for(*parse_chords("G C")) == 5


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Tuning.parse("open Q"), "neither a known tuning nor a list of pitches"),
        (lambda: Tuning.parse(" "), "at least one string"),
        (lambda: Tuning.parse("bass").offsets_from(STANDARD), "Bass has 4 strings and Standard has 6"),
        (lambda: Diagram.parse("x-3-q"), "'q' is neither a fret nor x"),
        (lambda: Diagram.parse(""), "is not a diagram"),
        (lambda: Diagram.parse("x-37"), "0 to 36, not 37"),
        (lambda: Diagram.parse("x1012121210").midi(), "has 11 strings and Standard has 6"),
        (lambda: Diagram.parse("x32010").midi(capo=-1), "not -1"),
        (lambda: sounding_chord(Chord.parse("C"), -1), "not -1"),
        (lambda: shape_for(Chord.parse("C"), 40), "not 40"),
        (lambda: minimal_leading([], [0]), "1 to 12 notes"),
        (lambda: voicing_leading(range(13), [0]), "1 to 12 notes"),
        (lambda: least_joined_path([[1], []], gap), "chord 2 has no candidate"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(TheoryError, match=cause):
        call()


@pytest.mark.parametrize(
    ("pair", "total"), [("C C", 0), ("C Am", 2), ("C G", 3), ("G Cmaj7", 3), ("Em A7", 4), ("C F#", 6)]
)
def test_least_motion_between_chords(pair, total):
    start, end = (chord.pcs for chord in parse_chords(pair))
    assert minimal_leading(start, end).total == minimal_leading(end, start).total == total


def test_the_smaller_chord_doubles_the_note_that_serves_best():
    assert minimal_leading([7, 11, 14], [0, 4, 7, 11]) == VoiceLeading(3, ((2, 4), (7, 7), (11, 0), (11, 11)))
    assert minimal_leading(range(12), [0]).total == 36


def test_spare_voices_merge_or_leave():
    g, c = Diagram.parse("320003").midi(), Diagram.parse("x32010").midi()
    kept = ((47, 48), (50, 52), (55, 55), (59, 60), (67, 64))
    assert voicing_leading(g, c) == VoiceLeading(12, ((43, 48), *kept))
    assert voicing_leading(g, c, spare_voice_cost=3) == VoiceLeading(10, kept)
    assert voicing_leading(c, g, spare_voice_cost=0).total == 7


def test_the_joined_path_is_not_the_best_pairs():
    assert least_joined_path([[0], [-1, 2], [5, 9]], gap) == JoinedPath(5, (0, 2, 5))
    assert least_joined_path([], gap) == JoinedPath(0, ())


def test_the_twelfth_fret_halves_the_string_and_the_fifth_takes_a_quarter():
    assert [share_of_string(fret) for fret in (0, 12, 24)] == [0, 0.5, 0.75]
    assert share_of_string(5) == pytest.approx(1 / 4, abs=0.001)


def test_a_pitch_lies_on_each_string_that_reaches_it():
    assert places_of(64, last_fret=14) == ((1, 0), (2, 5), (3, 9), (4, 14))
    assert places_of(40) == ((6, 0),) and places_of(39) == ()


@pytest.mark.parametrize(
    ("low", "high", "kind"),
    [
        ((48, 50), (55, 57), "fifths"),
        ((48, 50), (67, 69), "fifths"),
        ((48, 43), (60, 55), "octaves"),
        ((48, 48), (55, 55), None),
        ((48, 43), (55, 62), None),
        ((48, 50), (53, 55), None),
        ((48, 50), (52, 57), None),
    ],
)
def test_parallel_fifths_and_octaves(low, high, kind):
    assert parallel(low, high) == parallel(high, low) == kind
