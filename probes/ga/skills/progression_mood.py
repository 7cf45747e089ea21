"""ProgressionMoodSkill: advice for making a progression darker or brighter."""

import re

from probes.ga.harmony import CHORD, NUMERAL
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill

# The skill may put a chord's flat before its letter.
_CHORD = rf"(?<![\w#])b?{CHORD}"


class ProgressionMood(Skill):
    target = "ProgressionMoodSkill.ExecuteAsync"

    @property
    def direction(self) -> str:
        """`brighten` or `darken`."""
        return self.text.fact(r"(?i)\bways? (?:to|of) [^.\n]*?\b(bright|dark)").lower() + "en"

    @property
    def chords(self) -> list[str]:
        """Those of the progressions that it spells out, each once."""
        lines = self.text.some(rf"{_CHORD}(?: {_CHORD})+")
        return list(dict.fromkeys(symbol for line in lines for symbol in line[0].split()))

    def borrowed_from(self, mode: str) -> list[str]:
        """The numerals after an arrow or with a sign. One in parentheses corrects the one before."""
        advice = self.text.fact(rf"[Bb]orrow\w*[^.\n]{{0,20}} from (?:the )?{mode}\b(.*)")
        advice = re.sub(rf"{NUMERAL} \(({NUMERAL})[^)]*\)", r"\1", advice)
        found = Prose(advice).some(rf"(?:(?<=→ )|(?<= )(?=[b#])){NUMERAL}")
        return list(dict.fromkeys(numeral[0] for numeral in found))
