"""The two readers that make the domain model's Chord."""

import re

from probes.ga.library import chord_model
from probes.readers.base import Reader
from probes.readers.symptoms import Misreading, has_small_m, is_major_triad, symptom


def _lacks_unicode_sign(read: Misreading) -> bool:
    """The major triad on the root's letter: neither the sign nor anything after it was read."""
    return not read.root.isascii() and read.is_read_as(read.root[0])


def _has_one_alteration(read: Misreading) -> bool:
    """Of all that the suffix says, one alteration is left, over a major triad or some seventh."""
    root = read.root if read.root.isascii() else read.root[0]
    signs = [*re.findall(r"[#b](?:5|9|11|13)", read.suffix), *(["b9,#9"] if "alt" in read.suffix else [])]
    return read.is_read_as(*(f"{root}{seventh}({sign})" for sign in signs for seventh in ("", "7", "maj7")))


class FromSymbol(Reader):
    """Chord.FromSymbol

    The chord has the root and the pitch classes that the symbol names, or the symbol is refused.
    """

    asks = chord_model.FromSymbol
    also = ("C△11", "C△13", "Cm 7")
    needs_bass = True
    minor_for_major = symptom("from-symbol-folds-case", has_small_m)


class SymbolParser(Reader):
    """ChordSymbolParser

    The chord has the root and the pitch classes that the symbol names, or the symbol is refused.
    """

    asks = chord_model.ParsedSymbol
    also = FromSymbol.also
    needs_bass = True
    major_triad = symptom("symbol-parser-defaults-to-major", is_major_triad, _lacks_unicode_sign)
    one_alteration = symptom("symbol-parser-one-alteration", _has_one_alteration)
    minor_for_major = symptom("symbol-parser-folds-case", has_small_m)
