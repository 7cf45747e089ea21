"""What the delta and path skills make of the suffixes that they misread."""

from reference.chords import Chord

#: The qualities in the skills' tables.
LISTED = (
    *("", "m", "dim", "aug", "sus2", "sus4", "6", "m6"),
    *("7", "m7", "maj7", "m7b5", "dim7", "9", "maj9", "m9"),
)
#: Chords that the skills' patterns let through and their tables lack.
UNLISTED = ("add9", "13", "11", "m11", "7b9", "7#9", "7b5", "5", "aug7", "maj13")


def misread(chord: Chord, prompt: str) -> Chord:
    """The major triad for an unlisted chord, and a minor seventh where the prompt has M7."""
    if "M7" in prompt and chord.suffix == "maj7":
        return Chord.of(chord.root, "m7")
    return Chord.of(chord.root) if any(chord == Chord.of(chord.root, s) for s in UNLISTED) else chord
