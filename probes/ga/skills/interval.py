"""IntervalSkill, which names the interval between two notes."""

import re

from probes.common.reading import NOTE
from probes.ga.fields import Phrase
from probes.ga.skills.base import Skill

_QUALITY = r"(?:(?:doubl|tripl)[ey][ -])?(?:perfect|major|minor|augmented|diminished)|[PMm]|A{2,}|d+"
_NUMBER = r"unison|second|third|fourth|fifth|sixth|seventh|octave|\d+(?:st|nd|rd|th)"


class IntervalChat(Skill):
    target = "IntervalSkill.ExecuteAsync"
    symbol = Phrase(str, r"\b((?:[PMm]|A+|d+)\d+)\b")
    semitones = Phrase(int, r"(-?\d+) (?:semitone|half[ -]step)")
    words = Phrase(str, rf"\b((?:{_QUALITY}) (?:{_NUMBER}))\b")

    @property
    def claimed(self) -> bool:
        """It reads no double sign, and no sign in words."""
        return not re.search(r"\b[A-Ga-g](?:[#b♯♭]{2}|[𝄪𝄫]|x\b|[ -](?:sharp|flat|double))", self.arguments[0])

    @property
    def notes(self) -> tuple[str, str]:
        """The lower and the upper note that it answers for."""
        pair = self.text.one(rf"\b({NOTE}) (?:(?:up )?to|and) ({NOTE})(?![\w#])")
        return pair[1], pair[2]
