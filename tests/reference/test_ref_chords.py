import pytest

from reference.chord_names import chord_on_first, names_of, names_of_notes
from reference.chord_symbols import parse_quality
from reference.chord_table import QUALITIES, quality_name
from reference.chords import Chord, parse_chords
from reference.errors import TheoryError
from reference.intervals import Interval
from reference.notes import SPELLINGS, Note, parse_notes, pitch_classes, spell

# Each row: the symbol, its usual notes, and those that a right answer may leave out or add.
NOTES = """
C | C E G |
Cm | C Eb G |
Cdim | C Eb Gb |
Caug | C E G# |
Csus2 | C D G |
Csus4 | C F G |
Csus2sus4 | C D F G | G
C5 | C G |
C2 | C D E G | E
C(b5) | C E Gb |
Cm#5 | C Eb G# |
Csus4#5 | C F G# |
C6 | C E G A | G
Cm6 | C Eb G A | G
C6/9 | C E G A D | G
Cm6/9 | C Eb G A D | G
Cm6b5 | C Eb Gb A |
Cadd9 | C E G D | G
Caddb9 | C E G Db | G
Cmaddb6 | C Eb G Ab | G
Cadd9add11 | C E G D F | G
Cdimadd9 | C Eb Gb D |
C7 | C E G Bb | G
Cmaj7 | C E G B | G
Cm7 | C Eb G Bb | G
CmMaj7 | C Eb G B | G
Cm7b5 | C Eb Gb Bb |
Cdim7 | C Eb Gb Bbb |
CdimMaj7 | C Eb Gb B |
C7#5 | C E G# Bb |
Cmaj7#5 | C E G# B |
C7sus4 | C F G Bb | G
C7sus4add3 | C E F G Bb | G
Csus4addb9 | C F G Db | G Bb
Csus4add9 | C F G D | G
C9 | C E G Bb D | G
Cmaj9 | C E G B D | G
Cm9 | C Eb G Bb D | G
C9sus2 | C D G Bb | G
C7b9 | C E G Bb Db | G
C7#9 | C E G Bb D# | G
C7b9#9 | C E G Bb Db D# | G
C11 | C E G Bb D F | E G D
Cm11 | C Eb G Bb D F | G D
C11sus4 | C F G Bb D | G D
C7#11 | C E G Bb F# | G D
C9#11 | C E G Bb D F# | G
Cmaj7#11 | C E G B F# | G D
Cm7add11 | C Eb G Bb F | G D
C13 | C E G Bb D A | G D F
Cm13 | C Eb G Bb D F A | G D F
C13b9 | C E G Bb Db A | G F
C13#11 | C E G Bb D F# A | G D
C13add11 | C E G Bb D F A | G D
C7add13 | C E G Bb A | G D F
C7b13 | C E G Bb Ab | G D F
C7alt | C E Bb Db D# F# Ab | Gb G# Db D# F# Ab
C7(no3) | C G Bb |
C9(no1)(no5) | E Bb D |
C13(no11) | C E G Bb D A | G D
Cm(no5) | C Eb |
G/A | G B D A |
C7/G | C E G Bb |
Cb | Cb Eb Gb |
Cb9 | Cb Eb Gb Bbb Db | Gb
E#m | E# G# B# |
"""


@pytest.mark.parametrize("row", NOTES.strip().splitlines())
def test_a_canonical_symbol_has_these_notes(row):
    symbol, notes, optional = (cell.strip() for cell in row.split("|"))
    chord = Chord.parse(symbol)
    assert (str(chord), spell(chord.notes), spell(chord.optional_notes)) == (symbol, notes, optional)


@pytest.mark.parametrize(
    ("canonical", "others"),
    [
        ("C", "C major; C major triad; CMAJ; C chord"),
        ("Cm", "C minor; Cminor; C min; C−; C–; CMI"),
        ("Cdim", "Cº; C˚; C⁰; C diminished triad; CDIM"),
        ("Caug", "C+5; Caug5; C augmented 5th; C⁺"),
        ("Cmaj7", "C∆; C△7; C^7; CMA7; C(maj7); C Major 7; C major-seventh; Cmajor7; C major_7; Cmaj⁷"),
        ("Cm7", "CMI7; CMin7; C minor 7th; C minor-7; C  minor  seven"),
        ("C7", "C dominant 7; C dominant; C seventh; C major minor seventh; C⁷"),
        ("CmMaj7", "Cm(maj); CmΔ; Cmma7; C minor-major seventh; Cmin(Maj7)"),
        ("Cm7b5", "CØ; C∅7; C half-diminished; C Half Diminished 7th; Chalfdim7; C minor 7 flat 5"),
        ("Cdim7", "C fully diminished; C fully-diminished seventh"),
        ("C7sus4", "Csus7; C suspended dominant; C7 sus 4; C7(sus4); C7SUS"),
        ("Csus4", "C4; C suspended; C suspended 4th"),
        ("Csus2sus4", "Csus24; Csus4sus2; C suspended second suspended four"),
        ("C7#5", "C7aug; C7aug5"),
        ("Cadd9", "C(9); CMadd9; C add 9; C added ninth"),
        ("Cmadd9", "Cm(9); Cminadd9"),
        ("C6/9", "C6 9; Cmaj69; CΔ69"),
        ("C9", "C7/9; C7add9; C⁹"),
        ("C11", "C9(11); C7(9,11)"),
        ("C13", "C9(13); C11(13); C7(13,9); C¹³"),
        ("C13b9", "C7(b9,13); C7(b9)(13)"),
        ("C7b9", "C7/b9; C7addb9; C7 flat nine"),
        ("C7(no3)", "C7omit3; C7 no third; C7(OMIT 3)"),
        ("C9(no1)", "C9 no root"),
        ("C5", "Comit3; C power"),
        ("C7alt", "C altered; C altered dominant seventh; C7ALT"),
        ("Ebmaj7", "E♭Δ; E flat major seventh"),
        ("F##m", "Fxm; F𝄪m"),
        ("C6/9/E", "C69/E; C6/9/ E"),
        ("Ebm7/Db", " E♭-7/D♭ "),
    ],
)
def test_other_ways_to_write_a_chord(canonical, others):
    read = {other: Chord.parse(other) for other in others.split(";")}
    assert read == dict.fromkeys(read, Chord.parse(canonical))
    assert str(Chord.parse(canonical)) == canonical


@pytest.mark.parametrize("row", QUALITIES, ids=lambda row: row.name)
def test_the_table_agrees_with_the_reader(row):
    assert row.quality.suffix == str(row.quality) == row.suffix
    assert {parse_quality(text) for text in (row.name, *row.aliases)} == {row.quality}
    assert quality_name(row.quality) == row.name
    for root in SPELLINGS:
        assert {Chord.parse(f"{root}{text}") for text in (row.suffix, *row.aliases)} == {
            Chord(root, row.quality)
        }


def test_the_table_has_no_repeats():
    assert len({row.quality.tones for row in QUALITIES}) == len(QUALITIES) == 72
    assert quality_name(parse_quality("7b9#9")) is None
    assert parse_quality("13#11").formula == "1 3 5 b7 9 #11 13"


@pytest.mark.parametrize(
    ("symbols", "cause"),
    [
        ("Amm7 G77 Cmaj7maj7 A7maj7 E7m7 Can Give C79 C/9 C7/ C7, C/H C/e Csus9 C8 Cm7x", "cannot read"),
        ("H7 7 (C)", "does not start with a note"),
        ("am bb7", "must be a capital"),
        ("C7(b9 C7b9) C7() C7((b9))", "parentheses"),
        ("C-5 Cm2 Cm4 Cdom6 Cø6 CmM6 Cmaj5", "no agreed meaning"),
        ("Cømaj7 Cdommaj7", "both minor and major"),
        ("Cmsus4 Cdimsus2", "cannot be minor"),
        ("Cadd3", "only a suspended chord"),
        ("C9b9 C9add9 C11#11 C13b13 C7b9b9 Cdimb5 C6add6", "twice"),
        ("C7b11 C7#13 Caddb5 C7b3 C7(5)", "not a degree that a symbol adds"),
        ("C7no9 Cno7", "has no [79] to omit"),
        ("C(no3,no5)", "fewer than two notes"),
        ("Cm7alt Cmaj7alt C9alt C7altb9", "plain dominant seventh"),
    ],
)
def test_an_unknown_symbol_is_an_error_with_its_cause(symbols, cause):
    for symbol in symbols.split():
        with pytest.raises(TheoryError, match=cause) as caught:
            Chord.parse(symbol)
        assert str(caught.value).startswith(f"{symbol!r} is not a chord symbol: ")


@pytest.mark.parametrize(
    ("triad", "dominant", "symbols"),
    [
        ("major", False, "C C6 Cmaj7 Cadd9 C(no5)"),
        ("major", True, "C7 C9 C11 C13 C7b9 C7alt"),
        ("minor", False, "Cm Cm7 CmMaj7 Cm7(no5)"),
        ("diminished", False, "Cdim Cø Cdim7"),
        ("augmented", False, "C+ Cmaj7#5"),
        ("augmented", True, "C7#5"),
        ("suspended", False, "Csus2 C7sus4"),
        ("power", False, "C5 C7no3"),
        ("other", True, "C7b5"),
        ("other", False, "Cm#5"),
    ],
)
def test_triad_and_dominance(triad, dominant, symbols):
    assert {(chord.triad, chord.is_dominant) for chord in parse_chords(symbols)} == {(triad, dominant)}


@pytest.mark.parametrize(
    ("symbol", "notes", "right_pitches", "right_spelling"),
    [
        ("C", "G E C", True, True),
        ("C", "C E", False, False),
        ("C", "C E G B", False, False),
        ("Cm", "C D# G", True, False),
        ("C7", "C E Bb", True, True),
        ("C9", "C E G D", False, False),
        ("C13", "C E Bb A", True, True),
        ("C13", "C E G Bb D F A", True, True),
        ("Cm7b5", "C Eb Bb", False, False),
        ("Cdim7", "C Eb Gb A", True, False),
        ("C7alt", "C E Bb", False, False),
        ("C7alt", "C E G# Bb Db", True, True),
        ("C7alt", "C E G Bb Db", False, False),
        ("G/A", "G B D", False, False),
        ("G/A", "A G B D", True, True),
    ],
)
def test_right_readings(symbol, notes, right_pitches, right_spelling):
    chord, given = Chord.parse(symbol), parse_notes(notes)
    assert chord.accepts(pitch_classes(given)) is right_pitches
    assert chord.accepts_spelling(given) is right_spelling


@pytest.mark.parametrize(
    ("symbol", "midi", "plain", "rootless"),
    [
        ("C", [52, 55, 60], True, True),
        ("C", [48, 52], True, True),
        ("Cm", [48, 51], True, True),
        ("C", [52, 55], False, False),
        ("C", [48, 55], False, False),
        ("C", [], False, False),
        ("Csus4", [48, 53], False, False),
        ("C(no5)", [48, 52], True, True),
        ("C/E", [55, 52, 60], True, True),
        ("C/E", [48, 52, 55], False, False),
        ("C7", [52, 55, 58], False, True),
        ("C9(no1)", [52, 55, 58, 62], True, True),
    ],
)
def test_voicings(symbol, midi, plain, rootless):
    chord = Chord.parse(symbol)
    assert (chord.is_sounded_by(midi), chord.is_sounded_by(midi, rootless=True)) == (plain, rootless)


def test_slash_chords():
    chords = parse_chords("C9, C9/C | C9/E C9/G C9/Bb C9/D C9/F#")
    assert [chord.inversion for chord in chords] == [0, 0, 1, 2, 3, None, None]
    assert (chords[0].bass, chords[2].bass, chords[2].without_bass()) == (None, Note("E"), chords[0])
    assert spell(parse_chords("C7(b9, #11) F")) == "C7b9#11 F"
    assert [chords[0].degree_of(pc) for pc in (14, 1)] == [Interval(9), None]


def test_transposition_keeps_the_spelling():
    chord = Chord.parse("Am7/G")
    moved = [chord + Interval.parse("m2"), chord - Interval.parse("m3"), chord.on(Note.parse("D#"))]
    assert spell(moved) == "Bbm7/Ab F#m7/E D#m7/C#"
    assert str(Chord.of(Note("G"), "dominant 7") - Interval(5)) == "C7"


def test_sounding_alike():
    pairs = ["C#m Dbm", "Cadd2 Cadd9", "C/C C", "C6 Am7", "C6/A Am7", "C C/E", "C Cm"]
    assert [Chord.sounds_like(*parse_chords(pair)) for pair in pairs] == [True] * 3 + [False] * 4


def test_naming_gives_every_right_symbol():
    assert spell(names_of([57, 60, 64])) == "Am C6"
    assert spell(names_of([0, 4, 7, 9])) == "Am7 C6"
    assert spell(names_of([0, 4, 7, 9], bass=48)) == "C6 Am7/C"
    assert spell(names_of([0, 3, 6, 9])) == "Cdim7 Ebdim7 F#dim7 Adim7"
    assert spell(names_of([0, 4, 10])) == "C7"
    assert spell(names_of([0, 2, 7], bass=2)) == "Gsus4/D Csus2/D D7sus4 D11"
    assert names_of([0, 1, 2]) == names_of([]) == ()
    with pytest.raises(TheoryError, match="bass 1 is not among"):
        names_of([0, 4, 7], bass=1)


def test_naming_spelled_notes():
    lines = ["E G# C", "C E G A", "Gb Bb Db", "C D# G", "D G C"]
    names = [spell(names_of_notes(parse_notes(line))) for line in lines]
    assert names == ["Caug", "C6 Am7", "Gb Db6sus4", "", "Gsus4 Csus2 D7sus4 D11"]
    assert str(chord_on_first(parse_notes("C A G E"))) == "C6"
    for line in ("C Db Ebb", ""):
        with pytest.raises(TheoryError, match="no common chord"):
            chord_on_first(parse_notes(line))


def test_notes_to_name_to_notes_returns():
    for row in QUALITIES:
        chord = Chord(Note("E", -1), row.quality)
        assert chord in names_of(chord.pcs)
        assert chord in names_of_notes(chord.notes)


def test_two_guide_tones_sound_a_rootless_seventh():
    assert Chord.parse("C7").is_sounded_by([52, 58], rootless=True)


def test_no_suffix_is_the_major_triad():
    assert spell(Chord.of(Note("D")).notes) == "D F# A"
