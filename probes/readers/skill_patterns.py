"""Five skills that find a symbol with a pattern and then build it from a table of their own."""

from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga
from probes.readers.base import TextReader, whole_numbers
from probes.readers.corpus import IN_A_SENTENCE


class _PatternAndTable(TextReader):
    """Asks the skill's own pattern and builder, since a whole answer can take seconds of search."""

    tells_root = False
    pattern: ClassVar[str] = ""
    # The pattern's group for the symbol, in the short question and in the long one.
    groups: ClassVar[tuple[str, str]] = ("b", "a")

    def ask(self, ga: Ga, case: str) -> Any:
        skill = self.target.partition(".")[0]
        match = ga.invoke(f"{skill}.{self.pattern}").Match(self.question(case))
        if not match.Success:
            return None
        chord = ga.invoke(self.target, match.Groups[self.groups[case.endswith(IN_A_SENTENCE)]].Value)
        return None if chord is None else [getattr(pc, "Value", pc) for pc in ga.items(chord)]

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply is None else sorted(whole_numbers(reply))


class IntervalVector(_PatternAndTable):
    """IntervalClassVectorSkill

    The set whose intervals are counted has the notes that the question's symbol names.
    """

    target = "IntervalClassVectorSkill.TryBuildChordPcs"
    pattern, groups = "ChordPattern", ("chord", "chord")
    alone = "ICV of {}"
    sentence = "Work out the interval vector of {} for this tune."


class IcvNeighbors(_PatternAndTable):
    """IcvNeighborsSkill

    The set whose neighbours are sought has the notes that the question's symbol names.
    """

    target = "IcvNeighborsSkill.TryBuildPcSet"
    pattern, groups = "NeighborsPattern", ("chord", "chord")
    alone = "neighbors of {}"
    sentence = "List the neighbors of {} for this tune."


class ShortestPath(_PatternAndTable):
    """IcvShortestPathSkill

    The end of the path, or in a sentence its start, has the notes that the question's symbol names.
    """

    target = "IcvShortestPathSkill.TryBuildPcSet"
    pattern = "PathPattern"
    alone = "shortest path G to {}"
    sentence = "Which is the shortest path from {} to G in this tune?"


class Delta(_PatternAndTable):
    """GrothendieckDeltaSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    target = "GrothendieckDeltaSkill.TryBuildPcSet"
    pattern = "TwoChordPattern"
    alone = "delta G to {}"
    sentence = "How large is the delta from {} to G in this tune?"


class VoiceLeading(_PatternAndTable):
    """VoiceLeadingSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    target = "VoiceLeadingSkill.TryParseChord"
    pattern = "TwoChordPattern"
    alone = "voice leading G to {}"
    sentence = "Show the voice leading from {} to G in this tune."
