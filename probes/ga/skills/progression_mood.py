"""ProgressionMoodSkill: advice for making a progression darker or brighter."""

import re

from probes.ga.harmony import CHORD, KEY, NUMERAL
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.scale_names import types_named

# The skill may put a chord's flat before its letter.
_CHORD = rf"(?<![\w#])b?{CHORD}"
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight")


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

    @property
    def counts(self) -> tuple[list[int], int]:
        """How many ways it says there are, and how many it names a technique for in the evidence."""
        said = self.text.all(rf"\b({'|'.join(_NUMBERS)}) (?:\w+ )?ways\b")
        return [_NUMBERS.index(found[1]) + 2 for found in said], len(self.evidence.all(r"^Technique \d"))

    @property
    def swaps(self) -> list[tuple[str, str, str]]:
        """A parallel or borrowed mode, and a chord or numeral with the one that replaces it there."""
        one = rf"(?:{CHORD}|{NUMERAL})"
        found = self._lines_on(r"(?:parallel|Borrow from) (\w+)|(\w+) modal interchange")
        pairs = rf"(?:(?<=\()|(?<=, )|(?<=substitute )|(?<=swap ))({one}) → ({one})"
        return [(mode, pair[1], pair[2]) for mode, line in found for pair in re.finditer(pairs, line)]

    @property
    def examples(self) -> list[tuple[str, ...]]:
        """A numeral, its chord and the key: `bII`, `Db`, `C major`."""
        return [found.groups() for found in self.text.all(rf"({NUMERAL}) \(({CHORD}) in ({KEY})\)")]

    @property
    def mode_degrees(self) -> list[tuple[str, str]]:
        """A mode, and a degree or a numeral that it is said to have."""
        natural = self.text.all(r"(\w+)'s natural (\d)")
        signed = self._lines_on(r"([A-Z]\w+) (?:modal interchange \((?=b)|(?=b[IV]))")
        numerals = ((mode, one) for mode, line in signed for one in re.findall(rf"(?=b){NUMERAL}", line))
        return [*((found[1], found[2]) for found in natural), *numerals]

    def _lines_on(self, mode: str) -> list[tuple[str, str]]:
        """The lines of the text and the evidence that name a mode in that way, each after the mode."""
        lines = (re.search(mode, line) for line in self.with_evidence.text.split("\n"))
        return [(name, one.string) for one in lines if one and types_named(name := one[one.lastindex or 0])]
