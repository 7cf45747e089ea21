"""How a chord fits a key or a numeral."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache

from probes.common.parsing import key_of, parse_chord
from probes.ga.closures.analyze_progression import NO_NUMERAL
from reference.chords import Chord
from reference.keys import KEYS, Key
from reference.numerals import Numeral
from reference.progressions import is_diatonic


def sounds_among(key: str, keys: Iterable[str]) -> bool:
    return any(key_of(key).sounds_like(key_of(other)) for other in keys)


@cache
def readings(numeral: str, key: str) -> tuple[Chord, ...]:
    return Numeral.parse(numeral).readings(key_of(key))


def same_triad(first: Chord, second: Chord) -> bool:
    return first.root.pc == second.root.pc and first.triad == second.triad


def has_root(numeral: str, key: str, chord: Chord) -> bool:
    return any(meant.root.pc == chord.root.pc for meant in readings(numeral, key))


@cache
def is_triad_of(chord: Chord, key: str) -> bool:
    return any(same_triad(chord, triad) for triad in key_of(key).triads)


def is_labelled(chord: Chord, numeral: str, key: str) -> bool:
    """By root and triad. A chord outside the key may go without a numeral."""
    if numeral == NO_NUMERAL:
        return not is_triad_of(chord, key)
    return any(same_triad(chord, meant) for meant in readings(numeral, key))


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
