"""The well-established named scales, as degrees of the major scale.

Sources: Mark Gotham et al., Open Music Theory; Mark Levine, The Jazz Theory Book;
Wikipedia, "Jazz scale". These do not cover the rarer scales at the end, which are given in their usual form.
A name that books give to different scales is an alias of each of them.
"""

from dataclasses import dataclass
from functools import cached_property

from reference.intervals import Interval, degrees


@dataclass(frozen=True)
class ScaleType:
    """A kind of scale, apart from its tonic."""

    name: str
    formula: str
    aliases: tuple[str, ...] = ()

    @cached_property
    def intervals(self) -> tuple[Interval, ...]:
        return degrees(self.formula)

    @cached_property
    def semitones(self) -> tuple[int, ...]:
        """Above the tonic, ascending."""
        return tuple(interval.semitones for interval in self.intervals)

    @property
    def steps(self) -> tuple[int, ...]:
        """The semitones from each note to the next, up to the octave."""
        return tuple(high - low for low, high in zip(self.semitones, (*self.semitones[1:], 12), strict=True))

    @property
    def has_fixed_spelling(self) -> bool:
        """Whether books agree on its letters.

        They do for seven-note scales that use each letter once, and for pentatonics cut from a diatonic
        mode. The altered scale is the exception: jazz books spell it from the dominant chord.
        """
        if len(self.intervals) == 5:
            return any(set(self.intervals) <= set(mode.intervals) for mode in DIATONIC_MODES)
        return [interval.number for interval in self.intervals] == [*range(1, 8)] and self.name != "Altered"

    def __str__(self) -> str:
        return self.name


def _row(name: str, formula: str, aliases: str = "") -> ScaleType:
    return ScaleType(name, formula, tuple(aliases.split(", ")) if aliases else ())


DIATONIC_MODES = (
    _row("Ionian", "1 2 3 4 5 6 7", "major"),
    _row("Dorian", "1 2 b3 4 5 6 b7"),
    _row("Phrygian", "1 b2 b3 4 5 b6 b7"),
    _row("Lydian", "1 2 3 #4 5 6 7"),
    _row("Mixolydian", "1 2 3 4 5 6 b7", "dominant"),
    _row("Aeolian", "1 2 b3 4 5 b6 b7", "natural minor, minor"),
    _row("Locrian", "1 b2 b3 4 b5 b6 b7"),
)
MELODIC_MINOR_MODES = (
    _row("Melodic minor", "1 2 b3 4 5 6 7", "jazz minor, ascending melodic minor, melodic minor ascending"),
    _row("Dorian b2", "1 b2 b3 4 5 6 b7", "Phrygian #6, Phrygian natural 6, Dorian b9"),
    _row("Lydian augmented", "1 2 3 #4 #5 6 7", "Lydian #5"),
    _row(
        "Lydian dominant", "1 2 3 #4 5 6 b7", "Lydian b7, acoustic, overtone, Mixolydian #4, Mixolydian #11"
    ),
    _row("Mixolydian b6", "1 2 3 4 5 b6 b7", "Aeolian dominant, Mixolydian b13, melodic major, Hindu"),
    _row(
        "Locrian #2", "1 2 b3 4 b5 b6 b7", "Locrian natural 2, Locrian natural 9, half diminished, Aeolian b5"
    ),
    _row("Altered", "1 b2 b3 b4 b5 b6 b7", "super Locrian, altered dominant, diminished whole tone"),
)
HARMONIC_MINOR_MODES = (
    _row("Harmonic minor", "1 2 b3 4 5 b6 7", "Aeolian #7"),
    _row("Locrian #6", "1 b2 b3 4 b5 6 b7", "Locrian natural 6"),
    _row("Ionian #5", "1 2 3 4 #5 6 7", "Ionian augmented"),
    _row("Dorian #4", "1 2 b3 #4 5 6 b7", "Ukrainian Dorian, Romanian minor, Dorian #11"),
    _row(
        "Phrygian dominant",
        "1 b2 3 4 5 b6 b7",
        "Spanish Phrygian, Phrygian major, Freygish, Mixolydian b9 b13",
    ),
    _row("Lydian #2", "1 #2 3 #4 5 6 7", "Lydian #9"),
    _row("Ultralocrian", "1 b2 b3 b4 b5 b6 bb7", "altered diminished, super Locrian bb7, altered bb7"),
)
HARMONIC_MAJOR_MODES = (
    _row("Harmonic major", "1 2 3 4 5 b6 7", "Ionian b6"),
    _row("Dorian b5", "1 2 b3 4 b5 6 b7", "Locrian #2 #6"),
    _row("Phrygian b4", "1 b2 b3 b4 5 b6 b7"),
    _row("Lydian b3", "1 2 b3 #4 5 6 7", "Lydian diminished, melodic minor #4"),
    _row("Mixolydian b2", "1 b2 3 4 5 6 b7", "Mixolydian b9"),
    _row("Lydian augmented #2", "1 #2 3 #4 #5 6 7", "Lydian #2 #5"),
    _row("Locrian bb7", "1 b2 b3 4 b5 b6 bb7"),
)
PENTATONIC_MODES = (
    _row("Major pentatonic", "1 2 3 5 6", "pentatonic major, pentatonic"),
    _row("Suspended pentatonic", "1 2 4 5 b7", "Egyptian"),
    _row("Man Gong", "1 b3 4 b6 b7", "blues minor pentatonic"),
    _row("Ritsusen", "1 2 4 5 6", "blues major pentatonic, yo"),
    _row("Minor pentatonic", "1 b3 4 5 b7", "pentatonic minor, pentatonic"),
)
SCALE_TYPES = (
    *DIATONIC_MODES,
    *MELODIC_MINOR_MODES,
    *HARMONIC_MINOR_MODES,
    *HARMONIC_MAJOR_MODES,
    *PENTATONIC_MODES,
    _row("Blues", "1 b3 4 b5 5 b7", "minor blues, blues minor"),
    _row("Major blues", "1 2 b3 3 5 6", "blues major"),
    _row("Whole tone", "1 2 3 #4 #5 b7"),
    _row(
        "Whole-half diminished",
        "1 2 b3 4 b5 b6 6 7",
        "diminished, whole-half, diminished whole-half, octatonic",
    ),
    _row(
        "Half-whole diminished",
        "1 b2 #2 3 #4 5 6 b7",
        "dominant diminished, half-whole, diminished half-whole, diminished, octatonic",
    ),
    _row("Augmented", "1 b3 3 5 b6 7"),
    _row("Chromatic", "1 b2 2 b3 3 4 #4 5 b6 6 b7 7"),
    _row("Bebop dominant", "1 2 3 4 5 6 b7 7", "dominant bebop, bebop"),
    _row("Bebop major", "1 2 3 4 5 #5 6 7", "major bebop, major sixth diminished"),
    _row("Bebop Dorian", "1 2 b3 3 4 5 6 b7", "bebop minor, minor bebop"),
    _row("Bebop melodic minor", "1 2 b3 4 5 #5 6 7", "minor sixth diminished, bebop minor, minor bebop"),
    _row("Double harmonic", "1 b2 3 4 5 b6 7", "double harmonic major, Byzantine"),
    _row("Hungarian minor", "1 2 b3 #4 5 b6 7", "double harmonic minor"),
    _row("Hungarian major", "1 #2 3 #4 5 6 b7"),
    _row("Neapolitan major", "1 b2 b3 4 5 6 7"),
    _row("Neapolitan minor", "1 b2 b3 4 5 b6 7"),
    _row("Major Locrian", "1 2 3 4 b5 b6 b7", "Locrian major"),
    _row("Persian", "1 b2 3 4 b5 b6 7"),
    _row("Enigmatic", "1 b2 3 #4 #5 #6 7"),
    _row("Prometheus", "1 2 3 #4 6 b7", "mystic"),
    _row("Tritone", "1 b2 3 b5 5 b7", "Petrushka"),
    # Western books give the name hirajoshi to several rotations of one scale.
    _row("Hirajoshi", "1 2 b3 5 b6"),
    _row("In", "1 b2 4 5 b6", "miyako-bushi, Sakura, hirajoshi"),
    _row("Iwato", "1 b2 4 b5 b7", "hirajoshi"),
    _row("Lydian pentatonic", "1 3 #4 5 7", "hirajoshi"),
    _row("Insen", "1 b2 4 5 b7"),
)
