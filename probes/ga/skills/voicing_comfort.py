"""VoicingComfortSkill: three grips for the chord in a complaint."""

from probes.common.reading import SYMBOL
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import Phrase
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.fretboard import Diagram


class VoicingComfort(Skill):
    target = "VoicingComfortSkill.ExecuteAsync"
    host = "GaApi"
    seconds_per_case = 0.5
    chord = Phrase(str, rf"\b(?:voicings?|grips?|shapes?) (?:for|of) ({SYMBOL})(?![\w#])")

    @property
    def offers_no_answer(self) -> bool:
        """General advice follows even a refusal, so that one is not short."""
        lines = self.text.text.splitlines()
        return DIAGRAM not in self.text and any(Prose(line).pleads_inability for line in lines)

    @property
    def grips(self) -> list[Diagram]:
        """With the strings in the reply's own order."""
        return [Diagram.parse(found[0]) for found in self.text.some(DIAGRAM)]
