"""Every sound that the name of a scale may stand for, and the symmetry of scales.

Sources: Wikipedia, "Pentatonic scale", "Bebop scale", "Double harmonic scale", "Neapolitan scale" and "Mode
of limited transposition". Names from traditions that do not use equal temperament are left out.
"""

import cmath
import re
from collections.abc import Iterable
from functools import cache

from reference.accidentals import ascii_accidentals
from reference.errors import TheoryError
from reference.intervals import Interval, degrees
from reference.scale_table import ScaleType
from reference.scales import scale_types_named
from reference.sets import PcSet, parse_set, transpose

# Names that the table of scales lacks, and further meanings of names that it has.
_RARER = {
    "blues minor": ("1 b3 4 b6 b7",),
    "blues major": ("1 2 4 5 6",),
    "ritusen": ("1 2 4 5 6",),
    "bebop dorian": ("1 2 b3 4 5 6 b7 7",),
    "bebop minor": ("1 2 b3 4 5 6 b7 7", "1 2 b3 4 5 b6 b7 7"),
    "gypsy minor": ("1 2 b3 #4 5 b6 7", "1 2 b3 #4 5 b6 b7"),
    "oriental": ("1 b2 3 4 b5 6 b7",),
    "ultraphrygian": ("1 b2 b3 b4 5 b6 bb7",),
    "leading whole tone": ("1 2 3 #4 #5 #6 7",),
}
_ALTERATIONS_IN_WORDS = {"augmented": "#5", "dominant": "n3 b7"}
_SIGNS = {"bb": -2, "b": -1, "n": 0, "#": 1}
# In words: a scale's name, and an alteration of each degree.
_LONGEST_NAME = 10

MESSIAEN_MODES = dict(
    enumerate(
        map(parse_set, ("02468T", "0134679T", "0234678TE", "0125678E", "01567E", "024568TE", "012356789E")),
        start=1,
    )
)


@cache
def scales_meant(name: str) -> tuple[PcSet, ...]:
    """The semitones above the tonic under each reading, the usual one first; empty for an unknown name.

    A seven-note scale followed by alterations, such as `Lydian #2 #6`, is read from its parts.
    """
    text = re.sub(r" (?:scale|mode)$", "", ascii_accidentals(name).lower()).replace("ultra ", "ultra")
    formulas = [kind.intervals for kind in types_named(text)]
    formulas += map(degrees, _RARER.get(text.replace("-", " "), ()))
    sounds = [frozenset(step.semitones % 12 for step in formula) for formula in formulas]
    return tuple(dict.fromkeys(sounds or _altered(text)))


def types_named(name: str) -> tuple[ScaleType, ...]:
    try:
        return scale_types_named(name)
    except TheoryError:
        return ()


def transposition_count(pcs: Iterable[int]) -> int:
    """Twelve, or fewer for a mode of limited transposition."""
    members = frozenset(pcs)
    return len({transpose(members, step) for step in range(12)})


def messiaen_number(pcs: Iterable[int]) -> int | None:
    """Which of Messiaen's seven modes this is, in any transposition."""
    forms = {transpose(members, step) for members in [frozenset(pcs)] for step in range(12)}
    return next((number for number, mode in MESSIAEN_MODES.items() if mode in forms), None)


def spectral_centroid(pcs: Iterable[int]) -> float:
    """The mean of the bins 0 to 11, weighted by the magnitudes of a set's discrete Fourier transform."""
    members = frozenset(pcs)
    magnitudes = [abs(sum(cmath.exp(-2j * cmath.pi * k * pc / 12) for pc in members)) for k in range(12)]
    return sum(k * size for k, size in enumerate(magnitudes)) / sum(magnitudes) if members else 0.0


def _altered(text: str) -> list[PcSet]:
    base, _, last = text.rpartition(" ")
    changes = [
        re.fullmatch(r"(bb|b|n|#)([2-7])", word) for word in _ALTERATIONS_IN_WORDS.get(last, last).split()
    ]
    # Each word costs a level of recursion, and may double the readings.
    if not base or not changes or text.count(" ") >= _LONGEST_NAME:
        return []
    scales = [sorted(sound) for sound in scales_meant(base) if len(sound) == 7]
    for change in changes:
        if not change:
            return []
        index, sign = int(change[2]) - 1, _SIGNS[change[1]]
        # A sign counts from the major scale, but Locrian #2 only raises the mode's own second.
        scales = [
            [*scale[:index], size, *scale[index + 1 :]]
            for scale in scales
            for size in (Interval(index + 1, sign).semitones, *([scale[index] + 1] if sign == 1 else []))
            if size != scale[index] or len(changes) > 1
        ]
    return [frozenset(scale) for scale in scales if scale == sorted(set(scale)) and scale[-1] < 12]
