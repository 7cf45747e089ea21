"""Numerals against chords in Cadences.yaml and ChordProgressions.yaml."""

from functools import cache

from harness import Answer, Verdict
from probes.analysis.corpus import NUMERAL_SOURCE
from probes.common.base import MusicProbe
from probes.common.entries import EveryEntry
from probes.common.faults import failing
from probes.common.hooks import always, facts
from probes.common.judges import graded, worst
from probes.ga.files.progressions import Cadence, NamedProgression
from reference.chords import Chord
from reference.keys import Key
from reference.notes import Note
from reference.numerals import Numeral
from reference.scales import Scale

# Figures that mean an inversion when the chord is written over a bass.
_INVERSIONS = {"6": 1, "6/4": 2, "64": 2}


def _stands_for(meant: Chord, chord: Chord) -> Verdict:
    """The chord may have more than the numeral says, and need not spell out `alt`."""
    alike = meant.root.pc == chord.root.pc and meant.triad == chord.triad and meant.required_pcs <= chord.pcs
    return graded(same_sound=alike, same_name=meant.root == chord.root)


@cache
def _verdicts(key: str, text: str, symbol: str) -> tuple[Verdict, Verdict]:
    """With the degree counted in the key's own scale, and in the major scale."""
    scale, chord = Scale.parse(key), Chord.parse(symbol)
    for figure, inversion in _INVERSIONS.items():
        if chord.inversion == inversion:
            text = text.removesuffix(figure)
    numeral = Numeral.parse(text)
    in_major = numeral.chord(Key(scale.tonic))
    own = in_major
    if not numeral.target:
        step = scale.degree(numeral.degree)
        own = in_major.on(Note(step.letter, step.accidental + numeral.accidental))
    return _stands_for(own, chord), _stands_for(in_major, chord)


def _by_both_counts(actual: Answer) -> list[tuple[Verdict, ...]]:
    pairs = zip(actual["numerals"], actual["chords"], strict=True)
    return list(zip(*(_verdicts(actual["key"], *pair) for pair in pairs), strict=True))


def _is_paired(actual: Answer) -> bool:
    return 0 < len(actual["chords"]) == len(actual["numerals"])


class _Catalog(MusicProbe, EveryEntry):
    source = NUMERAL_SOURCE
    expected = always("each numeral names its chord")
    right_answer = always({"key": "C major", "numerals": ["V7", "I"], "chords": ["G7", "C"]})
    actual = facts("key", "numerals", "chords")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if not _is_paired(actual):
            return Verdict.WRONG
        own, major = map(worst, _by_both_counts(actual))
        if own is not Verdict.OK and major is Verdict.OK:
            return Verdict.CONVENTION if self.convention else Verdict.OK
        return major if own is Verdict.WRONG else own

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        if not _is_paired(actual):
            return ["length"]
        return min((failing(enumerate(verdicts, 1)) for verdicts in _by_both_counts(actual)), key=len)


class Cadences(_Catalog):
    """The numerals of Cadences.yaml

    In the entry's key, each numeral must name its chord: the root, the triad and any extension that the
    numeral states. Degrees are counted in the key's own scale, as in the file's Phrygian entry, or throughout
    an entry in the major scale.
    """

    asks = Cadence
    convention = (
        "Jazz and pop books, such as Mark Levine's The Jazz Theory Book, count from the major scale in"
        " every key, so Gm in E minor is biii; counted in the key's own scale it is iii."
    )


class NamedProgressions(_Catalog):
    """The numerals of ChordProgressions.yaml

    The same rule for the named progressions and their variations; either way of counting degrees is right. An
    entry that names no key is in that of its chord I.
    """

    asks = NamedProgression
