"""The symptom of naming notes from one list of twelve."""

from collections.abc import Iterable

from reference.notes import Note


def has_one_sign(notes: Iterable[Note]) -> bool:
    """Single sharps only, or single flats only."""
    signs = {note.accidental for note in notes}
    return signs <= {0, 1} or signs <= {0, -1}
