"""IntervalSkill, which names the interval between two notes."""

import re
from functools import cached_property

from probes.common.reading import NOTE, the_same
from probes.ga.skills.base import Skill

_QUALITY = r"(?:(?:doubl|tripl)[ey][ -])?(?:perfect|major|minor|augmented|diminished)|[PMm]|A{2,}|d+"
_NUMBER = r"unison|second|third|fourth|fifth|sixth|seventh|octave|\d+(?:st|nd|rd|th)"
_SYMBOL, _WORDS = r"\b((?:[PMm]|A+|d+)\d+)\b", rf"\b((?:{_QUALITY}) (?:{_NUMBER}))\b"
# Where each fact stands in the sentence, and in the evidence.
_FACTS = {
    "lower": (rf"\b({NOTE}) (?:(?:up )?to|and) {NOTE}(?![\w#])", rf"^Lower note: ({NOTE})(?![\w#])"),
    "upper": (rf"\b{NOTE} (?:(?:up )?to|and) ({NOTE})(?![\w#])", rf"^Upper note: ({NOTE})(?![\w#])"),
    "name": (_SYMBOL, rf"^Interval: {_SYMBOL}"),
    "words": (_WORDS, rf"^Interval: .*?{_WORDS}"),
    "semitones": (r"(-?\d+) (?:semitone|half[ -]step)", r"^Semitones: (-?\d+)$"),
}


class IntervalChat(Skill):
    target = "IntervalSkill.ExecuteAsync"

    @property
    def claimed(self) -> bool:
        """It reads no double sign, and no sign in words."""
        return not re.search(r"\b[A-Ga-g](?:[#b♯♭]{2}|[𝄪𝄫]|x\b|[ -](?:sharp|flat|double))", self.arguments[0])

    def _stated(self, fact: str) -> list[str]:
        in_text, in_evidence = _FACTS[fact]
        again = (found[1] for found in self.evidence.all(in_evidence))
        return list(dict.fromkeys([self.text.fact(in_text), *again]))

    @cached_property
    def statements(self) -> dict[str, list[str]]:
        """Each fact as the sentence has it, and then as the evidence does, if that differs."""
        return {fact: self._stated(fact) for fact in _FACTS}

    @property
    def symbol(self) -> str:
        return the_same(self._stated("name"))

    @property
    def semitones(self) -> int:
        return int(the_same(self._stated("semitones")))

    @property
    def words(self) -> str:
        return the_same(self._stated("words"))

    @property
    def notes(self) -> tuple[str, str]:
        """The lower and the upper note that it answers for."""
        return the_same(self._stated("lower")), the_same(self._stated("upper"))


class IntervalQuestion(IntervalChat):
    """A sentence that names two notes."""

    @property
    def claimed(self) -> bool:
        """Its examples join the two by one word."""
        return super().claimed and re.search(rf"\b{NOTE} (?:to|and) {NOTE}", self.arguments[0]) is not None
