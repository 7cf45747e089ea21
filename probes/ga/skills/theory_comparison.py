"""TheoryComparisonSkill, which compares major with minor."""

from probes.ga.fields import Pairs, Phrase
from probes.ga.key_names import KEY
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill


class TheoryComparison(Skill):
    target = "TheoryComparisonSkill.ExecuteAsync"
    # In words, such as `third`.
    differing_degree = Phrase(str, r"\bdiffer\b[^.\n]*?(\w+) (?:scale )?degree")
    # Each interval in words, with the semitones that it is said to have.
    sizes = Pairs(str, int, r"((?:major|minor) \w+)(?: =| \() ?(\d+) semitone")

    def pairs(self, relation: str) -> list[tuple[str, str]]:
        """The keys that it gives as `relative` or `parallel`."""
        lines = Prose("\n".join(line[0] for line in self.text.all(rf"(?i)^{relation}\b.*")))
        return [(pair[1], pair[2]) for pair in lines.all(rf"({KEY}) ↔ ({KEY})")]

    @property
    def raised(self) -> list[tuple[str, list[int]]]:
        """Each form of minor, with the degrees that it is said to raise."""
        found = self.text.all(r"^(\w+ minor):.*?raised (\d)th(?: and (\d)th)?")
        return [(one[1], [int(degree) for degree in one.groups()[1:] if degree]) for one in found]

    @property
    def numerals(self) -> list[tuple[str, list[str]]]:
        """The chords that it gives for `major` and for `minor`."""
        return [(one[2], one[1].split()) for one in self.text.all(r"((?:\b[IViv]+ ){2,})\((major|minor)")]

    def degrees_of(self, scale: str) -> str:
        return self._line(scale).fact(r"(?<![\d#b] )(?<!\S)(1(?: [#b]*\d){3,} [#b]*[4-9])\b(?! [#b]*\d)")

    def steps_of(self, scale: str) -> str:
        return self._line(scale).fact(r"(?<!\d )(?<!\S)((?:[1-3] ){4,}[1-3])\b(?! [#b]*\d)")

    def _line(self, scale: str) -> Prose:
        return Prose(self.text.fact(rf"(?:^|[.!?:] ){scale}(?: scale)?: (.*\d.*)"))
