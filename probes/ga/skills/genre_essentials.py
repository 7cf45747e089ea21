"""GenreEssentialsSkill: a fixed text on genres."""

import re

from probes.ga.fields import Phrase
from probes.ga.skills.base import Skill

# The word that stands before each progression's numerals.
_WORD_OF = {"12-bar-blues": "(?:12|twelve)-bar", "I-V-vi-IV": "axis"}
_DEGREE = r"[#b]?\d"


class GenreEssentialsSkill(Skill):
    target = "GenreEssentialsSkill.ExecuteAsync"
    blues_scale = Phrase(re.compile(_DEGREE).findall, rf"[Bb]lues scale:? \(?({_DEGREE}(?:[-, ]+{_DEGREE})+)")

    def numerals(self, progression: str) -> list[str]:
        listed = self.text.fact(rf"(?i:{_WORD_OF[progression]})[^(.\n]*\(([b#]?[IViv]+7?\b[^)]+)\)")
        return re.split("[-,→ ]+", listed)

    def telling_degree(self, mode: str) -> str:
        return self.text.fact(rf"\b{mode}'s (?:natural )?({_DEGREE})")
