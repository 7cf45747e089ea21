import pytest

from reference import scale_table
from reference.errors import TheoryError
from reference.keys import KEYS, MAJOR_KEYS, MINOR_KEYS, Key
from reference.notes import Note, parse_notes, spell
from reference.scale_table import SCALE_TYPES
from reference.scales import Scale, scale_type, scale_types_named, scale_types_of

# Steps in semitones: a second statement of the table, which gives degrees.
STEPS = {
    "Ionian": "2212221",
    "Melodic minor": "2122221",
    "Harmonic minor": "2122131",
    "Harmonic major": "2212131",
    "Major pentatonic": "22323",
    "Blues": "321132",
    "Major blues": "211323",
    "Whole tone": "222222",
    "Whole-half diminished": "21212121",
    "Half-whole diminished": "12121212",
    "Augmented": "313131",
    "Chromatic": "111111111111",
    "Bebop dominant": "22122111",
    "Bebop major": "22121121",
    "Bebop Dorian": "21112212",
    "Bebop melodic minor": "21221121",
    "Double harmonic": "1312131",
    "Hungarian minor": "2131131",
    "Hungarian major": "3121212",
    "Neapolitan major": "1222221",
    "Neapolitan minor": "1222131",
    "Major Locrian": "2211222",
    "Persian": "1311231",
    "Enigmatic": "1322211",
    "Prometheus": "222312",
    "Tritone": "132132",
    "Hirajoshi": "21414",
    "In": "14214",
    "Iwato": "14142",
    "Lydian pentatonic": "42141",
    "Insen": "14232",
}
FAMILIES = [getattr(scale_table, name) for name in dir(scale_table) if name.endswith("_MODES")]


def test_every_scale_has_its_steps():
    rotations = {kind for family in FAMILIES for kind in family[1:]}
    assert {k.name: "".join(map(str, k.steps)) for k in SCALE_TYPES if k not in rotations} == STEPS


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family[0].name)
def test_modes_are_their_parent_from_each_degree(family):
    parent = Scale(Note("E", -1), family[0])
    for degree, kind in enumerate(family, start=1):
        mode = parent.mode(degree)
        assert (mode.type, mode.notes) == (kind, parent.notes[degree - 1 :] + parent.notes[: degree - 1])


@pytest.mark.parametrize(
    ("text", "name", "notes"),
    [
        ("A dorian", "A Dorian", "A B C D E F# G"),
        ("A Lydian mode", "A Lydian", "A B C# D# E F# G#"),
        ("a minor pentatonic scale", "A Minor pentatonic", "A C D E G"),
        ("A natural minor", "A Aeolian", "A B C D E F G"),
        ("G♯ harmonic_minor", "G# Harmonic minor", "G# A# B C# D# E F##"),
        ("C Ionian (major)", "C Ionian", "C D E F G A B"),
        ("C Locrian ♮2", "C Locrian #2", "C D Eb F Gb Ab Bb"),
        ("C Lydian flat 7", "C Lydian dominant", "C D E F# G A Bb"),
        ("C Lydian sharp 2", "C Lydian #2", "C D# E F# G A B"),
        ("C Mixolydian (♭6)", "C Mixolydian b6", "C D E F G Ab Bb"),
        ("C Diminished (half-whole)", "C Half-whole diminished", "C Db D# E F# G A Bb"),
        ("C diminished", "C Whole-half diminished", "C D Eb F Gb Ab A B"),
    ],
)
def test_scales_are_spelled_on_their_tonic(text, name, notes):
    assert (str(Scale.parse(text)), spell(Scale.parse(text).notes)) == (name, notes)


def test_names_and_aliases():
    for kind in SCALE_TYPES:
        assert scale_type(kind.name) == kind
        assert scale_types_of(kind.semitones) == (kind,)
        assert all(kind in scale_types_named(alias) for alias in kind.aliases)
    assert [kind.name for kind in scale_types_named("pentatonic")] == ["Major pentatonic", "Minor pentatonic"]
    assert spell(scale_types_named("the Hirajoshi scale")) == "Hirajoshi In Iwato Lydian pentatonic"


@pytest.mark.parametrize(
    ("scale", "notes", "right"),
    [
        ("F major", "F G A Bb C D E", True),
        ("F major", "F G A A# C D E", False),
        ("C minor pentatonic", "C D# F G A#", False),
        ("C Hirajoshi", "C D Eb G Ab", True),
        ("C Lydian pentatonic", "C E F# G B", True),
        ("C altered", "C Db D# E F# Ab Bb", True),
        ("C blues", "C Eb F F# G Bb", True),
        ("C blues", "C Eb F G Bb", False),
        ("C whole tone", "C D E Gb Ab Bb", True),
    ],
)
def test_spelling_counts_only_where_books_agree(scale, notes, right):
    assert Scale.parse(scale).accepts_spelling(parse_notes(notes)) is right


def test_chords_of_the_minor_scales():
    harmonic, melodic = Scale.parse("C harmonic minor"), Scale.parse("C melodic minor")
    assert spell(harmonic.triads) == "Cm Ddim Ebaug Fm G Ab Bdim"
    assert spell(harmonic.sevenths) == "CmMaj7 Dm7b5 Ebmaj7#5 Fm7 G7 Abmaj7 Bdim7"
    assert spell(melodic.sevenths) == "CmMaj7 Dm7 Ebmaj7#5 F7 G7 Am7b5 Bm7b5"
    assert spell(harmonic.stack(5, 5)) == "G B D F Ab"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Scale.parse("Dorian"), "a tonic, a space and a name"),
        (lambda: Scale.parse("C melodi minor"), "'melodi minor' is not a scale"),
        (lambda: Scale.parse("C Dorian (b7)"), "is not a scale"),
        (lambda: Scale.parse("C blues").triads, "C Blues has 6"),
        (lambda: Scale.parse("C blues").mode(3), "no established name"),
        (lambda: Scale.parse("C major").degree(0), "no degree 0"),
        (lambda: Scale.parse("C major").degree(8), "no degree 8"),
        (lambda: Key.parse("C Dorian"), "expected major or minor after C"),
        (lambda: Key.parse("Am7"), "is not a key"),
        (lambda: Key.parse("bb"), "write Bb major or Bb minor"),
        (lambda: Key(Note("C"), "dorian"), "not 'dorian'"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(TheoryError, match=cause):
        call()


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("C major", ["C", "CM", "C Major", "c maj", " Key of C "]),
        ("A minor", ["Am", "am", "A-", "A min", "a MINOR", "A natural minor"]),
        ("Eb major", ["E♭", "E-flat major", "Eb  major"]),
    ],
)
def test_keys_read(name, texts):
    assert {str(Key.parse(text)) for text in texts} == {name}


def test_the_thirty_keys():
    assert spell(key.tonic for key in MAJOR_KEYS) == "Cb Gb Db Ab Eb Bb F C G D A E B F# C#"
    assert spell(key.tonic for key in MINOR_KEYS) == "Ab Eb Bb F C G D A E B F# C# G# D# A#"
    assert [key.signature for key in KEYS] == [*range(-7, 8)] * 2
    assert all(key.is_standard and Key.from_signature(key.signature, key.mode) == key for key in KEYS)
    assert [Key.parse(name).is_standard for name in ("G#", "Fb")] == [False, False]
    assert spell(Key.parse("G#").accidentals) == "F# C# G# D# A# E# B# F##"


def test_a_key_and_its_neighbours():
    key = Key.parse("F# major")
    assert spell(key.triads) == "F# G#m A#m B C# D#m E#dim"
    assert spell(Key.parse("Am").sevenths) == "Am7 Bm7b5 Cmaj7 Dm7 Em7 Fmaj7 G7"
    assert spell(key.closely_related) == "D# minor C# major B major A# minor G# minor"
    assert spell(Key.parse("Am").closely_related) == "C major E minor D minor G major F major"
    assert [key.sounds_like(Key.parse(name)) for name in ("Gb", "F#m", "G")] == [True, False, False]
    assert spell(key.scales) == "F# Ionian"
    assert spell(key.parallel.scales) == "F# Aeolian F# Harmonic minor F# Melodic minor"


def test_flats_are_written_by_falling_fifths():
    signatures = [spell(Key.parse(name).accidentals) for name in ("C", "F", "Cm", "Cb")]
    assert signatures == ["", "Bb", "Bb Eb Ab", "Bb Eb Ab Db Gb Cb Fb"]
    assert (Key.from_signature(-3), Key.parse("Ebm").parallel) == (Key.parse("Eb major"),) * 2
