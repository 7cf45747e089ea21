"""Comparing lists of open strings. A string has no fixed spelling, so only its pitch is judged."""

import re

from reference.notes import Pitch, parse_notes, spell
from reference.tunings import Tuning

HANDBOOK = "Ralph Denyer, The Guitar Handbook"


def note_pcs(notes: str) -> list[int]:
    return [note.pc for note in parse_notes(notes)]


def midi_of(pitches: str) -> list[int]:
    return [Pitch.parse(name).midi for name in pitches.split()]


def usual_pitches(tuning: str) -> str:
    return spell(Tuning.parse(tuning).strings)


def with_signs(text: str) -> str:
    """`E flat` as `Eb`, and `E min` as `E minor`."""
    return re.sub(r"(?<= m)(aj|in)\b", r"\1or", text).replace(" flat", "b").replace(" sharp", "#")
