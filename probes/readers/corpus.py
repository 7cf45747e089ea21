"""The symbols that every reader is given."""

from functools import cache
from itertools import cycle

from probes.common.inputs import on_roots, unicode_signs
from reference.chord_table import QUALITIES
from reference.notes import SPELLINGS

# The ending of an input whose symbol is asked with words on both sides of it.
IN_A_SENTENCE = " in a sentence"

NOT_CHORDS = (
    *("Can", "Give", "Bad", "Face", "Each", "Amazing", "Ebony", "Above"),
    *("Drum", "Guitar", "Fmajestic", "Cqq", "H7"),
)
_OVER_A_BASS = ("C/E", "C/G", "Am/C", "D/F#", "G/A", "G7/B", "Am7/G", "Bb/D", "Cm/Eb", "Fmaj7/A", "D/F♯")
_IN_WORDS = ("C major", "C minor", "F# minor", "B flat", "E flat minor", "C minor 7", "C diminished")
# The triangle has two code points, and the reference's table lists only the Greek letter.
_MORE_ALIASES = ("△7", "△9", "major", "minor")
# As jazz and Brazilian charts write them.
_FROM_CHARTS = ("C△", "Csus(2)", "B07", "Gbh7", "C7M", "C5+")
_SENTENCE_SUFFIXES = ("", "m", "7", "maj7", "m7", "dim", "aug", "sus4", "6", "9", "m7b5", "7#9", "M7", "°")
_ROOTS = [str(root) for root in SPELLINGS]
_UNICODE_ROOTS = [unicode_signs(str(root)) for root in SPELLINGS if root.accidental]
_SUFFIXES = [row.suffix for row in QUALITIES]
_ALIASES = [*(alias for row in QUALITIES for alias in row.aliases), *_MORE_ALIASES]


@cache
def symbols(full: bool = False) -> tuple[str, ...]:
    """Every root, quality, alias and form at least once; with `full`, every root with every suffix."""
    if full:
        return (*on_roots(_ROOTS, _SUFFIXES + _ALIASES), *on_roots(_UNICODE_ROOTS, _SUFFIXES))
    return (
        *on_roots(["C"], _SUFFIXES + _ALIASES),
        *on_roots(_ROOTS + _UNICODE_ROOTS, ["", "m7"]),
        *(root + suffix for root, suffix in zip(cycle(_ROOTS), _SUFFIXES)),
        *_OVER_A_BASS,
        *_FROM_CHARTS,
        *_IN_WORDS,
        *NOT_CHORDS,
    )


@cache
def sentences(full: bool = False) -> tuple[str, ...]:
    if full:
        asked = [*on_roots(_ROOTS + _UNICODE_ROOTS, _SENTENCE_SUFFIXES), *symbols()]
    else:
        asked = [*_ROOTS, "B♭", "F♯", "E♭m7", "C♯m", *on_roots(["D", "F#"], _SENTENCE_SUFFIXES)]
        asked += [*_OVER_A_BASS[:4], *_IN_WORDS[:4], *NOT_CHORDS[:3]]
    return tuple(symbol + IN_A_SENTENCE for symbol in asked)


def symbol_of(case: str) -> str:
    return case.removesuffix(IN_A_SENTENCE)
