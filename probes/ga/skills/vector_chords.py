"""What the four skills on interval-class vectors share: the chords that they say they know."""

from probes.common.finding_chords import chords_with_modes
from reference.notes import COMMON_ROOTS, split_note

QUALITIES = (
    *("", "m", "dim", "aug", "7", "m7", "maj7", "m7b5", "dim7"),
    *("sus2", "sus4", "6", "m6", "9", "maj9", "m9"),
)
# Other ways to write them that the skills' tables list.
SIGNS = ("ø", "ø7", "o", "o7")

# A chord as these skills repeat it.
LABEL = r"[A-Ga-g][\w#°]*"


def is_listed(symbol: str) -> bool:
    root, suffix = split_note(symbol)
    return root in COMMON_ROOTS and suffix in QUALITIES + SIGNS


def names_listed_chords(prompt: str) -> bool:
    return all(chord.suffix in QUALITIES for chord in chords_with_modes(prompt))
