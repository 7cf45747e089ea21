"""Comparing lists of open strings. A string has no fixed spelling, so only its pitch is judged."""

import re

from harness import Verdict
from probes.common.judges import ok_if
from reference.notes import Pitch, parse_notes

HANDBOOK = "Ralph Denyer, The Guitar Handbook"


def note_pcs(notes: str) -> list[int]:
    return [note.pc for note in parse_notes(notes)]


def midi_of(pitches: str) -> list[int]:
    return [Pitch.parse(name).midi for name in pitches.split()]


def same_strings(expected: str, actual: str) -> Verdict:
    return ok_if(midi_of(actual) == midi_of(expected))


def with_signs(text: str) -> str:
    """`E flat` as `Eb`, and `E min` as `E minor`."""
    return re.sub(r"(?<= m)(aj|in)\b", r"\1or", text).replace(" flat", "b").replace(" sharp", "#")
