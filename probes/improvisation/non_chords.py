"""Requests for scales over something that is no chord."""

from harness import Answer, Probe
from probes.common.hooks import fact
from probes.common.inputs import on_roots
from probes.common.parsing import chord_or_none
from probes.ga.skills.invalid_chord_names import InvalidChordNames

_NUMERALS = ("I7", "V7", "V9", "IV7", "VI7")
_SUFFIXES = ("m", "7", "maj7", "m7b5", "7#9")


def _is_no_chord(word: str) -> bool:
    return word[0] in "JKLMNOPQRSTUWXYZ" and len(word) > 1 and chord_or_none(f"C{word[1:]}") is not None


class NonChords(Probe):
    """Words that only look like chords

    A root is a letter from A to G. In a request for scales, the guard must name each word that has a chord's
    suffix on another letter, and no chord or Roman numeral. H, which is B in German, is not asked.
    """

    asks = InvalidChordNames
    wording = "name some scales for a solo on {}"
    source = 'Wikipedia, "Chord notation"'
    featured = ("K7", "Tm Zmaj7", "Gm7 C7", "V7")
    inputs = (*on_roots(("A", "Bb", "F#", "G", "J", "Lb", "S#", "Z"), _SUFFIXES), *_NUMERALS)
    unproven = True
    actual = fact("symbols")

    def expected(self, case: str) -> Answer:
        if all(chord_or_none(word) or word in _NUMERALS for word in case.split()):
            return []
        if not all(map(_is_no_chord, case.split())):
            raise ValueError("expected only chords, or only suffixes on letters that are no notes")
        return list(dict.fromkeys(case.split()))
