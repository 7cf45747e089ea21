"""The readers of the chatbot's skills and tools that say which chord they understood."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga, Row, explains
from probes.common.reading import find, whole_numbers
from probes.common.symbols import root_first, split_root
from probes.ga.skills.base import ask_skill, refused
from probes.readers.base import Reader, TextReader
from probes.readers.corpus import symbol_of
from reference.notes import Note


def _pcs_of(names: list[str]) -> list[int]:
    pcs = [Note.parse(name).pc for name in names]
    return root_first(pcs[0], pcs)


def _formula(ga: Ga, root: int, quality: str) -> list[int]:
    steps = ga.plain(ga.on(ga.invoke("ChordVocabulary.GetFormula", quality), "Intervals"))
    return [root, *steps]


class _RootAndSteps(Reader):
    """The reply is the root and then the semitones above it, or None."""

    def read(self, reply: Any, case: str) -> Answer:
        if reply is None:
            return DECLINED
        root, *steps = whole_numbers(reply)
        return root_first(root, (root + step for step in steps))


class Vocabulary(_RootAndSteps):
    """ChordVocabulary

    Given a symbol's root and its suffix apart, the vocabulary's formula has the notes that the symbol names.
    """

    target = "ChordVocabulary.GetFormula"
    covers = ("ChordVocabulary.NormalizeQuality",)

    def ask(self, ga: Ga, case: str) -> Any:
        root, suffix = split_root(symbol_of(case))
        known, pc = ga.call("ChordVocabulary.TryGetPitchClass", root)
        return _formula(ga, pc, ga.call("ChordVocabulary.NormalizeQuality", suffix)) if known else None

    @explains("vocabulary-defaults-to-major")
    def major_triad(self, row: Row) -> bool:
        return self.is_major_triad(row)

    @explains("vocabulary-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)


class ChordInfoTool(Reader):
    """ga_chord_info

    The notes sound the chord that the symbol names, or the symbol is refused.
    """

    target = "ChordMcpTools.GetChordInfo"
    claimed = ("", "m", "min", "dim", "aug", "7", "maj7", "M7", "m7", "min7", "dim7", "m7b5")

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target, symbol_of(case))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["Error"] else _pcs_of(reply["Notes"])


class ChordInfo(TextReader):
    """ChordInfoSkill

    The notes sound the chord that the question names, or the question is refused. A lone letter need not be
    taken for a chord.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    alone = "notes of {}"
    sentence = "Would you spell the {} chord for this tune?"
    claimed = ("m", "7", "maj7", "m7", "m7b5", "dim7")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ChordInfoSkill", self.prompt(case))

    def read(self, reply: Any, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return _pcs_of(
            find(r" contains (.+)\.$", reply["text"])[1].replace(" and", "").replace(",", "").split()
        )

    @explains("chord-info-reads-part-of-symbol")
    def part_of_the_symbol(self, row: Row) -> bool:
        return self.is_cut_short(row) or self.is_the_bass(row) or self.is_the_bracket(row)

    def is_the_bracket(self, row: Row) -> bool:
        """The b9 of C7sus(b9) is taken for the chord B9."""
        return self.fits(find(r"\((b\d+)\)", row.input)[1].upper(), row.actual)

    @explains("vocabulary-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)


class OutsideNotes(TextReader, _RootAndSteps):
    """OutsideNotesSkill

    The chord that a note is heard against has the notes that the question's symbol names.
    """

    target = "OutsideNotesSkill.ParseNoteOverChord"
    alone = "G over {}"
    sentence = "Why does G clash over {} in this tune?"

    def ask(self, ga: Ga, case: str) -> Any:
        query = ga.call(self.target, self.prompt(case))
        return query and _formula(ga, query["RootPc"], query["Quality"])

    @explains("outside-notes-word-is-chord")
    def start_of_a_word(self, row: Row) -> bool:
        return row.expected == DECLINED and self.is_cut_short(row)

    @explains("vocabulary-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self.is_read_with_small_m(row)

    @explains("vocabulary-defaults-to-major")
    def major_triad(self, row: Row) -> bool:
        """Although the symbol had said something else before the first sign that the skill stops at."""
        start = re.split("[ (/♭♯△-]|d?o|no", symbol_of(row.input))[0]
        return self.is_major_triad(row) and not self.fits(start, row.actual)

    @explains("outside-notes-cuts-symbol")
    def cut_short(self, row: Row) -> bool:
        return self.is_cut_short(row)


class SubstitutionTool(_RootAndSteps):
    """The chatbot's substitution tools

    The chord to be replaced or compared has the notes that the symbol names, or the symbol is refused.
    """

    target = "ChordSubstitutionMcpTools.TryParseFullChord"

    def ask(self, ga: Ga, case: str) -> Any:
        parsed = ga.call(self.target, symbol_of(case))
        return parsed and [parsed[1], *parsed[2]]


class Substitution(TextReader):
    """ChordSubstitutionSkill

    The chord to be replaced has the notes that the question's symbol names.
    """

    target = "ChordSubstitutionSkill.ParseChord"
    tells_root = False

    def ask(self, ga: Ga, case: str) -> Any:
        parsed = ga.invoke(self.target, self.prompt(case))
        return None if parsed is None else [pc.Value for pc in ga.items(parsed.Item2)]

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply is None else sorted(whole_numbers(reply))

    @explains("substitution-minor-word-ignored")
    def word_ignored(self, row: Row) -> bool:
        first, _, words = symbol_of(row.input).partition(" ")
        return bool(words) and self.fits(first, row.actual)

    @explains("substitution-reads-part-of-symbol")
    def part_of_the_symbol(self, row: Row) -> bool:
        return self.is_cut_short(row) or self.is_the_bass(row)
