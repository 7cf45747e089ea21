"""Progressions in every key, and what the probes of this topic share."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from probes.common.inputs import chords_of
from probes.common.parsing import key_of, parse_chord
from reference.cadences import plausible_keys
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.notes import spell
from reference.numerals import Numeral
from reference.progressions import is_diatonic, realize

Lines = Mapping[str, tuple[str, ...]]

KEY_SOURCE = "Open Music Theory, Introduction to Harmony, Cadences, and Phrase Endings"
NUMERAL_SOURCE = "Open Music Theory, Roman Numerals"
EXAMPLE = "example"
# Closes that settle the key, and a loop that leaves it open between relatives.
CLOSES = {
    "major": ("I IV V I", "ii7 V7 Imaj7", "IV V7 I", "I V vi IV"),
    "minor": ("i iv V7 i", "iiø7 V7 i", "i bVI bIII bVII"),
}
# Ending on each degree, since the last chord picks the tool's suggestions.
ENDINGS = {
    "major": tuple(f"I vi {last}" for last in ("I", "ii", "iii", "IV", "V", "vi", "vii°")),
    "minor": tuple(f"i bVI {last}" for last in ("i", "ii°", "bIII", "iv", "v", "bVI", "bVII")),
}
# Every triad of the key, and chords from outside it.
LINES = {
    "major": ("I ii iii IV V vi vii°", "I vi7 ii7 V7", "I II7 V7 I", "I IV iv I", "I bVII IV I"),
    "minor": ("i ii° bIII iv v bVI bVII", "i bVII bVI V", "i iv v i"),
}
OPENINGS = {"major": ("I vi IV",), "minor": ("i bVI bIII",)}
# What a chart has beside its chords.
MARKS = ("N.C.", "|", "%", "x2", "Intro", "Bridge")
MOVED = ("C Am Dm G", "Am G F E", "Bdim C F G", "F Bdim Em Am")
AS_PEOPLE_WRITE = (
    *("D", "G G G G", "G G C C D D G", "G/B C D G", "D G/B A7sus4 A7 D", "Cmaj7 Fmaj7 G13 C6", "A5 D5 E7 A"),
    *("N.C. D G A D", "D | G | A | D", "Intro E % A B E x2", "Bridge G C D G"),
    *("B♭ E♭ F B♭", "F♯ B C♯ F♯"),
)


def by_key(*sweeps: Lines) -> dict[str, list[str]]:
    """Progressions with a double accidental are left out: nobody types them."""
    found = {}
    for key in KEYS:
        lines = (realize(numerals, key) for sweep in sweeps for numerals in sweep[key.mode])
        found[str(key)] = [spell(line) for line in lines if all(abs(c.root.accidental) < 2 for c in line)]
    return found


def in_every_key(sweep: Lines) -> Iterator[str]:
    return (line for lines in by_key(sweep).values() for line in lines)


@cache
def played(case: str) -> tuple[Chord, ...]:
    """The chords of a chart, without its marks."""
    return chords_of(" ".join(word for word in case.split() if word not in MARKS))


@cache
def keys_for(case: str) -> list[str]:
    return [str(key) for key in plausible_keys(played(case))]


def sounds_among(key: str, keys: Iterable[str]) -> bool:
    return any(key_of(key).sounds_like(key_of(other)) for other in keys)


@cache
def readings(numeral: str, key: str) -> tuple[Chord, ...]:
    return Numeral.parse(numeral).readings(key_of(key))


def same_triad(first: Chord, second: Chord) -> bool:
    return first.root.pc == second.root.pc and first.triad == second.triad


def progression_axes(probe: object, case: str) -> tuple[str, str]:
    chords = played(case)
    return str(chords[0].root), spell(chord.suffix or "major" for chord in chords)


def has_root(numeral: str, key: str, chord: Chord) -> bool:
    return any(meant.root.pc == chord.root.pc for meant in readings(numeral, key))


@cache
def is_triad_of(chord: Chord, key: str) -> bool:
    return any(same_triad(chord, triad) for triad in key_of(key).triads)


def has_only_plain_triads(case: str) -> bool:
    """The finder of chords in a sentence misreads the others, which is judged apart."""
    return all(c.suffix in ("m", "dim") or (not c.suffix and c.root.accidental < 1) for c in played(case))


@cache
def is_surely_in(chord: Chord, key: str) -> bool:
    """Whichever way chords are counted: by triads or whole, with a minor key's raised degrees or without."""
    return is_triad_of(chord, key) and chord.pcs <= key_of(key).pcs


@cache
def _keys_with(symbol: str) -> tuple[list[Key], list[Key]]:
    """Those that surely have the chord, and those that have it or its triad by some way of counting."""
    chord = Chord.parse(symbol)
    triads = {key: [triad for scale in key.scales for triad in scale.triads] for key in KEYS}
    return (
        [key for key in KEYS if is_surely_in(chord, str(key))],
        [key for key in KEYS if is_diatonic(chord, key) or any(same_triad(chord, it) for it in triads[key])],
    )


def _tally(symbols: Collection[str]) -> tuple[Counter[Key], Counter[Key]]:
    """The fewest and the most of these chords that a fair count gives each key."""
    least, most = (Counter(key for symbol in symbols for key in _keys_with(symbol)[at]) for at in (0, 1))
    return least, most


@cache
def tallies(symbols: tuple[str, ...]) -> list[tuple[int, Counter[Key], Counter[Key]]]:
    """The number of chords and each key's share, by each way to count a chord that comes again."""
    distinct = {(chord.root.pc, chord.triad): str(chord) for chord in map(parse_chord, symbols)}
    return [(len(read), *_tally(read)) for read in (list(distinct.values()), set(symbols), symbols)]
