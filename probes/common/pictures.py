"""Drawings for reports. A probe names one in place of a method: `picture = grips`."""

import re

from harness import Probe, Row
from probes.common.shown import note_names
from reference.fretboard import Diagram
from reference.tunings import STANDARD

_GRIP = re.compile(r"(?<![\w(])(?:[x\d]|\(\d\d\)){6}(?![\w(])")
_FEWEST_FRETS = 3


def drawn(grip: Diagram, chord: str = "") -> str:
    """As tablature lies, the high string on top, with the note that each string sounds in standard tuning."""
    first = min(grip.fretted, default=1)
    frets = range(first, max(first + _FEWEST_FRETS, max(grip.fretted, default=0) + 1))
    lines = []
    for pitch, fret in zip(STANDARD.midi, grip.frets, strict=True):
        nut = "x" if fret is None else " " if fret else "o"
        neck = "".join("-*-|" if fret == place else "---|" for place in frets)
        sound = "" if fret is None else note_names([(pitch + fret) % 12], chord)
        lines.append(f"{note_names([pitch % 12])} {nut}|{neck} {sound}".rstrip())
    numbers = "fret" + "".join(f"{place:>2}  " for place in frets)
    return "\n".join([grip.compact, *reversed(lines), numbers.rstrip()])


def grips(probe: Probe, row: Row) -> str | None:
    """The first grip in the input, or else in GA's answer. It must be written from the low E: `x32010`."""
    found = _GRIP.search(f"{row.input} {row.actual}")
    return drawn(Diagram.parse(found[0]), row.input) if found else None
