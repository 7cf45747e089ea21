"""TheoryComparisonSkill, which compares major with minor."""

from probes.ga.fields import Phrase
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill


class TheoryComparison(Skill):
    target = "TheoryComparisonSkill.ExecuteAsync"
    # In words, such as `third`.
    differing_degree = Phrase(str, r"\bdiffer\b[^.\n]*?(\w+) (?:scale )?degree")

    def degrees_of(self, scale: str) -> str:
        return self._line(scale).fact(r"(?<![\d#b] )(?<!\S)(1(?: [#b]*\d){3,} [#b]*[4-9])\b(?! [#b]*\d)")

    def steps_of(self, scale: str) -> str:
        return self._line(scale).fact(r"(?<!\d )(?<!\S)((?:[1-3] ){4,}[1-3])\b(?! [#b]*\d)")

    def _line(self, scale: str) -> Prose:
        return Prose(self.text.fact(rf"(?:^|[.!?:] ){scale}(?: scale)?: (.*\d.*)"))
