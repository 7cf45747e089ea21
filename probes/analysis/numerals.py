"""The numerals of ga_analyze_progression."""

from collections.abc import Iterable
from functools import cache

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.analysis.corpus import ProgressionProbe, chords_of, in_every_key, keys_for, readings, same_triad
from probes.analysis.replies import ANALYZE, key_in_text
from probes.common.judges import ok_if
from probes.common.parsing import key_of
from probes.common.reading import names
from reference.chords import Chord
from reference.progressions import analyze

_LINES = {
    "major": ("I ii iii IV V vi vii°", "I vi7 ii7 V7", "I II7 V7 I", "I IV iv I", "I bVII IV I"),
    "minor": ("i ii° bIII iv v bVI bVII", "i bVII bVI V", "i iv v i"),
}
_NO_NUMERAL = "?"


def _is_labelled(chord: Chord, numeral: str, key: str) -> bool:
    if numeral == _NO_NUMERAL:
        return not any(same_triad(chord, triad) for triad in key_of(key).triads)
    return any(same_triad(chord, meant) for meant in readings(numeral, key))


@cache
def _analysis(case: str) -> dict[str, Answer]:
    key = keys_for(case)[0]
    return {"key": key, "numerals": names(analyze(chords_of(case), key_of(key), "key"))}


class Numerals(ProgressionProbe):
    """The numerals of ga_analyze_progression

    In whichever key the tool names, right or not, each numeral must stand for its chord's root and triad:
    capital for major, small for minor. A seventh may be left out, and a chord outside the key may get a
    question mark.
    """

    target = ANALYZE
    covers = ("domain.analyzeProgression",)
    source = "Open Music Theory, Roman Numerals"
    featured = ("C Am7 Dm7 G7", "C D7 G7 C", "C F Fm C", "Am G F E", "C Bb F C")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return in_every_key(_LINES)

    def read(self, reply: str, case: str) -> Answer:
        if (key := key_in_text(reply)) is None:
            return DECLINED
        _, _, numerals = reply.splitlines()
        return {"key": key, "numerals": names(numerals.split())}

    def expected(self, case: str) -> Answer:
        return _analysis(case)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chords, numerals = chords_of(case), actual["numerals"]
        pairs = zip(chords, numerals, strict=False)
        return ok_if(
            len(chords) == len(numerals) and all(_is_labelled(c, n, actual["key"]) for c, n in pairs)
        )

    @explains("closure-numeral-ignores-quality")
    def numeral_of_the_diatonic_triad_on_that_root(self, row: Row) -> bool:
        key = row.actual["key"]
        triads = {triad.root.pc: triad for triad in key_of(key).triads}
        pairs = zip(chords_of(row.input), row.actual["numerals"], strict=True)
        return all(_is_labelled(triads.get(chord.root.pc, chord), numeral, key) for chord, numeral in pairs)
