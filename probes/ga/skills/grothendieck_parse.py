"""The skill that parses a category-theory expression of GA's DSL."""

from probes.ga.fields import Phrase
from probes.ga.library.grothendieck import has_documented_chords
from probes.ga.skills.base import Skill


class GrothendieckParse(Skill):
    target = "GrothendieckParseSkill.ExecuteAsync"
    operation = Phrase(str, r"[Cc]ategory: (\w+)")

    @property
    def claimed(self) -> bool:
        return has_documented_chords(self.arguments[0])
