import pytest

from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.improvisation import (
    Role,
    chord_scales,
    clashes,
    holds,
    missing_notes,
    modes_in_key,
    notes_in_role,
    role,
    roles,
    scales_holding,
    suits,
)
from reference.keys import Key
from reference.notes import Note, spell
from reference.scales import Scale


def names(scales):
    return ", ".join(scale.type.name for scale in scales)


@pytest.mark.parametrize(
    ("symbol", "scale", "missing", "suited"),
    [
        ("C7#11", "C Lydian dominant", "", True),
        ("C7#11", "C Mixolydian", "F#", False),
        ("C7b9", "C altered", "G", True),
        ("C7b9", "C half-whole", "", True),
        ("C7#5", "C Mixolydian b6", "", True),
        ("CM7", "C Dorian", "E B", False),
        ("Cmaj7", "C Lydian augmented", "G", False),
        ("A7", "A major", "G", False),
    ],
)
def test_a_scale_against_a_chord(symbol, scale, missing, suited):
    pair = Scale.parse(scale), Chord.parse(symbol)
    assert (spell(missing_notes(*pair)), holds(*pair), suits(*pair)) == (missing, not missing, suited)


@pytest.mark.parametrize(
    ("symbol", "scales"),
    [
        ("C/Db", "Ionian, Lydian, Mixolydian, Major pentatonic, Bebop major"),
        ("Cmaj7#11", "Lydian"),
        ("Cm", "Dorian, Aeolian, Phrygian, Melodic minor, Harmonic minor, Minor pentatonic, Blues"),
        ("Cdim", "Locrian, Locrian #2, Whole-half diminished, Ultralocrian, Locrian #6"),
        ("Caug", "Whole tone, Lydian augmented, Ionian #5, Augmented"),
        ("Csus4", "Mixolydian, Ionian, Dorian, Aeolian, Phrygian, Dorian b2"),
        ("C5", "Minor pentatonic, Major pentatonic, Blues, Aeolian, Ionian, Dorian, Mixolydian"),
        ("Cm7#5", "Aeolian, Phrygian"),
        ("Cmaj7b5", "Lydian"),
        (
            "C7",
            "Mixolydian, Lydian dominant, Mixolydian b6, Half-whole diminished, Phrygian dominant, "
            "Bebop dominant, Altered, Whole tone",
        ),
        ("C7b9", "Half-whole diminished, Phrygian dominant, Altered"),
        ("C7alt", "Altered"),
        ("Cmaj7#9", "Lydian #2, Augmented"),
    ],
)
def test_the_scales_that_teachers_offer(symbol, scales):
    assert names(chord_scales(Chord.parse(symbol))) == scales


def test_every_common_chord_has_a_first_scale_that_suits_it():
    for row in QUALITIES:
        chord = Chord(Note("A", -1), row.quality)
        first = chord_scales(chord)[0]
        assert first.tonic == chord.root
        assert suits(first, chord)
    assert names(scales_holding(Chord.parse("Cm13"))) == "Dorian, Bebop Dorian"


def test_the_key_decides_the_mode():
    c_major, a_minor = Key.parse("C"), Key.parse("Am")
    modes = ", ".join(names(modes_in_key(chord, c_major)) for chord in c_major.sevenths)
    assert modes == "Ionian, Dorian, Phrygian, Lydian, Mixolydian, Aeolian, Locrian"
    assert spell(modes_in_key(Chord.parse("E7"), a_minor)) == "E Phrygian dominant E Mixolydian b6"
    assert modes_in_key(Chord.parse("A"), c_major) == ()


# From C upwards by semitones: Chord tone, Tension, Avoid, Outside; two letters where both are right.
@pytest.mark.parametrize(
    ("symbol", "scale", "expected"),
    [
        ("Cmaj7", "C Ionian", "C O T O C A O C O T O C"),
        ("Cmaj7", "C Lydian", "C O T O C O T C O T O C"),
        ("Cmaj7", None, "C OA T O C A T C OA T O C"),
        ("C7", None, "C TA T T C A T C TA T C OA"),
        ("C7(no5)", "C altered", "C TA O T C O T O T O C O"),
        ("Cm7", None, "C A T C OA T O C A TA C OA"),
        ("Cm", "C Dorian", "C O T C O T O C O T T O"),
        ("Cm7b5", "C Locrian", "C A O C O T C O T O C O"),
        ("C7sus4", "C Mixolydian", "C O T O TA C O C O T C O"),
        ("Csus4", "C Phrygian", "C A O T O C O C A O T O"),
        ("C7(no3)", "C Mixolydian", "C O T O T T O C O T C O"),
    ],
)
def test_the_role_of_each_note(symbol, scale, expected):
    for root in (Note("C"), Note("A")):
        chord = Chord.parse(symbol).on(root)
        within = Scale(root, Scale.parse(scale).type) if scale else None
        found = [roles(60 + root.pc + step, chord, within) for step in range(12)]
        assert spell("".join(each.name[0] for each in answers) for answers in found) == expected


def test_avoid_notes_and_tensions_of_a_scale():
    chord, scale = Chord.parse("Cmaj7"), Scale.parse("C major")
    found = {str(each): spell(notes_in_role(each, chord, scale)) for each in Role}
    assert found == {"chord tone": "C E G B", "tension": "D A", "avoid": "F", "outside the scale": ""}
    assert [pc for pc in range(12) if clashes(pc, chord)] == [1, 5, 8]
    assert [role(1, Chord.parse("C7")), role(6, chord, scale)] == [Role.TENSION, Role.OUTSIDE]


def test_a_chord_tone_clashes_in_no_octave():
    assert not any(clashes(midi, Chord.parse("Cmaj7")) for midi in range(0, 120, 12))


def test_the_given_scale_decides_a_notes_role():
    assert spell(notes_in_role(Role.AVOID, Chord.parse("Cmaj7"), Scale.parse("C harmonic major"))) == "F Ab"
