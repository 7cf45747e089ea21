"""The readers of a key's tonic, on the corpus of notes."""

import re
from typing import Any

from harness import Ga, Row, explains
from probes.intervals.note_readers import SharpOrFlatReader
from reference.keys import Key, Mode
from reference.notes import Note


class _TonicReader(SharpOrFlatReader):
    further_arguments = ()
    claimed = r"[A-G][#b]?"
    mode: Mode

    def value(self, ga: Ga, parsed: Any) -> Any:
        return ga.text(ga.on(parsed, "Root"))

    def claims(self, case: str) -> bool:
        return super().claims(case) and Key(Note.parse(case), self.mode).is_standard

    @explains("key-readers-throw")
    def throws_on_other_text(self, row: Row) -> bool:
        return "(error: InvalidOperation" in row.actual and not re.fullmatch(self.claimed, row.input)


class MajorKeyReader(_TonicReader):
    """Reading the tonic of a major key

    The tonics of the 15 major keys are read. Anything else is read right or gives false.
    """

    target = "Key.Major.TryParse"
    featured = ("Bb", "H")
    mode = "major"


class MinorKeyReader(_TonicReader):
    """Reading the tonic of a minor key

    The tonics of the 15 minor keys are read. Anything else is read right or gives false.
    """

    target = "Key.Minor.TryParse"
    mode = "minor"
