"""The two readers of the chords in a progression: the progression DSL's and the cadence detector's."""

import re
from functools import cache

from harness import Answer
from probes.common.parsing import parse_chord
from probes.common.shown import note_names
from probes.common.symbols import right_readings
from probes.ga.library.cadence_parser import CLASS_SIGNS, CadenceChord
from probes.ga.library.progression_parser import OneChordProgression
from probes.readers.base import Reader
from probes.readers.shapes import Shape
from probes.readers.symptoms import Misreading, symptom
from reference.chords import Chord
from reference.notes import Note


def _lacks_first_number(read: Misreading) -> bool:
    number = re.match(r"[+-]?\d+", read.suffix)
    return number is not None and read.is_read_as(
        f"{read.root} {read.suffix[number.end() :]}".replace(" /", "/")
    )


class ProgressionParser(Reader):
    """The DSL's progression parser

    A progression of one chord has the root, the quality and the added tones that the symbol names, or it is
    refused.
    """

    asks = OneChordProgression
    also = (
        *(f"Cmadd{degree}" for degree in ("b2", "#4", "b6", "6", "b9", "b13", "13")),
        *("Cadd#9", "Csus4add3", "Cm7omit5", "Cmaj7omit3", "F##m", "Fxm", "Bbbm", "B♮m", "Cm/Bb"),
    )
    needs_bass = True
    without_the_first_number = symptom("progression-parser-number-is-octave", _lacks_first_number)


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


def _usual_class(symbol: str) -> Answer:
    return {"root": parse_chord(symbol).root.pc, "class": _classes(parse_chord(symbol))[0]}


def _is_classed(symbol: str, actual: Answer) -> bool:
    return any(actual["root"] == c.root.pc and actual["class"] in _classes(c) for c in right_readings(symbol))


def _in_words(symbol: str, read: Answer) -> str:
    return f"{read['class']} on {note_names([read['root']], symbol)}"


def _is_class_of_a_piece(read: Misreading, root: str) -> bool:
    """On that root, and with the class of some piece of the symbol's text."""
    signs = CLASS_SIGNS.get(read.actual["class"])
    is_piece = signs is not None and re.search(signs, read.symbol.lower()) is not None
    return is_piece and bool(read.actual["root"] == Note.parse(root).pc)


def _is_on_letter_or_c(read: Misreading) -> bool:
    return not (read.root and read.root.isascii()) and _is_class_of_a_piece(read, read.root[:1] or "C")


def _is_on_its_root(read: Misreading) -> bool:
    return bool(read.root) and _is_class_of_a_piece(read, read.root)


class CadenceParser(Reader):
    """CadenceChordParser

    The root is the symbol's, and of the cadence detector's ten classes the chord gets the one with its third
    and its seventh. Any minor chord with a perfect fifth may be classed as minor.
    """

    asks = CadenceChord
    shape = Shape(
        lambda reply: {"root": reply.root, "class": reply.quality}, _usual_class, _is_classed, shown=_in_words
    )
    bare_letter_or_c = symptom("cadence-parser-guesses-root", _is_on_letter_or_c)
    class_of_a_piece = symptom("cadence-parser-searches-text", _is_on_its_root)
