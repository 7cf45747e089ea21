"""The checkable statements of AdvancedHarmony.yaml and AtonalTechniques.yaml."""

import re

from harness import Answer, Verdict
from probes.common.entries import EveryEntry
from probes.common.faults import faultless, unmet
from probes.common.hooks import always, fact, of_input
from probes.common.inputs import two_parts
from probes.common.judges import judge_chord_notes, worst
from probes.common.parsing import parse_chord, scale_of
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import as_compact_notes, as_notes, in_words
from probes.ga.files.advanced_harmony import CountedPolychord, ScaleExample, SpelledChord
from probes.ga.files.atonal import NamedSet, ToneRow
from reference.notes import spell
from reference.set_relations import format_set
from reference.sets import forte_name, parse_set


class HarmonyChords(EveryEntry):
    """The chords of AdvancedHarmony.yaml

    Wherever the file gives a chord with its notes, they are that chord's, rightly spelled.
    """

    asks = SpelledChord
    source = "Open Music Theory, Chord Symbols"
    tolerates = ("dropped",)
    actual = fact("spellings")

    def expected(self, case: str) -> Answer:
        return [spell(parse_chord(case).notes)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(judge_chord_notes(parse_chord(case), notes.split()) for notes in actual)


class HarmonyScales(EveryEntry):
    """The scales of AdvancedHarmony.yaml

    A scale's example has the pitch classes of the scale named. These scales have no fixed spelling.
    """

    asks = ScaleExample
    shown = as_compact_notes
    source = "Open Music Theory, Collections"
    actual = fact("pcs", format_set)

    def family(self, case: str) -> str:
        return case.partition(" ")[2]

    def expected(self, case: str) -> Answer:
        return format_set(scale_of(re.sub("Messiaen.s Mode 2.*", "half-whole diminished", case)).pcs)


class HarmonyPolychords(EveryEntry):
    """The polychords of AdvancedHarmony.yaml

    Where the file counts the pitch classes of one chord over another, the count is right.
    """

    asks = CountedPolychord
    shown = in_words("{} pitch classes")
    source = "Open Music Theory, Pitch and Pitch Class"
    actual = fact("count")

    def expected(self, case: str) -> Answer:
        upper, lower = map(parse_chord, two_parts(case, "over"))
        return len(upper.pcs | lower.pcs)


class AtonalSets(EveryEntry):
    """The sets of AtonalTechniques.yaml

    Each set that the file lists has the Forte name that stands beside it.
    """

    asks = NamedSet
    source = FORTE_SOURCE
    actual = fact("forte")
    expected = of_input(parse_set, forte_name)

    def family(self, case: str) -> str:
        return f"{len(parse_set(case))} notes"


class ToneRows(EveryEntry):
    """The tone rows of AtonalTechniques.yaml

    A row has each of the twelve pitch classes once. Whether it is the composer's is not judged.
    """

    asks = ToneRow
    shown = as_notes
    source = "Open Music Theory, Basics of Twelve-Tone Theory"
    actual = fact("pcs")
    expected = always(list(range(12)))
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return unmet({str(pc): actual.count(pc) == (0 <= pc < 12) for pc in (*range(12), *actual)})
