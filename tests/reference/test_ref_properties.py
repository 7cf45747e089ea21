"""Laws that hold for any input, brute-force checks of the searches, and a fuzz of the parsers."""

import contextlib
from itertools import pairwise, permutations, product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reference import sets
from reference.chord_table import QUALITIES
from reference.chords import Chord
from reference.errors import TheoryError
from reference.fretboard import Diagram
from reference.intervals import Interval, between
from reference.keys import KEYS, Key
from reference.notes import LETTERS, Note, Pitch
from reference.numerals import Numeral, numeral_of
from reference.scales import Scale
from reference.tunings import Tuning
from reference.voice_leading import least_joined_path, minimal_leading, pc_distance, voicing_leading

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)

notes = st.builds(Note, st.sampled_from(LETTERS), st.integers(-2, 2))
intervals = st.builds(Interval, st.integers(1, 15), st.integers(-2, 2))
qualities = st.sampled_from(QUALITIES).map(lambda row: row.quality)
chords = st.builds(Chord, notes, qualities, st.none() | notes)
pc_sets = st.frozensets(st.integers(0, 11))
small_sets = st.frozensets(st.integers(0, 11), min_size=1, max_size=4)
voicings = st.lists(st.integers(40, 76), min_size=1, max_size=4)

SUFFIX_PIECES = [
    *"mMΔø+-b#2345679(),/",
    "maj",
    "dim",
    "aug",
    "sus",
    "add",
    "no",
    "alt",
    "11",
    "13",
    "b5",
    "b9",
]
OTHER_PIECES = [*"ABCGbxIViv0 ♭♯𝄪°{}\n٣²ßİ", " major", " minor", " flat", "Dorian", "key of ", "P", "10"]
noise = st.text(max_size=8) | st.lists(st.sampled_from(SUFFIX_PIECES + OTHER_PIECES), max_size=6).map("".join)


@seeded
@given(notes, intervals)
def test_an_interval_added_can_be_measured_and_taken_away(note, interval):
    moved = note + interval
    assert moved - interval == note
    assert moved.pc == (note.pc + interval.semitones) % 12
    assert between(note, moved).simple == interval.simple
    assert Interval.parse(str(interval)) == interval


@seeded
@given(chords, intervals)
def test_transposing_a_chord_transposes_its_notes(chord, interval):
    assert (chord + interval).notes == tuple(note + interval for note in chord.notes)
    assert chord + interval - interval == chord


@seeded
@given(chords)
def test_a_chord_reads_back_and_accepts_its_own_notes(chord):
    assert Chord.parse(str(chord)) == chord
    assert chord.required_pcs <= chord.pcs <= chord.allowed_pcs
    assert chord.accepts_spelling(chord.notes)


def test_the_canonical_symbol_of_any_short_suffix_means_the_same_chord():
    read = set()
    for pieces in product(["", *SUFFIX_PIECES], repeat=3):
        with contextlib.suppress(TheoryError):
            read.add(Chord.parse("C" + "".join(pieces)))
    assert len(read) > 500
    assert [str(chord) for chord in read if Chord.parse(str(chord)) != chord] == []


@seeded
@given(notes, qualities, st.sampled_from(KEYS), st.sampled_from(["major", "key"]))
def test_a_chords_numeral_reads_back_as_the_chord(root, quality, key, against):
    chord = Chord(root, quality)
    assert Numeral.parse(str(numeral_of(chord, key, against))).chord(key, against) == chord


@seeded
@given(pc_sets, st.integers(0, 11))
def test_a_set_class_survives_transposition_and_inversion(members, n):
    for other in (sets.transpose(members, n), sets.invert(members, n)):
        assert sets.forte_name(other) == sets.forte_name(members)
        assert sets.l1_distance(members, other) == 0
    assert n in sets.inversions_between(members, sets.invert(members, n))


def least_by_brute_force(start, end, distance):
    larger, smaller = sorted((list(start), list(end)), key=len, reverse=True)
    return min(
        sum(distance(note, smaller[place]) for note, place in zip(larger, places, strict=True))
        for places in product(range(len(smaller)), repeat=len(larger))
        if len(set(places)) == len(smaller)
    )


@seeded
@given(small_sets, small_sets)
def test_the_leading_between_chords_is_the_least(start, end):
    leading = minimal_leading(start, end)
    assert leading.total == least_by_brute_force(start, end, pc_distance)
    assert leading.total == sum(pc_distance(*move) for move in leading.moves)
    assert [set(side) for side in zip(*leading.moves, strict=True)] == [start, end]


@seeded
@given(voicings, voicings, st.integers(0, 5))
def test_the_leading_between_voicings_is_the_least(start, end, cost):
    assert voicing_leading(start, end).total == least_by_brute_force(start, end, lambda a, b: abs(a - b))
    smaller, larger = sorted((start, end), key=len)
    pairings = (zip(smaller, chosen, strict=True) for chosen in permutations(larger, len(smaller)))
    least = min(sum(abs(a - b) for a, b in pairing) for pairing in pairings)
    spare = len(larger) - len(smaller)
    assert voicing_leading(start, end, spare_voice_cost=cost).total == least + cost * spare


@seeded
@given(st.lists(voicings, min_size=1, max_size=4))
def test_the_joined_path_is_the_least(candidates):
    def distance(a, b):  # Lopsided, so that swapped arguments would show.
        return 2 * (b - a) if b > a else a - b

    def length(path):
        return sum(distance(a, b) for a, b in pairwise(path))

    found = least_joined_path(candidates, distance)
    assert found.voicings in set(product(*candidates))
    assert found.total == length(found.voicings) == min(map(length, product(*candidates)))


@pytest.mark.parametrize("kind", [Note, Pitch, Interval, Chord, Scale, Key, Numeral, Tuning, Diagram])
@seeded
@given(start=st.sampled_from(["", "C", "Bb", "V", "ii"]), text=noise)
def test_a_parser_answers_or_raises_theory_error(kind, start, text):
    try:
        answer = kind.parse(start + text)
    except TheoryError as error:
        assert str(error)
    else:
        assert kind.parse(str(answer)) == answer
