"""The web API's two tools: their agreement with the skill, and the symbols that they read."""

from collections.abc import Sequence
from typing import Any

from harness import DECLINED, Adapter, Answer, Row, explains
from probes.common import agreement
from probes.common.base import MusicProbe
from probes.common.hooks import fact, the_chord_asked
from probes.common.inputs import chord_pair, on_roots
from probes.common.judges import by, judge_chord
from probes.common.parsing import parse_chord
from probes.ga.skills.chord_substitution import LIST_SECONDS, SUFFIXES, ChordSubstitution
from probes.ga.tools.chord_substitution import DOCUMENTED_SUFFIXES, CompareTool, SubstitutesTool
from reference.notes import COMMON_ROOTS, SPELLINGS


class Agreement(agreement.Agreement):
    """The tools agree with the skill

    The web API's tools are a copy of the skill's logic. For one chord both give the same list, and for two
    chords the same labels, so that a fix to one copy alone shows here.
    """

    asks = SubstitutesTool
    covers = (CompareTool.target,)
    source = "the tools' own documentation"
    featured = ("G7", "G7 Db7", "Dm G")
    inputs = (*on_roots("C", SUFFIXES), *(f"{chord} C7" for chord in on_roots(COMMON_ROOTS, ("7", "m"))))
    seconds_per_case = LIST_SECONDS / 4

    def question(self, case: str) -> Sequence[Adapter]:
        tool = CompareTool if " " in case else SubstitutesTool
        return ChordSubstitution.about(*case.split()), tool(*case.split())

    def facts(self, reply: Any, case: str) -> Answer:
        return reply.labels if " " in case else reply.substitutes

    def expected(self, case: str) -> Answer:
        return "the same labels" if " " in case and chord_pair(case) else f"one list for {parse_chord(case)}"


class DocumentedSymbols(MusicProbe):
    """The symbols that the tools say they read

    Their SKILL.md promises any letter, an optional sharp or flat, and twelve suffixes. Each such symbol is
    read as the chord that it names.
    """

    asks = CompareTool
    source = "GA's skills/chord-substitution/SKILL.md"
    featured = ("Cm7", "Cmin7", "Cb7")
    inputs = (*on_roots(("C", "F#", "Bb"), DOCUMENTED_SUFFIXES), *on_roots(SPELLINGS, "7"))
    actual = fact("first_chord")
    expected = the_chord_asked
    judge = by(judge_chord)

    def question(self, case: str) -> CompareTool:
        return CompareTool(case, "C")

    @explains("substitution-documented-symbol-refused")
    def min7_or_a_white_key_with_an_accidental(self, row: Row) -> bool:
        rare_root = row.input.startswith(("Cb", "Fb", "E#", "B#"))
        return row.actual == DECLINED and (rare_root or row.input.endswith("min7"))
