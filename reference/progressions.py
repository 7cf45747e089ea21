"""Named progressions, and the keys and numerals of a list of chords.

Sources: Mark Gotham et al., Open Music Theory; Mark Levine, The Jazz Theory Book.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reference.chords import Chord
from reference.errors import TheoryError
from reference.keys import KEYS, Key, Mode
from reference.numerals import Against, Numeral, numeral_of, parse_numerals


@dataclass(frozen=True)
class Progression:
    name: str
    mode: Mode
    #: Numerals against the major scale: the usual form, then others that go by the same name.
    forms: tuple[str, ...]

    @property
    def numerals(self) -> tuple[Numeral, ...]:
        return parse_numerals(self.forms[0])

    def chords(self, key: Key) -> tuple[Chord, ...]:
        """The usual form on the key's tonic, each root with the letter of its degree."""
        return realize(self.forms[0], key)

    def variants(self, key: Key) -> tuple[tuple[Chord, ...], ...]:
        """Every form on the key's tonic, the usual one first."""
        return tuple(realize(form, key) for form in self.forms)


PROGRESSIONS = (
    Progression("ii-V-I", "major", ("ii7 V7 Imaj7", "ii V I")),
    Progression("circle-of-fifths", "major", ("vi7 ii7 V7 Imaj7", "vi ii V I", "I IV vii° iii vi ii V I")),
    Progression(
        "rhythm-changes-a",
        "major",
        ("Imaj7 vi7 ii7 V7 iii7 vi7 ii7 V7", "Imaj7 vi7 ii7 V7 iii7 VI7 ii7 V7"),
    ),
    Progression("I-V-vi-IV", "major", ("I V vi IV",)),
    Progression("I-vi-IV-V", "major", ("I vi IV V",)),
    Progression("canon", "major", ("I V vi iii IV I IV V",)),
    Progression(
        "12-bar-blues",
        "major",
        (
            "I7 I7 I7 I7 IV7 IV7 I7 I7 V7 IV7 I7 V7",
            "I7 I7 I7 I7 IV7 IV7 I7 I7 V7 IV7 I7 I7",
            "I7 IV7 I7 I7 IV7 IV7 I7 I7 V7 IV7 I7 V7",
        ),
    ),
    Progression("minor-vamp", "minor", ("i iv V7",)),
    Progression("andalusian", "minor", ("i bVII bVI V", "i bVII bVI V7")),
)


def progression(name: str) -> Progression:
    """The named progression; case does not count."""
    for known in PROGRESSIONS:
        if known.name.lower() == name.strip().lower():
            return known
    names = ", ".join(known.name for known in PROGRESSIONS)
    raise TheoryError(f"{name!r} is not a named progression: expected one of {names}")


def realize(numerals: str, key: Key, against: Against = "major") -> tuple[Chord, ...]:
    """The chords of a line of numerals in a key."""
    return tuple(numeral.chord(key, against) for numeral in parse_numerals(numerals))


def analyze(chords: Iterable[Chord], key: Key, against: Against = "major") -> tuple[Numeral, ...]:
    """The numeral of each chord in a key."""
    return tuple(numeral_of(chord, key, against) for chord in chords)


def is_diatonic(chord: Chord, key: Key, *, raised: bool = True) -> bool:
    """Whether the chord sounds within the key; in minor, also its harmonic or melodic form if `raised`."""
    pcs = chord.pcs
    return any(pcs <= scale.pcs for scale in (key.scales if raised else (key.scale,)))


def keys_fitting(chords: Sequence[Chord], *, raised: bool = True) -> tuple[Key, ...]:
    """The standard keys to which every chord is diatonic, by sound: enharmonic keys come together.

    Notes alone cannot tell a key from its relative, so the order means nothing: majors, then minors.
    """
    return tuple(key for key in KEYS if all(is_diatonic(chord, key, raised=raised) for chord in chords))


def best_keys(chords: Sequence[Chord], *, raised: bool = True) -> tuple[Key, ...]:
    """The standard keys to which the most chords are diatonic, for progressions that no key holds whole."""
    counts = {key: sum(is_diatonic(chord, key, raised=raised) for chord in chords) for key in KEYS}
    most = max(counts.values())
    return tuple(key for key, count in counts.items() if count == most)
