"""What kind of thing an input is, for finding the probes that can ask it."""

import re
from contextlib import suppress

from probes.common.parsing import chord_or_none, key_of, scale_of
from probes.common.reading import ascii_names
from reference.errors import TheoryError
from reference.fretboard import Diagram


def kind_and_spellings(text: str) -> tuple[str, list[str]] | None:
    """The kind, and the ways in which probes write the same thing, the text's own first."""
    with suppress(TheoryError):
        if len((grip := Diagram.parse(text)).frets) == 6:
            return "grip", [text, grip.compact, str(grip)]
    if re.search(r"(?i)^key of | (?:major|minor)$", text):
        with suppress(TheoryError):
            return "key", [text, str(key_of(text))]
    if chord := chord_or_none(text):
        is_note = re.fullmatch("[A-G][#b]*", ascii_names(text))
        return "note or chord" if is_note else "chord", [text, ascii_names(text), str(chord)]
    with suppress(TheoryError):
        return "scale", [text, str(scale_of(text))]
    return None


# A probe that is mostly asked things of these kinds takes a thing of that kind.
TAKEN_BY = {"chord": ("chord", "note or chord"), "note or chord": ("chord", "note or chord")}
