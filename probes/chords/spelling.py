"""From a chord's name to its notes, by ChordInfoSkill and ga_chord_info."""

from harness import DECLINED, Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact, of_input
from probes.common.inputs import on_roots
from probes.common.judges import judge_spelled_chord
from probes.common.repeats import SaysOneThing
from probes.common.symbols import beginnings, names_chord, small_m, spelled_chord, split_root
from probes.ga.skills.chord_info import KNOWN_PHRASES, KNOWN_SIGNS, SPELLED_SUFFIXES, NotesOfChord
from probes.ga.tools.chord_info import ChordInfoTool
from reference.chords import Chord
from reference.notes import SPELLINGS, spell


def _is_answer_for(symbol: str, row: Row) -> bool:
    is_named = row.answered and names_chord(symbol, row.actual["chord"])
    return is_named and judge_spelled_chord(symbol, **row.actual) is Verdict.OK


class _Spelling(MusicProbe):
    source = 'Open Music Theory, Triads and Seventh Chords; Wikipedia, "Chord notation"'
    actual = fact("spelling")
    expected = of_input(spelled_chord)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_spelled_chord(case, **actual)


class ToolSpelling(_Spelling):
    """The notes from ga_chord_info

    The quality is the symbol's, each note has the letter of its degree, and each interval leads to its note.
    """

    asks = ChordInfoTool
    featured = ("Cmaj7", "F#m", "Bbdim", "Cdim7", "Bm7b5", "CM7")
    inputs = on_roots(SPELLINGS, ("", "m", "dim", "aug", "7", "maj7", "m7", "dim7", "m7b5"))


class SkillSpelling(_Spelling):
    """The notes from ChordInfoSkill

    The quality is the symbol's, each note has the letter of its degree, and each interval leads to its note.
    """

    asks = NotesOfChord
    featured = ("Dm7", "F#m7b5", "Bbdim7", "E7#9", "G13", "C7alt")
    inputs = (*on_roots(SPELLINGS, ("aug", "dim7", "m13")), *on_roots(("C", "F#", "Ab"), SPELLED_SUFFIXES))
    more_inputs = on_roots(SPELLINGS, SPELLED_SUFFIXES)

    @explains("chord-info-narrow-patterns")
    def declined(self, row: Row) -> bool:
        return row.actual == DECLINED and split_root(row.input)[1] not in SPELLED_SUFFIXES

    @explains("chord-info-reads-part-of-symbol")
    def cut_short(self, row: Row) -> bool:
        return any(_is_answer_for(start, row) for start in beginnings(row.input))

    @explains("vocabulary-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return _is_answer_for(small_m(row.input), row)


class SkillEvidence(SaysOneThing):
    """The evidence beside a chord's notes

    Where ChordInfoSkill repeats the root, the quality or the notes, in its evidence or as a symbol in
    brackets, it says what its sentence says.
    """

    asks = NotesOfChord
    inputs = ("Cm", "F#7", "Abmaj9", "Cm7b5", "C7#5", "C7#9", "C7alt")

    def right_answer(self, case: str) -> Answer:
        return {"chord": [str(Chord.parse(case))], "notes": [spell(Chord.parse(case).notes)]}


class SkillVocabulary(_Spelling):
    """The names that ChordInfoSkill's vocabulary knows

    Each sign and each quality in words that ChordVocabulary lists, or that the skill's examples use, is
    answered with its chord. Words are asked with "chord" after them, and also without it where a number
    shows that no scale is meant.
    """

    asks = NotesOfChord
    featured = ("C5", "C+", "Cø7", "C-7", "C7sus4", "C minor 7 chord", "C minor 7")
    inputs = (*on_roots(["C"], KNOWN_SIGNS), *on_roots(["C "], KNOWN_PHRASES))
    declined = SkillSpelling.declined
    cut_short = SkillSpelling.cut_short
    axes = always(None)
