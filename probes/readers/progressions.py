"""The two readers of the chords in a progression: the progression DSL's and the cadence detector's."""

import re
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, explains
from probes.common.symbols import right_readings, root_first, split_root
from probes.readers.base import Reader
from probes.readers.corpus import symbol_of
from reference.chords import Chord
from reference.notes import Note

_SIGNS = {"Sharp": 1, "Flat": -1, "DoubleSharp": 2, "DoubleFlat": -2, "Natural": 0}
# The detector's classes, each with the pieces of text that it is known to be given for.
_CLASS_SIGNS = {
    "Major": "",
    "Minor": "m",
    "Dominant": "7",
    "Major7": "maj7",
    "Minor7": "m7|min7",
    "Diminished": "dim|°",
    "Diminished7": "dim7",
    "HalfDiminished": "m7b5|ø",
    "Augmented": r"aug|\+",
    "Suspended": "sus[24]",
}


def _case_of(union: dict[str, Any]) -> str:
    """The name of an F# union's case."""
    (name,) = (key.removeprefix("Is") for key, value in union.items() if value is True)
    return name


def _pc_of(note: dict[str, Any]) -> int:
    return Note(note["Letter"], _SIGNS[_case_of(note["Accidental"])] if note["Accidental"] else 0).pc


class ProgressionParser(Reader):
    """The DSL's progression parser

    A progression of one chord has the root, the quality and the added tones that the symbol names, or it is
    refused.
    """

    target = "ChordProgressionParser.parse"

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.plain(ga.invoke(self.target, symbol_of(case)), 9)

    def read(self, reply: Any, case: str) -> Answer:
        if reply.keys() == {"Error"}:
            return DECLINED
        (chord,) = (entry["Item"] for entry in reply["Ok"]["Chords"])
        root = _pc_of(chord["Root"])
        quality = re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", _case_of(chord["Quality"])).lower()
        steps = set(Chord.parse(f"C {quality}").pcs)
        for extension in chord["Extensions"]:
            kind = _case_of(extension)
            step = (_pc_of(extension["bassNote"]) - root if kind == "Slash" else extension["interval"]) % 12
            steps = steps - {step} if kind == "Omit" else steps | {step}
        return root_first(root, (root + step for step in steps))

    @explains("progression-parser-number-is-octave")
    def without_the_first_number(self, row: Row) -> bool:
        root, suffix = split_root(symbol_of(row.input))
        number = re.match(r"[+-]?\d+", suffix)
        return number is not None and self.fits(
            f"{root} {suffix[number.end() :]}".replace(" /", "/"), row.actual
        )


@cache
def _classes(chord: Chord) -> tuple[str, ...]:
    """The classes that fit, the closest first."""
    degrees = chord.quality.formula.split()
    sevenths = {"b7": "Dominant", "7": "Major7"}
    by_seventh = [name for degree, name in sevenths.items() if degree in degrees]
    if "b3" in degrees and "b5" in degrees:
        return ("Diminished7" if "bb7" in degrees else "HalfDiminished" if "b7" in degrees else "Diminished",)
    if "b3" in degrees:
        return ("Minor7", "Minor") if "b7" in degrees else ("Minor",)
    if "3" not in degrees:
        # The detector says that it counts a power chord as major.
        return ("Major",) if len(degrees) == 2 else ("Suspended", *by_seventh)
    return (*by_seventh, "Augmented") if "#5" in degrees else (*by_seventh,) or ("Major",)


class CadenceParser(Reader):
    """CadenceChordParser

    The root is the symbol's, and of the cadence detector's ten classes the chord gets the one with its third
    and its seventh. Any minor chord with a perfect fifth may be classed as minor.
    """

    target = "CadenceChordParser.ParseQuality"
    covers = ("CadenceChordParser.ParseRoot",)

    def ask(self, ga: Ga, case: str) -> Any:
        return [ga.call(member, symbol_of(case)) for member in (*self.covers, self.target)]

    def read(self, reply: Any, case: str) -> Answer:
        root, name = reply
        if type(root) is not int or name not in (*_CLASS_SIGNS, "Other"):
            raise UnreadableError("not a root and a class")
        return DECLINED if name == "Other" else {"root": root, "class": name}

    def reading(self, symbol: str) -> Answer:
        chord = Chord.parse(symbol)
        return {"root": chord.root.pc, "class": _classes(chord)[0]}

    def fits(self, symbol: str, actual: Answer) -> bool:
        return any(
            actual["root"] == chord.root.pc and actual["class"] in _classes(chord)
            for chord in right_readings(symbol)
        )

    def _is_class_of_a_piece(self, row: Row) -> bool:
        return bool(re.search(_CLASS_SIGNS[row.actual["class"]], symbol_of(row.input).lower()))

    @explains("cadence-parser-guesses-root")
    def bare_letter_or_c(self, row: Row) -> bool:
        root = split_root(symbol_of(row.input))[0]
        if root and root.isascii():
            return False
        return row.actual["root"] == Note(root[:1] or "C").pc and self._is_class_of_a_piece(row)

    @explains("cadence-parser-searches-text")
    def class_of_a_piece(self, row: Row) -> bool:
        root = Note.parse(split_root(symbol_of(row.input))[0])
        return row.actual["root"] == root.pc and self._is_class_of_a_piece(row)
