import pytest

from reference.errors import TheoryError
from reference.intervals import Interval, between, between_pitches, degrees, readings_between
from reference.notes import (
    COMMON_ROOTS,
    SPELLINGS,
    Note,
    Pitch,
    parse_notes,
    pitch_classes,
    spell,
    split_note,
)


@pytest.mark.parametrize(
    ("texts", "name", "pc"),
    [
        (["C", " c ", "C♮", "C natural", "C-natural"], "C", 0),
        (["b"], "B", 11),
        (["Bb", "bb", "B♭", "B♭\ufe0f", "B flat", "B-Flat", "Bflat"], "Bb", 10),
        (["F#", "F♯", "F＃", "f sharp", "F SHARP"], "F#", 6),
        (["Cb"], "Cb", 11),
        (["B#"], "B#", 0),
        (["F##", "Fx", "F𝄪", "F♯♯", "F double sharp"], "F##", 7),
        (["Bbb", "B𝄫", "B double-flat"], "Bbb", 9),
    ],
)
def test_a_note_reads_in_every_notation(texts, name, pc):
    assert {(str(Note.parse(text)), Note.parse(text).pc) for text in texts} == {(name, pc)}


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (Note.parse, "", "does not start with a note"),
        (Note.parse, "H", "'H' does not start with a note"),
        (Note.parse, "C#b", "'b' follows C#"),
        (Note.parse, "C4", "'4' follows C"),
        (Note, "CD", "not a note letter"),
        (Pitch.parse, "E", "a note and an octave"),
        (Pitch.parse, "E2x", "a note and an octave"),
        (Interval.parse, "P3", "a 3 is never perfect"),
        (Interval.parse, "m5", "a 5 is never minor"),
        (Interval.parse, "M8", "a 8 is never major"),
        (Interval.parse, "P0", "starts at 1, not 0"),
        (Interval.parse, "3", "a quality and a number"),
        (Interval.parse, "big third", "a quality and a number"),
        (Interval.parse, "major leap", "a quality and a number"),
        (Interval.parse, "doubly major third", "a quality and a number"),
        (Interval.from_degree, "#b9", "not a degree"),
    ],
)
def test_bad_input_names_its_cause(read, text, cause):
    with pytest.raises(TheoryError, match=cause):
        read(text)


def test_the_note_lists():
    assert spell(SPELLINGS) == "Cb C C# Db D D# Eb E E# Fb F F# Gb G G# Ab A A# Bb B B#"
    assert [note.pc for note in COMMON_ROOTS] == list(range(12))
    assert spell(map(Note.from_pc, range(13))) == "C C# D D# E F F# G G# A A# B C"
    assert spell(Note.from_pc(pc, flats=True) for pc in range(12)) == "C Db D Eb E F Gb G Ab A Bb B"
    assert pitch_classes(parse_notes("C, Eb,G B#")) == {0, 3, 7}
    assert [note.fifths for note in parse_notes("Bb F C B F#")] == [-2, -1, 0, 5, 6]


def test_enharmonics_come_plainest_first():
    names = {name: spell(Note.parse(name).enharmonics) for name in ("C", "G#", "Fb", "D", "B##")}
    assert names == {"C": "B# Dbb", "G#": "Ab", "Fb": "E D##", "D": "C## Ebb", "B##": "C# Db"}


def test_natural_minor_is_not_an_accidental():
    assert split_note("A natural minor") == (Note("A"), " natural minor")


@pytest.mark.parametrize(("text", "midi"), [("C4", 60), ("Cb4", 59), ("B#3", 60), ("E2", 40), ("C-1", 0)])
def test_the_octave_goes_with_the_letter(text, midi):
    pitch = Pitch.parse(text)
    assert (str(pitch), pitch.midi, pitch.pc) == (text, midi, midi % 12)


def test_pitches_move_across_octaves():
    assert spell([Pitch.from_midi(61), Pitch.from_midi(70, flats=True)]) == "C#4 Bb4"
    assert str(Pitch.parse("B3") + Interval.parse("M9")) == "C#5"
    assert str(Pitch.parse("C4") - Interval.parse("A2")) == "Bbb3"
    assert str(between_pitches(Pitch.parse("Eb5"), Pitch.parse("C4"))) == "m10"


@pytest.mark.parametrize(
    ("name", "semitones", "long_name", "degree", "simple", "inversion"),
    [
        ("P1", 0, "perfect unison", "1", "P1", "P8"),
        ("m3", 3, "minor third", "b3", "m3", "M6"),
        ("d3", 2, "diminished third", "bb3", "d3", "A6"),
        ("A4", 6, "augmented fourth", "#4", "A4", "d5"),
        ("AA4", 7, "doubly augmented fourth", "##4", "AA4", "dd5"),
        ("ddd5", 4, "triply diminished fifth", "bbb5", "ddd5", "AAA4"),
        ("d7", 9, "diminished seventh", "bb7", "d7", "A2"),
        ("P8", 12, "perfect octave", "8", "P1", "P1"),
        ("d8", 11, "diminished octave", "b8", "d1", "A1"),
        ("M9", 14, "major ninth", "9", "M2", "m7"),
        ("A11", 18, "augmented eleventh", "#11", "A4", "d5"),
        ("P15", 24, "perfect fifteenth", "15", "P1", "P8"),
        ("m16", 25, "minor 16th", "b16", "m2", "M7"),
        ("M21", 35, "major 21st", "21", "M7", "m2"),
        ("P22", 36, "perfect 22nd", "22", "P1", "P8"),
        ("M23", 38, "major 23rd", "23", "M2", "m7"),
    ],
)
def test_an_interval_has_a_size_and_three_names(name, semitones, long_name, degree, simple, inversion):
    interval = Interval.parse(name)
    assert interval == Interval.parse(long_name) == Interval.from_degree(degree)
    assert (str(interval), interval.semitones) == (name, semitones)
    assert (interval.long_name, interval.degree) == (long_name, degree)
    assert (str(interval.simple), str(interval.inversion)) == (simple, inversion)


def test_looser_interval_names():
    texts = ["unison", "Octave", " P5 ", "Perfect 5th", "minor-third", "major 6"]
    assert spell(map(Interval.parse, texts)) == "P1 P8 P5 P5 m3 M6"
    assert spell(degrees("R ♭3 ♮9 ♯11")) == "P1 m3 M9 A11"
    assert Interval.parse("AAAA4").long_name == "4 times augmented fourth"
    assert str(Interval.parse("M3") + Interval.parse("m3")) == "P5"


@pytest.mark.parametrize(
    ("pair", "names"),
    [
        ("E G#", "M3"),
        ("C C", "P1"),
        ("C C#", "A1"),
        ("C# C", "d8 d1"),
        ("Cb B", "A7"),
        ("B# C", "d2"),
        ("E# Fb", "dd2"),
        ("B# Fb", "ddd5"),
    ],
)
def test_intervals_between_notes_rise(pair, names):
    low, high = parse_notes(pair)
    assert spell(readings_between(low, high)) == names
    assert str(between(low, high)) == names.split()[0]
