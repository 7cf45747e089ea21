"""The web API's two tools: their agreement with the skill, and the symbols that they read."""

from collections.abc import Sequence
from typing import Any

from harness import DECLINED, Adapter, Answer, Row, explains
from probes.common import agreement
from probes.common.base import MusicProbe
from probes.common.entries import EveryEntry
from probes.common.hooks import fact, the_chord_asked
from probes.common.inputs import chord_pair, on_roots
from probes.common.judges import by, judge_chord
from probes.common.parsing import parse_chord
from probes.common.shown import in_words
from probes.ga.files.substitution_guide import GuideDistance
from probes.ga.skills.chord_substitution import LIST_SECONDS, SUFFIXES, ChordSubstitution
from probes.ga.tools.chord_substitution import DOCUMENTED_SUFFIXES, CompareTool, SubstitutesTool
from reference.notes import COMMON_ROOTS, SPELLINGS
from reference.sets import l1_distance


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


class GuideDistances(EveryEntry):
    """The sample answers in the tools' guide

    The guide shows a model how to word an answer. Each distance in its samples is that between the two
    chords' vectors.
    """

    asks = GuideDistance
    source = DocumentedSymbols.source
    featured = ("G7 Db7",)
    actual = fact("distance")
    shown = in_words("distance {}")

    def expected(self, case: str) -> Answer:
        return l1_distance(*(chord.pcs for chord in chord_pair(case)))

    @explains("substitution-guide-invents-list")
    def too_near(self, row: Row) -> bool:
        return (row.input, row.actual) in (("Cmaj7 Am7", 1), ("Cmaj7 Em7", 2))
