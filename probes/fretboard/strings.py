"""Comparing lists of open strings. A string has no fixed spelling, so only its pitch is judged."""

from reference.notes import Pitch, parse_notes


def note_pcs(notes: str) -> list[int]:
    return [note.pc for note in parse_notes(notes)]


def midi_of(pitches: str) -> list[int]:
    return [Pitch.parse(name).midi for name in pitches.split()]


def with_signs(text: str) -> str:
    """`E flat` as `Eb`."""
    return text.replace(" flat", "b").replace(" sharp", "#")
