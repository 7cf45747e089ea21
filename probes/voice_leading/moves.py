"""Inputs such as `G7 to C`, the question for one, and the source of the rules on motion."""

from collections.abc import Iterable

from probes.common.inputs import on_roots
from reference.notes import Note

WORDING = "lead the voices from {}"
MOTION_SOURCE = "Dmitri Tymoczko, A Geometry of Music"


def moves_from(starts: Iterable[str], suffixes: Iterable[str]) -> tuple[str, ...]:
    """To each suffix on every root. Flat names, since a final sharp is misread, as ChordsRead shows."""
    ends = on_roots((Note.from_pc(pc, flats=True) for pc in range(12)), suffixes)
    return tuple(f"{start} to {end}" for start in starts for end in ends)
