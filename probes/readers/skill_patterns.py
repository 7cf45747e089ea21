"""Five skills that find a symbol with a pattern and then build it from a table of their own."""

from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Row, explains
from probes.common.reading import whole_numbers
from probes.common.symbols import small_m, split_root
from probes.readers.base import TextReader
from probes.readers.corpus import IN_A_SENTENCE, symbol_of


class _PatternAndTable(TextReader):
    """Asks the skill's own pattern and builder, since a whole answer can take seconds of search.

    Only the pitch classes are judged. The text that the pattern took tells which of the two is at fault.
    """

    tells_root = False
    tolerates = ("respelling",)
    pattern: ClassVar[str] = ""
    # The pattern's group for the symbol, in the short question and in the long one.
    groups: ClassVar[tuple[str, str]] = ("b", "a")

    def ask(self, ga: Ga, case: str) -> Any:
        skill = self.target.partition(".")[0]
        match = ga.invoke(f"{skill}.{self.pattern}").Match(self.prompt(case))
        if not match.Success:
            return None
        taken = match.Groups[self.groups[case.endswith(IN_A_SENTENCE)]].Value
        chord = ga.invoke(self.target, taken)
        return None if chord is None else [taken, *(getattr(pc, "Value", pc) for pc in ga.items(chord))]

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply is None else {"pcs": sorted(whole_numbers(reply[1:])), "took": reply[0]}

    def reading(self, symbol: str) -> Answer:
        return {"pcs": sorted(super().reading(symbol))}

    def fits(self, symbol: str, actual: Answer) -> bool:
        return super().fits(symbol, actual["pcs"])

    def left_unread(self, row: Row) -> str:
        """The end of the symbol, if the chord was built from the rest of it."""
        symbol, taken = symbol_of(row.input), row.actual["took"]
        built = any(self.fits(name, row.actual) for name in (taken, small_m(taken), split_root(taken)[0]))
        return symbol.removeprefix(taken) if built and symbol.startswith(taken) else ""

    def is_whole_but_major(self, row: Row) -> bool:
        return row.actual["took"] == symbol_of(row.input) and self.is_major_triad(row)

    def is_whole_but_minor(self, row: Row) -> bool:
        return row.actual["took"] == symbol_of(row.input) and self.fits(
            small_m(row.actual["took"]), row.actual
        )


class _OneChord(_PatternAndTable):
    groups = ("chord", "chord")

    @explains("icv-skills-cut-symbol")
    def cut_short(self, row: Row) -> bool:
        return bool(self.left_unread(row))

    @explains("icv-skills-unknown-is-major")
    def major_triad(self, row: Row) -> bool:
        return self.is_whole_but_major(row)

    @explains("icv-skills-capital-m-is-minor")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_whole_but_minor(row)


class _TwoChords(_PatternAndTable):
    @explains("two-chord-skills-start-at-bass")
    def the_bass(self, row: Row) -> bool:
        return symbol_of(row.input).endswith(f"/{row.actual['took']}") and self.is_the_bass(row)


class IntervalVector(_OneChord):
    """IntervalClassVectorSkill

    The set whose intervals are counted has the notes that the question's symbol names.
    """

    target = "IntervalClassVectorSkill.TryBuildChordPcs"
    pattern = "ChordPattern"
    alone = "ICV of {}"
    sentence = "Work out the interval vector of {} for this tune."


class IcvNeighbors(_OneChord):
    """IcvNeighborsSkill

    The set whose neighbours are sought has the notes that the question's symbol names.
    """

    target = "IcvNeighborsSkill.TryBuildPcSet"
    pattern = "NeighborsPattern"
    alone = "neighbors of {}"
    sentence = "List the neighbors of {} for this tune."


class ShortestPath(_TwoChords):
    """IcvShortestPathSkill

    The end of the path, or in a sentence its start, has the notes that the question's symbol names.
    """

    target = "IcvShortestPathSkill.TryBuildPcSet"
    pattern = "PathPattern"
    alone = "shortest path G to {}"
    sentence = "Which is the shortest path from {} to G in this tune?"

    @explains("path-skill-cuts-goal")
    def cut_short(self, row: Row) -> bool:
        return bool(self.left_unread(row))

    @explains("path-skill-guesses-quality")
    def guessed(self, row: Row) -> bool:
        return self.is_whole_but_major(row) or self.is_whole_but_minor(row)


class Delta(_TwoChords):
    """GrothendieckDeltaSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    target = "GrothendieckDeltaSkill.TryBuildPcSet"
    pattern = "TwoChordPattern"
    alone = "delta G to {}"
    sentence = "How large is the delta from {} to G in this tune?"

    @explains("delta-skill-misreads-second-chord")
    def cut_short(self, row: Row) -> bool:
        return bool(self.left_unread(row))

    @explains("delta-skill-guesses-quality")
    def guessed(self, row: Row) -> bool:
        return self.is_whole_but_major(row) or self.is_whole_but_minor(row)


class VoiceLeading(_TwoChords):
    """VoiceLeadingSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    target = "VoiceLeadingSkill.TryParseChord"
    pattern = "TwoChordPattern"
    alone = "voice leading G to {}"
    sentence = "Show the voice leading from {} to G in this tune."

    @explains("voice-leading-drops-last-sign")
    def without_the_last_sign(self, row: Row) -> bool:
        return self.left_unread(row) in ("#", "♯", "♭", "°")

    @explains("voice-leading-pattern-lacks-symbols")
    def cut_short(self, row: Row) -> bool:
        return bool(self.left_unread(row))

    @explains("voice-leading-capital-m-is-minor")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_whole_but_minor(row)
