import pytest

from reference.cadences import cadence, plausible_keys
from reference.chords import Chord, parse_chords
from reference.errors import TheoryError
from reference.notes import COMMON_ROOTS, spell
from reference.numerals import parse_numerals
from reference.transformations import cycle, transform


@pytest.mark.parametrize(
    ("numerals", "name"),
    [
        ("ii V7 I", "authentic"),
        ("iv i", "plagal"),
        ("V vi", "deceptive"),
        ("V bVI", "deceptive"),
        ("bVI V", "half"),
        ("V/V V", "half"),
        ("I V/V", None),
        ("bVII i", None),
        ("#iv° I", None),
    ],
)
def test_cadences(numerals, name):
    assert cadence(parse_numerals(numerals)) == name


@pytest.mark.parametrize(
    ("chords", "keys"),
    [
        ("C F G C", ["C major"]),
        ("Dm7 G7 Cmaj7", ["C major"]),
        ("Am F C G", ["A minor", "C major"]),
        ("Am F G C", ["A minor", "C major"]),
        ("C Bb F C", ["C major", "F major", "D minor"]),
        ("C D7 G7 C", ["C major"]),
        ("C E7 Am", ["A minor", "C major"]),
        ("Dm7 G7", ["D minor", "C major", "A minor"]),
        ("Bm7b5 E7 Am", ["A minor"]),
        ("Abm7 Db7 Gbmaj7", ["Gb major"]),
        ("G#m7 C#7 F#maj7", ["F# major"]),
    ],
)
def test_plausible_keys(chords, keys):
    assert list(map(str, plausible_keys(parse_chords(chords)))) == keys


def test_transformations_and_cycles():
    c = Chord.parse("C")
    assert spell(transform(c, name) for name in "PLRSNH") == "Cm Em Am C#m Fm G#m"
    assert spell(cycle(c, "PL")) == "C Cm G# G#m E Em"
    assert [len(cycle(c, names)) for names in ("PR", "LR")] == [8, 24]


@pytest.mark.parametrize(
    "call",
    [
        lambda: cadence(parse_numerals("V")),
        lambda: plausible_keys(()),
        lambda: transform(Chord.parse("C7"), "P"),
        lambda: transform(Chord.parse("C"), "Q"),
        lambda: cycle(Chord.parse("C"), ""),
    ],
)
def test_what_has_no_answer_is_refused(call):
    with pytest.raises(TheoryError):
        call()


@pytest.mark.parametrize("name", "PLRSN")
def test_music21_transforms_every_triad_alike(name):
    music21 = pytest.importorskip("music21")
    for triad in (Chord.of(root, suffix) for root in COMMON_ROOTS for suffix in ("", "m")):
        theirs = music21.chord.Chord([n.letter + str(n)[1:].replace("b", "-") + "4" for n in triad.notes])
        moved = getattr(music21.analysis.neoRiemannian, name)(theirs)
        assert set(moved.pitchClasses) == transform(triad, name).pcs
