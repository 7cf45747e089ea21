import pytest

from reference.chords import Chord
from reference.errors import TheoryError
from reference.fretboard import Diagram
from reference.grips import FIRST_CHORDS, OPEN_SEVENTHS, caged_shape, drop_name, fewest_fingers, needs_barre
from reference.notes import Pitch


def test_every_grip_sounds_its_chord_over_its_root():
    for symbol, frets in (FIRST_CHORDS | OPEN_SEVENTHS).items():
        chord, diagram = Chord.parse(symbol), Diagram.parse(frets)
        assert diagram.sounds(chord) and min(diagram.midi()) % 12 == chord.root.pc, symbol


def test_shapes_and_barres():
    diagrams = [Diagram.parse(d) for d in ("133211", "x02220", "x54232", "001220", "x32310")]
    assert [caged_shape(d) for d in diagrams] == ["E", "A", "C", None, None]
    assert [needs_barre(d) for d in diagrams] == [True, False, True, False, None]


@pytest.mark.parametrize(
    ("pitches", "name"),
    [
        ("C4 E4 G4 B4", "close"),
        ("G3 C4 E4 B4", "drop-2"),
        ("E3 C4 G4 B4", "drop-3"),
        ("C3 G3 E4 B4", "drop-2-and-4"),
        ("C2 E4 G4 B4", None),
    ],
)
def test_drop_voicings(pitches, name):
    assert drop_name(Pitch.parse(pitch).midi for pitch in pitches.split()) == name


def test_a_doubled_note_makes_no_drop_voicing():
    with pytest.raises(TheoryError):
        drop_name([48, 52, 55, 60])


def test_fewest_fingers():
    grips = {"000000": 0, "022000": 1, "x32010": 3, "320003": 3, "133211": 3, "x02020": 2, "3x34xx": 2}
    assert {grip: fewest_fingers(Diagram.parse(grip)) for grip in grips} == grips


def test_muted_strings_make_no_shape():
    assert caged_shape(Diagram.parse("xxxxxx")) is None
