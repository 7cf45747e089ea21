"""The readers behind voicing search."""

import re

from probes.common.parsing import chord_or_none
from probes.ga.library.chord_pitch_classes import SearchChord
from probes.ga.services.query_extractor import ExtractedQuery
from probes.readers.base import Reader
from probes.readers.symptoms import Misreading, symptom


def _lacks_its_sign(read: Misreading) -> bool:
    return read.suffix != read.suffix.strip("+-") and read.is_read_as(
        f"{read.root} {read.suffix.strip('+-')}"
    )


def _has_diminished_seventh(read: Misreading) -> bool:
    chord = chord_or_none(read.symbol)
    return chord is not None and chord.suffix == "dimMaj7" and read.is_read_as(f"{chord.root}dim7")


def _is_cut_at_slash(read: Misreading) -> bool:
    return "/" in read.symbol and read.is_read_as(read.symbol.partition("/")[0])


def _is_first_piece(read: Misreading) -> bool:
    first, *others = re.split("[ ,]", read.symbol)
    return bool(others) and read.is_read_as(first.replace("(", ""))


class PitchClasses(Reader):
    """ChordPitchClasses

    The root and the pitch classes that voicing search looks for are those that the symbol names.
    """

    asks = SearchChord
    also = (
        *("CMAJ7", "CMajor7", "CMin7", "CMIN", "Cminor7", "CØ", "Cadd13", "Caddb9", "Cadd#9", "Caddb13"),
        *("Cmb6", "C13#9", "C13no11", "C13omit9", "C9no5", "C7omit3", "C11no3", "Cm11no9"),
    )
    without_its_sign = symptom("search-reader-discards-signs", _lacks_its_sign)
    diminished_seventh = symptom("search-reader-wrong-seventh", _has_diminished_seventh)
    cut_at_the_slash = symptom("search-reader-slash-is-bass", _is_cut_at_slash)


class QueryExtractor(Reader):
    """TypedMusicalQueryExtractor

    The root and the pitch classes taken from a search query are those of the chord that it names.
    """

    asks = ExtractedQuery
    sentence = "Show me {} on the neck."
    first_piece = symptom("query-extractor-splits-symbol", _is_first_piece)
    without_its_sign = PitchClasses.without_its_sign
    diminished_seventh = PitchClasses.diminished_seventh
    cut_at_the_slash = PitchClasses.cut_at_the_slash
