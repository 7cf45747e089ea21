"""The reference against music21, an independent library. Every disagreement is listed here and explained."""

from itertools import product

import pytest
from music21 import chord as m21_chord
from music21 import harmony, roman
from music21 import interval as m21_interval
from music21 import key as m21_key
from music21 import pitch as m21_pitch
from music21 import scale as m21_scale

from reference import sets
from reference.chords import Chord
from reference.errors import TheoryError
from reference.intervals import between, between_pitches
from reference.keys import KEYS, MAJOR_KEYS
from reference.notes import SPELLINGS, Note, Pitch, pitch_classes, spell
from reference.numerals import parse_numerals
from reference.scales import Scale


def theirs(note):
    """music21 writes a flat as `-`, and reads the b of `Bb7` as a flat seventh."""
    return str(note).replace("b", "-")


def ours(pitches):
    return tuple(Note.parse(pitch.name.replace("-", "b")) for pitch in pitches)


def test_all_sets_have_the_same_vector_prime_form_and_name():
    # Given integers, music21 searches for a good spelling of each set, which takes most of a minute.
    pitches = [m21_pitch.Pitch(pc) for pc in range(12)]
    for members in sets.all_sets()[1:]:  # music21 has no table entry for the empty set.
        other = m21_chord.Chord([pitches[pc] for pc in members])
        assert sets.interval_vector(members) == tuple(other.intervalVector)
        assert sets.forte_prime_form(members) == tuple(other.primeForm)
        # music21 leaves the Z out of a name, and reports the relation apart.
        assert sets.forte_name(members).replace("Z", "") == other.forteClassTnI
        assert ("Z" in sets.forte_name(members)) == other.hasZRelation


def test_rahn_and_forte_differ_on_six_classes():
    """music21 follows Forte, so it vouches for Rahn's form everywhere but here."""
    differing = {
        sets.forte_name(prime): (spell(prime), spell(sets.forte_prime_form(prime)))
        for prime in sets.set_classes()
        if prime != sets.forte_prime_form(prime)
    }
    assert differing == {
        "5-20": ("0 1 5 6 8", "0 1 3 7 8"),
        "6-Z29": ("0 2 3 6 7 9", "0 1 3 6 8 9"),
        "6-31": ("0 1 4 5 7 9", "0 1 3 5 8 9"),
        "7-Z18": ("0 1 4 5 6 7 9", "0 1 2 3 5 8 9"),
        "7-20": ("0 1 2 5 6 7 9", "0 1 2 4 7 8 9"),
        "8-26": ("0 1 3 4 5 7 8 10", "0 1 2 4 5 7 9 10"),
    }


@pytest.mark.parametrize("key", KEYS, ids=str)
def test_keys(key):
    other = m21_key.Key(theirs(key.tonic), key.mode)
    assert (key.signature, key.accidentals) == (other.sharps, ours(other.alteredPitches))
    assert key.notes == ours(other.pitches[:7])
    for mine, related in ((key.relative, other.relative), (key.parallel, other.parallel)):
        assert (theirs(mine.tonic), mine.mode) == (related.tonic.name, related.mode)


def test_intervals_between_all_spelled_notes():
    for low, high in product(SPELLINGS, repeat=2):
        rising = between(low, high)
        start = Pitch(low, 4)
        for end in (start + rising, Pitch(high, 6)):
            pair = [m21_pitch.Pitch(f"{theirs(p.note)}{p.octave}") for p in (start, end)]
            other, mine = m21_interval.Interval(*pair), between_pitches(start, end)
            assert (end.note, end.midi) == (high, pair[1].midi)
            assert (str(mine), mine.semitones) == (other.name, other.semitones)
        other = m21_interval.Interval(str(rising))
        assert rising.long_name == other.niceName.lower().replace("-", " ")


# Kinds that music21 has and that are no chord symbols here: named by function, or a single note.
NOT_SYMBOLS = {"Neapolitan", "Italian", "French", "German", "Tristan", "pedal"}
# music21's own abbreviations, which the reference refuses, and the symbol that it takes instead.
REFUSED = {"m#7": "mMaj7", "dom7dim5": "7b5"}
# music21 implies the diminished seventh in these; here, as on charts, a seventh is there only if written.
SEVENTH_IMPLIED = {"ob9": "o7b9", "dimb9": "dim7b9"}
# music21 stacks the eleventh under these thirteenths; here it is allowed, but not among the usual notes.
ELEVENTH_STACKED = {"major-13th", "dominant-13th", "augmented-major-13th", "augmented-dominant-13th"}


@pytest.mark.parametrize("kind", sorted(set(harmony.CHORD_TYPES) - NOT_SYMBOLS))
def test_every_chord_quality_on_every_root(kind):
    suffixes = [(REFUSED | SEVENTH_IMPLIED).get(suffix, suffix) for suffix in harmony.CHORD_TYPES[kind][1]]
    for root in SPELLINGS:
        other = set(ours(harmony.ChordSymbol(root=theirs(root), kind=kind).pitches))
        (chord,) = {Chord.parse(f"{root}{suffix}") for suffix in suffixes}
        assert chord.accepts_spelling(other)
        assert other == set(chord.allowed_notes if kind in ELEVENTH_STACKED else chord.notes)


def test_the_listed_chord_disagreements_are_real():
    for suffix in REFUSED:
        with pytest.raises(TheoryError):
            Chord.parse(f"C{suffix}")
    assert {spell(Chord.parse(f"C{suffix}").notes) for suffix in SEVENTH_IMPLIED} == {"C Eb Gb Db"}
    for kind in ELEVENTH_STACKED:
        assert Note("F") not in Chord.parse("C" + harmony.CHORD_TYPES[kind][1][0]).notes


@pytest.mark.parametrize(
    "suffix", ["7b9", "7#9", "7#11", "7b13", "7#5", "7b5", "9#11", "add9", "madd9", "maj7#11", "7b9#11"]
)
def test_altered_and_added_tones(suffix):
    for letter in "CDEFGAB":  # Natural roots only: music21 cannot read the b of a flat root in a symbol.
        other = harmony.ChordSymbol(letter + suffix)
        assert Chord.parse(letter + suffix).pcs == pitch_classes(ours(other.pitches))


@pytest.mark.parametrize(
    "name", ["Major", "Dorian", "Phrygian", "Lydian", "Mixolydian", "Minor", "Locrian", "HarmonicMinor"]
)
def test_modes_on_every_tonic(name):
    for tonic in SPELLINGS:
        other = getattr(m21_scale, f"{name}Scale")(theirs(tonic))
        assert Scale.of(tonic, name).notes == ours(other.pitches[:7])


@pytest.mark.parametrize(
    ("name", "class_name"),
    [("melodic minor", "MelodicMinor"), ("whole tone", "WholeTone"), ("whole-half", "Octatonic")],
)
def test_other_scales_by_sound(name, class_name):
    for key in MAJOR_KEYS:
        other = getattr(m21_scale, f"{class_name}Scale")(theirs(key.tonic))
        assert Scale.of(key.tonic, name).pcs == pitch_classes(ours(other.pitches))


NUMERALS = {
    "major": "I ii iii IV V vi vii° ii7 V7 viiø7 vii°7 bII bIII iv bVI bVII #iv° V7/V vii°7/ii",
    "minor": "i ii° III III+ iv v V VI VII vi° vii° vii°7 iiø7 V7 bII V/III",
}


@pytest.mark.parametrize("key", KEYS, ids=str)
def test_numerals_against_the_keys_own_scale(key):
    other_key = m21_key.Key(theirs(key.tonic), key.mode)
    for numeral in parse_numerals(NUMERALS[key.mode]):
        other = roman.RomanNumeral(str(numeral).replace("°", "o"), other_key)
        assert numeral.chord(key, "key").notes == ours(other.pitches), numeral


@pytest.mark.parametrize(
    ("figure", "mode", "here", "there"),
    [
        # music21 reads figured bass: the key supplies the seventh, and 6 is an inversion.
        ("IV7", "major", "F A C Eb", "F A C E"),
        ("I6", "major", "C E G A", "E G C"),
        # music21 lowers minor's third degree again; here the flat only repeats the signature.
        ("bIII", "minor", "Eb G Bb", "Ebb Gb Bbb"),
    ],
)
def test_numerals_that_music21_reads_otherwise(figure, mode, here, there):
    key = next(key for key in KEYS if str(key) == f"C {mode}")
    assert spell(parse_numerals(figure)[0].chord(key, "key").notes) == here
    assert spell(ours(roman.RomanNumeral(figure, m21_key.Key("C", mode)).pitches)) == there
