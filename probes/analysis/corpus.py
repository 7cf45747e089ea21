"""Progressions in every key, and the chords and likely keys of an input."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from probes.common.inputs import chords_of
from reference.cadences import plausible_keys
from reference.chords import Chord
from reference.keys import KEYS
from reference.notes import spell
from reference.progressions import realize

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


def swept(sweep: Lines) -> Callable[..., Iterable[str]]:
    """A probe's `cases`, which are worked out only if it runs."""
    return lambda probe: in_every_key(sweep)


@cache
def played(case: str) -> tuple[Chord, ...]:
    """The chords of a chart, without its marks."""
    return chords_of(" ".join(word for word in case.split() if word not in MARKS))


@cache
def keys_for(case: str) -> list[str]:
    return [str(key) for key in plausible_keys(played(case))]


def progression_axes(probe: object, case: str) -> tuple[str, str]:
    chords = played(case)
    return str(chords[0].root), spell(chord.suffix or "major" for chord in chords)


def has_only_plain_triads(case: str) -> bool:
    """The finder of chords in a sentence misreads the others, which is judged apart."""
    return all(c.suffix in ("m", "dim") or (not c.suffix and c.root.accidental < 1) for c in played(case))
