"""The tritone line of the MCP server's ga_chord_substitutions."""

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import fact
from probes.common.inputs import on_roots
from probes.common.judges import ok_if
from probes.ga.closures.substitutions import Substitutions
from reference.chords import Chord
from reference.notes import SPELLINGS
from reference.substitution import tritone_substitute


class Tritone(MusicProbe):
    """The tritone substitute

    A dominant chord, with or without extensions, can be replaced by the dominant seventh a tritone away,
    which holds the same third and seventh. Any spelling of its root is right. Other chords have none.
    """

    asks = Substitutions
    source = "Open Music Theory, Substitutions"
    featured = ("G7", "D7", "E7", "C7", "G9", "G13", "Gm7", "Cmaj7", "A7")
    inputs = on_roots(SPELLINGS, ("7", "9", "13", "7b9", "7#5", "", "m7", "maj7", "m7b5"))
    tolerates = ("respelling",)
    actual = fact("tritone")

    def question(self, case: str) -> Substitutions:
        return Substitutions(case, "C")

    def expected(self, case: str) -> Answer:
        substitute = tritone_substitute(Chord.parse(case))
        return str(substitute) if substitute else None

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if expected is None or actual is None:
            return ok_if(expected == actual)
        return ok_if(Chord.parse(expected).sounds_like(Chord.parse(actual)))

    @explains("closure-extension-lacks-seventh")
    def no_line_for_an_extended_dominant(self, row: Row) -> bool:
        return row.actual is None and Chord.parse(row.input).suffix.startswith(("9", "11", "13"))
