"""Replies in the shape of the domain model's Chord."""

from reference.notes import parse_notes


def model(notes="D F# A", root=None):
    """The bass comes first, and is the root unless that is given as a pitch class."""
    pcs = [note.pc for note in parse_notes(notes)]
    root = pcs[0] if root is None else root
    formula = sorted((pc - root) % 12 for pc in pcs if pc != root)
    return {
        "symbol": "D",
        "notes": notes.split(),
        "root": root,
        "bass": pcs[0],
        "pcs": pcs,
        "formula": formula,
    }
