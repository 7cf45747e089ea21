"""Cadences, and what they say about the key.

Source: Mark Gotham et al., Open Music Theory, "Introduction to Harmony, Cadences, and Phrase Endings".
"""

from collections.abc import Sequence
from functools import cache

from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import KEYS, Key
from reference.numerals import Numeral
from reference.progressions import is_diatonic

_BY_DEGREES = {(5, 1): "authentic", (4, 1): "plagal", (5, 6): "deceptive"}


def cadence(numerals: Sequence[Numeral]) -> str | None:
    """`authentic`, `plagal`, `deceptive` or `half`, from the last two chords; None for any other ending."""
    if len(numerals) < 2:
        raise TheoryError("a cadence takes two chords")
    # The sixth degree of a minor key is also written with a flat.
    before, last = (
        None if numeral.target or (numeral.accidental and numeral.degree != 6) else numeral.degree
        for numeral in numerals[-2:]
    )
    return "half" if last == 5 else _BY_DEGREES.get((before or 0, last or 0))


@cache
def plausible_keys(chords: tuple[Chord, ...]) -> tuple[Key, ...]:
    """Every key that a musician might name for these chords.

    These are the key of the first chord, since a modal loop is named after it, and the keys that hold the
    most chords; a minor key's raised degrees count only if its tonic chord is there. Where no key holds every
    chord, that of the last is added. A firm close narrows them: V to a tonic that also began the progression,
    or V7 to the tonic of one of these keys. Of enharmonic keys, the one that spells the most roots is kept.
    """
    if not chords:
        raise TheoryError("finding a key takes at least one chord")
    keys = [key for key in KEYS if _closes_in(chords, key) and _is_tonic(chords[0], key)]
    if not keys:
        keys = _fitting(chords)
        if closing := [key for key in keys if _closes_in(chords, key) and chords[-2].is_dominant]:
            # A progression that sets out from the relative may be heard there.
            keys = closing + [key.relative for key in closing if _is_tonic(chords[0], key.relative)]
    spelled = {key: _roots_spelled(chords, key) for key in keys}
    return tuple(
        key
        for key in keys
        if not any(key.sounds_like(twin) and spelled[twin] > spelled[key] for twin in keys)
    )


def _is_tonic(chord: Chord, key: Key) -> bool:
    return chord.root.pc == key.tonic.pc and chord.triad == key.mode


def _closes_in(chords: Sequence[Chord], key: Key) -> bool:
    if len(chords) < 2 or not _is_tonic(chords[-1], key):
        return False
    return chords[-2].triad == "major" and chords[-2].root.pc == key.dominant.tonic.pc


def _fitting(chords: Sequence[Chord]) -> list[Key]:
    counts = {}
    for key in KEYS:
        raised = any(_is_tonic(chord, key) for chord in chords)
        counts[key] = sum(is_diatonic(chord, key, raised=raised) for chord in chords)
    most = max(counts.values())
    ends = (chords[0], chords[-1]) if most < len(chords) else (chords[0],)
    at_the_ends = [key for chord in ends for key in KEYS if _is_tonic(chord, key)]
    return list(dict.fromkeys(at_the_ends + [key for key in KEYS if counts[key] == most]))


def _roots_spelled(chords: Sequence[Chord], key: Key) -> int:
    return sum(any(chord.root in scale.notes for scale in key.scales) for chord in chords)
