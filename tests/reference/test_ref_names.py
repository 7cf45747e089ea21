"""What musicians mean by a name, stated here in notes and not by looking it up in the tables."""

import pytest

from reference.chord_table import QUALITIES
from reference.named_chords import NAMED_CHORDS, is_transposition
from reference.notes import parse_notes, pitch_classes, spell
from reference.scales import Scale, scale_types_named
from reference.sets import forte_name
from reference.tunings import Tuning

# Each row: the notes on C, by sound, and names that books give to that scale.
SCALES = """
C D E F G A Bb | dominant
C D Eb F G A B | jazz minor; ascending melodic minor; melodic minor ascending
C Db Eb F G A Bb | Dorian b2; Dorian b9; Phrygian #6; Phrygian natural 6
C D E F# G# A B | Lydian augmented; Lydian #5
C D E F# G A Bb | acoustic; overtone; Lydian b7; Mixolydian #4; Mixolydian #11
C D E F G Ab Bb | Hindu; melodic major; Aeolian dominant; Mixolydian b13
C D Eb F Gb Ab Bb | half diminished; Aeolian b5; Locrian natural 2; Locrian natural 9
C Db D# E F# Ab Bb | super Locrian; altered dominant; diminished whole tone
C D Eb F G Ab B | Aeolian #7
C Db Eb F Gb A Bb | Locrian natural 6
C D E F G# A B | Ionian augmented
C D Eb F# G A Bb | Dorian #4; Dorian #11; Romanian minor; Ukrainian Dorian
C Db E F G Ab Bb | Freygish; Phrygian major; Spanish Phrygian; Mixolydian b9 b13
C D# E F# G A B | Lydian #9
C Db Eb E Gb Ab A | altered diminished; altered bb7; super Locrian bb7
C D E F G Ab B | Ionian b6
C D Eb F Gb A Bb | Dorian b5; Locrian #2 #6
C Db Eb E G Ab Bb | Phrygian b4
C D Eb F# G A B | Lydian b3; Lydian diminished; melodic minor #4
C Db E F G A Bb | Mixolydian b2; Mixolydian b9
C D# E F# G# A B | Lydian augmented #2; Lydian #2 #5
C Db Eb F Gb Ab A | Locrian bb7
C D E G A | pentatonic major
C D F G Bb | Egyptian; suspended pentatonic
C Eb F Ab Bb | Man Gong; blues minor pentatonic
C D F G A | Ritsusen; yo; blues major pentatonic
C Eb F G Bb | pentatonic minor
C Eb F F# G Bb | minor blues; blues minor
C D D# E G A | blues major
C D Eb F F# G# A B | octatonic; whole-half; diminished whole-half
C Db Eb E F# G A Bb | octatonic; diminished; dominant diminished; diminished half-whole
C D E F G A Bb B | bebop; dominant bebop
C D E F G Ab A B | major bebop; major sixth diminished
C D Eb E F G A Bb | bebop minor; minor bebop
C D Eb F G Ab A B | bebop minor; minor bebop; minor sixth diminished
C Db E F G Ab B | Byzantine; double harmonic major
C D Eb F# G Ab B | double harmonic minor
C D E F Gb Ab Bb | Locrian major
C D E F# A Bb | mystic
C C# E F# G A# | Petrushka
C Db F G Ab | Sakura; miyako-bushi
"""
TUNINGS = """
E2 A2 D3 G3 B3 E4 | guitar; E standard; EADGBE
D2 A2 D3 G3 B3 E4 | DADGBE
D2 A2 D3 G3 B3 D4 | DADGBD
C#2 G#2 C#3 F#3 A#3 D#4 | drop Db
C2 G2 C3 F3 A3 D4 | CGCFAD
Eb2 Ab2 Db3 Gb3 Bb3 Eb4 | E flat standard
D2 G2 C3 F3 A3 D4 | full step down
B1 E2 A2 D3 F#3 B3 | B standard
D2 A2 D3 G3 A3 D4 | Celtic
D2 A2 D3 F#3 A3 D4 | Vestapol
D2 G2 D3 G3 B3 D4 | DGDGBD
C2 G2 C3 G3 C4 E4 | CGCGCE
D2 A2 D3 F3 A3 D4 | open Dm
D2 G2 D3 G3 Bb3 D4 | open Gm
E3 A3 D4 G4 B3 E4 | high-strung
E3 A3 D4 G4 B4 E5 | soprano guitar
B1 E2 A2 D3 G3 B3 E4 | 7-string
F#1 B1 E2 A2 D3 G3 B3 E4 | 8-string
B0 E1 A1 D2 G2 | 5-string bass
B0 E1 A1 D2 G2 C3 | 6-string bass
G4 C4 E4 A4 | GCEA
C3 G3 D4 A4 | tenor banjo; tenor guitar
G2 D3 A3 E4 | Irish tenor banjo
G4 D3 G3 B3 D4 | five-string banjo; 5-string banjo
"""


def named(table):
    rows = (line.split(" | ") for line in table.strip().splitlines())
    return [(notes, name) for notes, names in rows for name in names.split("; ")]


def test_the_other_names_of_scales():
    for notes, name in named(SCALES):
        scale = parse_notes(notes)
        assert pitch_classes(scale) in [Scale(scale[0], kind).pcs for kind in scale_types_named(name)], name


def test_the_other_names_of_tunings():
    for strings, name in named(TUNINGS):
        assert spell(Tuning.parse(name).strings) == strings, name


@pytest.mark.parametrize(
    ("name", "lowest", "set_class"),
    [
        ("elektra chord", "E", "5-32"),
        ("farben chord", "C", "5-Z17"),
        ("hendrix chord", "E", "5-32"),
        ("mu chord", "C", "4-22"),
        ("mystic chord", "C", "6-34"),
        ("petrushka chord", "C", "6-30"),
        ("so what chord", "E", "5-35"),
        ("tristan chord", "F", "4-27"),
    ],
)
def test_a_famous_chord_is_in_its_set_class(name, lowest, set_class):
    notes = NAMED_CHORDS[name]
    assert (str(notes[0]), forte_name(pitch_classes(notes))) == (lowest, set_class)


def test_a_major_triad_moves_onto_every_major_triad_and_nothing_else():
    assert all(is_transposition([0, 4, 7], [root, root + 4, root + 7]) for root in range(60, 72))
    assert not any(is_transposition([0, 4, 7], other) for other in ([0, 3, 7], [0, 4], [0, 4, 7, 10]))


def test_the_table_of_chords_lists_the_signs_of_every_lead_sheet():
    aliases = {row.suffix: row.aliases for row in QUALITIES}
    signs = {"m": "-", "dim": "°", "aug": "+", "sus4": "sus", "maj7": "Δ7", "m7b5": "ø7", "dim7": "°7"}
    assert [sign for suffix, sign in signs.items() if sign not in aliases[suffix]] == []
