"""The skill that parses a category-theory expression of GA's DSL."""

from probes.ga.library.grothendieck import has_documented_chords
from probes.ga.skills.base import Skill


class GrothendieckParse(Skill):
    target = "GrothendieckParseSkill.ExecuteAsync"

    @property
    def claimed(self) -> bool:
        return has_documented_chords(self.arguments[0])

    @property
    def operation(self) -> str:
        return self.text.fact(r"[Cc]ategory: (\w+)")
