"""The formulas in the chatbot's fixed text on genres."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Verdict
from probes.common.judges import ok_if
from probes.common.reading import ascii_names, find, names
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.chords import Chord
from reference.keys import Key
from reference.progressions import progression, realize
from reference.scales import scale_type

_C = Key.parse("C major")
# Each progression, and the word that stands before its list of numerals.
_PROGRESSIONS = {"12-bar-blues": "12-bar", "I-V-vi-IV": "axis"}
# The mode that each is heard against: it differs from it in one degree.
_PLAIN_MODE = {"Dorian": "Aeolian", "Lydian": "Ionian", "Phrygian": "Aeolian"}


class _GenreText(Probe):
    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "GenreEssentialsSkill", "Tell me what marks each genre")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else self.stated(ascii_names(reply["text"]), case)

    def stated(self, text: str, case: str) -> Answer:
        raise NotImplementedError


class GenreProgressions(_GenreText):
    """The progressions in the text on genres

    The numerals of the twelve-bar blues and of the axis progression, played in C, give those progressions in
    one of their usual forms.
    """

    target = "GenreEssentialsSkill.ExecuteAsync"
    source = "Open Music Theory, Blues Harmony and Four-Chord Schemas"

    def cases(self) -> Iterable[str]:
        return _PROGRESSIONS

    def stated(self, text: str, case: str) -> Answer:
        numerals = find(rf"{_PROGRESSIONS[case]}[^(\n]*\(([^)]+)\)", text)[1]
        return names(realize(numerals.replace("–", " "), _C))

    def expected(self, case: str) -> Answer:
        if case not in _PROGRESSIONS:
            raise ValueError(f"expected one of {', '.join(_PROGRESSIONS)}")
        return names(progression(case).chords(_C))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(tuple(map(Chord.parse, actual)) in progression(case).variants(_C))


class GenreScales(_GenreText):
    """The scales in the text on genres

    The blues scale has its six degrees. A mode's telling degree is the one in which it differs from the major
    or the natural minor scale.
    """

    target = "GenreEssentialsSkill.ExecuteAsync"
    source = "Open Music Theory, Diatonic Modes and Blues Melodies and the Blues Scale"

    def cases(self) -> Iterable[str]:
        return ("blues", *_PLAIN_MODE)

    def stated(self, text: str, case: str) -> Answer:
        if case in _PLAIN_MODE:
            return [find(rf"{case}'s (?:natural )?([#b]?\d)", text)[1]]
        return find(r"blues scale \(([#b\d, ]+)\)", text)[1].replace(",", " ").split()

    def expected(self, case: str) -> Answer:
        if case not in self.cases():
            raise ValueError(f"expected one of {', '.join(self.cases())}")
        shared = scale_type(_PLAIN_MODE[case]).intervals if case in _PLAIN_MODE else ()
        return [interval.degree for interval in scale_type(case).intervals if interval not in shared]
