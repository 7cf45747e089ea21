"""ChordProgressionParser: the DSL's parser of progressions."""

import re
from typing import Any

from harness import Adapter, Ga
from probes.common.symbols import root_first
from probes.ga.base import has_error
from reference.chords import Chord
from reference.notes import Note

_SIGNS = {"Sharp": 1, "Flat": -1, "DoubleSharp": 2, "DoubleFlat": -2, "Natural": 0}
_DEPTH = 9


def _case_of(union: dict[str, Any]) -> str:
    """The name of an F# union's case."""
    (name,) = (key.removeprefix("Is") for key, value in union.items() if value is True)
    return name


def pc_of(note: dict[str, Any]) -> int:
    sign = note["Accidental"]
    return Note(note["Letter"], _SIGNS[_case_of(sign)] if sign else 0).pc


class OneChordProgression(Adapter):
    """A symbol."""

    target = "ChordProgressionParser.parse"

    def call(self, ga: Ga) -> Any:
        return ga.plain(ga.invoke(self.target, *self.arguments), _DEPTH)

    @property
    def says_no(self) -> bool:
        return has_error(self.reply)

    @property
    def pcs(self) -> list[int]:
        """From the root up."""
        (chord,) = (entry["Item"] for entry in self.reply["Ok"]["Chords"])
        root = pc_of(chord["Root"])
        quality = re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", _case_of(chord["Quality"])).lower()
        steps = set(Chord.parse(f"C {quality}").pcs)
        for extension in chord["Extensions"]:
            kind = _case_of(extension)
            step = (pc_of(extension["bassNote"]) - root if kind == "Slash" else extension["interval"]) % 12
            steps = steps - {step} if kind == "Omit" else steps | {step}
        return root_first(root, (root + step for step in steps))
