"""The numerals of ga_analyze_progression."""

from functools import cache

from harness import Answer, Row, explains
from probes.analysis.corpus import LINES, NUMERAL_SOURCE, keys_for, progression_axes, swept
from probes.analysis.fitting import is_labelled
from probes.common.base import MusicProbe
from probes.common.faults import faultless
from probes.common.hooks import facts, of_input
from probes.common.inputs import chords_of
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.ga.closures.analyze_progression import AnalyzeProgression
from reference.progressions import analyze


@cache
def _analysis(case: str) -> dict[str, Answer]:
    key = keys_for(case)[0]
    return {"key": key, "numerals": names(analyze(chords_of(case), key_of(key), "key"))}


class Numerals(MusicProbe):
    """The numerals of ga_analyze_progression

    In whichever key the tool names, right or not, each numeral must stand for its chord's root and triad:
    capital for major, small for minor. A seventh may be left out, and a chord outside the key may get a
    question mark.
    """

    asks = AnalyzeProgression
    source = NUMERAL_SOURCE
    featured = ("C Am7 Dm7 G7", "C D7 G7 C", "C F Fm C", "Am G F E", "C Bb F C")
    tolerates = ("respelling",)
    expected = of_input(_analysis)
    judge = faultless
    axes = progression_axes
    cases = swept(LINES)
    actual = facts("key", "numerals")

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        if len(chords_of(case)) != len(actual["numerals"]):
            return ["length"]
        pairs = zip(chords_of(case), actual["numerals"], strict=True)
        return [str(chord) for chord, numeral in pairs if not is_labelled(chord, numeral, actual["key"])]

    @explains("closure-numeral-ignores-quality")
    def numeral_of_the_diatonic_triad_on_that_root(self, row: Row) -> bool:
        if not row.answered or len(row.actual["numerals"]) != len(chords_of(row.input)):
            return False
        key = row.actual["key"]
        triads = {triad.root.pc: triad for triad in key_of(key).triads}
        pairs = zip(chords_of(row.input), row.actual["numerals"], strict=True)
        return all(is_labelled(triads.get(chord.root.pc, chord), numeral, key) for chord, numeral in pairs)
