"""From a chord's name to its notes, by ChordInfoSkill and ga_chord_info."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Row, UnreadableError, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import judge_chord, judge_chord_notes, ok_if, worst
from probes.common.reading import find
from probes.common.symbols import beginnings, names_chord, small_m
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.chords import Chord
from reference.intervals import Interval
from reference.notes import SPELLINGS, parse_notes, spell

_TOOL_SUFFIXES = ("", "m", "dim", "aug", "7", "maj7", "m7", "dim7", "m7b5")
_SKILL_SUFFIXES = (
    *("maj", "m", "dim", "aug", "sus2", "sus4", "add9", "6", "m6", "7", "maj7", "m7", "dim7", "m7b5"),
    *("7b5", "7#5", "7b9", "7#9", "7alt", "9", "maj9", "m9", "11", "maj11", "m11", "13", "maj13", "m13"),
)
# What ChordVocabulary knows beside those, and the forms that the skill's examples use.
_KNOWN_SIGNS = (
    "M M7 min + 5 no3 sus maj6 min6 dom7 ma7 Δ7 min7 -7 °7 min7b5 ø ø7 7+5 alt min9 min11 min13 7sus4"
)
_KNOWN_WORDS = (
    *("major", "minor", "diminished", "augmented", "power", "dominant", "altered", "altered dominant"),
    *("diminished 7", "half-diminished", "half diminished", "minor 7 flat 5", "major 6", "minor 6"),
    *(f"{kind} {top}" for kind in ("dominant", "major", "minor") for top in (7, 9, 11, 13)),
    *(f"dominant 7 {sign} {degree}" for sign in ("flat", "sharp") for degree in (5, 9)),
    *("add 9", "diminished seventh", "major seventh", "dominant seventh"),
)
_SIZES = {"fifth": 5, "ninth": 9}


def _has_number(words: str) -> bool:
    return bool(re.search(r"\d|seventh", words))


def _degree(name: str) -> str:
    """`minor third` and `flat fifth` as `b3` and `b5`."""
    if plain := re.fullmatch(r"(flat |sharp |)(fifth|ninth)", name):
        return {"flat ": "b", "sharp ": "#", "": ""}[plain[1]] + str(_SIZES[plain[2]])
    return "1" if name == "root" else Interval.parse(name).degree


def spelled(root: str, quality: str, notes: Iterable[str], intervals: Iterable[str]) -> Answer:
    chord = Chord.parse(f"{root} {quality.partition(' chord')[0]}")
    return {"chord": str(chord), "notes": " ".join(notes), "degrees": " ".join(map(_degree, intervals))}


def read_skill(reply: SkillReply) -> Answer:
    """The sentence's facts; the intervals are only in the evidence."""
    if refused(reply):
        return DECLINED
    said = find(r"^(\S+) (.+) contains (.+)\.$", reply["text"])
    intervals = find(r"^Intervals: (.+)$", "\n".join(reply["evidence"]))[1]
    return spelled(said[1], said[2], re.split(", and |, | and ", said[3]), intervals.split(", "))


def read_tool(reply: Any) -> Answer:
    if reply["Error"]:
        return DECLINED
    if not reply["Notes"]:
        raise UnreadableError("neither notes nor an error")
    return spelled(reply["Root"], reply["Quality"], reply["Notes"], reply["Intervals"])


@cache
def judge_spelling(symbol: str, name: str, notes: str, degrees: str) -> Verdict:
    chord = Chord.parse(symbol)
    stated = [(chord.root + Interval.from_degree(degree)).pc for degree in degrees.split()]
    return worst(
        [
            judge_chord(symbol, name),
            judge_chord_notes(chord, notes.split()),
            ok_if(stated == [note.pc for note in parse_notes(notes)]),
        ]
    )


class _Spelling(MusicProbe):
    source = 'Open Music Theory, Triads and Seventh Chords; Wikipedia, "Chord notation"'

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return {"chord": str(chord), "notes": spell(chord.notes), "degrees": chord.quality.formula}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_spelling(case, actual["chord"], actual["notes"], actual["degrees"])


class ToolSpelling(_Spelling):
    """The notes from ga_chord_info

    The quality is the symbol's, each note has the letter of its degree, and each interval leads to its note.
    """

    target = "ChordMcpTools.GetChordInfo"
    featured = ("Cmaj7", "F#m", "Bbdim", "Cdim7", "Bm7b5", "CM7")

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in SPELLINGS for suffix in _TOOL_SUFFIXES)

    def read(self, reply: Any, case: str) -> Answer:
        return read_tool(reply)

    def claims(self, case: str) -> bool:
        return case[1:].lstrip("#b") in (*_TOOL_SUFFIXES, "min", "min7", "M7")


class _SkillSpelling(_Spelling):
    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ChordInfoSkill", f"Which notes belong to {case}?")

    def read(self, reply: Any, case: str) -> Answer:
        return read_skill(reply)

    def claims(self, case: str) -> bool:
        quality = re.sub(r"^[A-G][#b]? ?| chord$", "", case)
        if quality in _KNOWN_WORDS:
            return case.endswith(" chord") or _has_number(quality)
        return quality in (*_SKILL_SUFFIXES, *_KNOWN_SIGNS.split())

    @explains("chord-info-narrow-patterns")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED and row.input[1:].lstrip("#b") not in _SKILL_SUFFIXES)

    def _is_answer_for(self, symbol: str, actual: Answer) -> bool:
        return names_chord(symbol, actual["chord"]) and self.judge(symbol, None, actual) is Verdict.OK

    @explains("chord-info-reads-part-of-symbol")
    def cut_short(self, row: Row) -> bool:
        return any(self._is_answer_for(start, row.actual) for start in beginnings(row.input))

    @explains("vocabulary-folds-case")
    def minor_for_major(self, row: Row) -> bool:
        return self._is_answer_for(small_m(row.input), row.actual)


class SkillSpelling(_SkillSpelling):
    """The notes from ChordInfoSkill

    The quality is the symbol's, each note has the letter of its degree, and each interval leads to its note.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    featured = ("Dm7", "F#m7b5", "Bbdim7", "E7#9", "G13", "C7alt")

    def cases(self) -> Iterable[str]:
        yield from (f"{root}{suffix}" for root in SPELLINGS for suffix in ("aug", "dim7", "m13"))
        yield from (f"{root}{suffix}" for root in ("C", "F#", "Ab") for suffix in _SKILL_SUFFIXES)

    def more_cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in SPELLINGS for suffix in _SKILL_SUFFIXES)


class SkillVocabulary(_SkillSpelling):
    """The names that ChordInfoSkill's vocabulary knows

    Each sign and each quality in words that ChordVocabulary lists, or that the skill's examples use, is
    answered with its chord. Words are asked with "chord" after them, and also without it where a number
    shows that no scale is meant.
    """

    target = "ChordInfoSkill.ExecuteAsync"
    featured = ("C5", "C+", "Cø7", "C-7", "C7sus4", "C minor 7 chord", "C minor 7")

    def cases(self) -> Iterable[str]:
        yield from (f"C{sign}" for sign in _KNOWN_SIGNS.split())
        yield from (f"C {words} chord" for words in _KNOWN_WORDS)
        yield from (f"C {words}" for words in _KNOWN_WORDS if _has_number(words))

    def axes(self, case: str) -> None:
        return None
