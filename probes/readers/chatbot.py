"""The readers of the chatbot's skills and tools that say which chord they understood."""

import re

from harness import Answer
from probes.common.base import MusicProbe
from probes.common.hooks import of_input
from probes.common.judges import by_input, judge_spelled_chord
from probes.common.parsing import parse_chord
from probes.common.reading import names
from probes.common.symbols import spelled_chord, split_root
from probes.ga.library.chord_vocabulary import Formula, SharedReading, VocabularyChord
from probes.ga.skills import chord_info as info_skill
from probes.ga.skills.chord_substitution import ChordToReplace
from probes.ga.skills.outside_notes import NoteOverChord
from probes.ga.tools import chord_info as info_tool
from probes.ga.tools.chord_substitution import ToolChord
from probes.readers.base import SENTENCE, Reader
from probes.readers.corpus import NOT_CHORDS, symbols
from probes.readers.shapes import IN_ANY_ORDER
from probes.readers.symptoms import (
    Misreading,
    has_small_m,
    is_cut_short,
    is_major_triad,
    is_the_bass,
    symptom,
)
from reference.chords import Chord
from reference.notes import Note


def _is_the_bracket(read: Misreading) -> bool:
    """The b9 of C7sus(b9) is taken for the chord B9."""
    return read.is_read_as(*map(str.upper, re.findall(r"\((b\d+)\)", read.symbol)))


def _is_start_of_a_word(read: Misreading) -> bool:
    return read.symbol in NOT_CHORDS and is_cut_short(read)


def _is_major_by_default(read: Misreading) -> bool:
    """Although the symbol had said something else before the first sign that the skill stops at."""
    return is_major_triad(read) and not read.is_read_as(re.split("[ (/♭♯△-]|d?o|no", read.symbol)[0])


def _is_first_word(read: Misreading) -> bool:
    return " " in read.symbol and read.is_read_as(read.symbol.split()[0])


class Vocabulary(Reader):
    """ChordVocabulary

    Given a symbol's root and its suffix apart, the vocabulary's formula has the notes that the symbol names.
    """

    asks = VocabularyChord
    major_triad = symptom("vocabulary-defaults-to-major", is_major_triad)
    minor_for_major = symptom("vocabulary-folds-case", has_small_m)


def spelled_on(root: Note, formula: Formula) -> dict[str, str]:
    notes = names(root + tone for tone in formula.intervals)
    return info_skill.spelling(str(Chord.of(root, formula.quality)), notes, formula.words)


class VocabularyFormula(MusicProbe):
    """ChordVocabulary's letters and names

    Beside its semitones, a formula has a name, a letter for each tone and a name for each interval. All are
    those of the symbol's chord.
    """

    asks = VocabularyChord
    source = Reader.source
    inputs = tuple(
        symbol
        for symbol in symbols()
        if symbol.isascii() and split_root(symbol)[1] in ("", "5", *info_skill.SPELLED_SUFFIXES)
    )

    def actual(self, reply: VocabularyChord, case: str) -> Answer:
        return spelled_on(parse_chord(case).root, reply.formula)

    expected = of_input(spelled_chord)
    judge = by_input(lambda symbol, actual: judge_spelled_chord(symbol, **actual))


class SharedReader(Reader):
    """The skills' shared reader

    The pitch classes are those that the symbol names, or the symbol is refused.
    """

    asks = SharedReading
    shape = IN_ANY_ORDER
    unproven = True


class ChordInfoTool(Reader):
    """ga_chord_info

    The notes sound the chord that the symbol names, or the symbol is refused.
    """

    asks = info_tool.ChordInfoTool
    needs_bass = True
    claimed = ("", *info_tool.SUFFIXES)


class ChordInfo(Reader):
    """ChordInfoSkill

    The notes sound the chord that the question names, or the question is refused. A lone letter need not be
    taken for a chord.
    """

    asks = info_skill.ChordInfo
    needs_bass = True
    wording = "notes of {}"
    sentence = "Would you spell the {} chord for this tune?"
    claimed = ("m", "7", "maj7", "m7", "m7b5", "dim7")
    part_of_the_symbol = symptom(
        "chord-info-reads-part-of-symbol", is_cut_short, is_the_bass, _is_the_bracket
    )
    minor_for_major = Vocabulary.minor_for_major


class OutsideNotes(Reader):
    """OutsideNotesSkill

    The chord that a note is heard against has the notes that the question's symbol names.
    """

    asks = NoteOverChord
    wording = "G over {}"
    sentence = "Why does G clash over {} in this tune?"
    start_of_a_word = symptom(
        "outside-notes-word-is-chord",
        _is_start_of_a_word,
        over=("vocabulary-defaults-to-major", "outside-notes-cuts-symbol"),
    )
    minor_for_major = Vocabulary.minor_for_major
    major_triad = symptom(
        "vocabulary-defaults-to-major", _is_major_by_default, over="outside-notes-cuts-symbol"
    )
    cut_short = symptom("outside-notes-cuts-symbol", is_cut_short)


class SubstitutionTool(Reader):
    """The chatbot's substitution tools

    The chord to be replaced or compared has the notes that the symbol names, or the symbol is refused.
    """

    asks = ToolChord


class Substitution(Reader):
    """ChordSubstitutionSkill

    The chord to be replaced has the notes that the question's symbol names.
    """

    asks = ChordToReplace
    shape = IN_ANY_ORDER
    sentence = SENTENCE
    word_ignored = symptom(
        "substitution-minor-word-ignored", _is_first_word, over="substitution-reads-part-of-symbol"
    )
    part_of_the_symbol = symptom("substitution-reads-part-of-symbol", is_cut_short, is_the_bass)
