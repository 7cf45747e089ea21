"""VoicingComfortSkill: three grips for the chord in a complaint."""

from probes.common.reading import SYMBOL
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import Phrase
from probes.ga.grip_facts import Said, hand_position
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.fretboard import Diagram


def _said(text: Prose) -> list[Said]:
    stretches = text.all(r"(\d+) frets? stretch|stretch=(\d+)")
    return [
        *(("diagram", Diagram.parse(found[0])) for found in text.all(DIAGRAM)),
        *(("span", int(found[1] or found[2])) for found in stretches),
        *hand_position(text.text),
    ]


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

    @property
    def count(self) -> int | None:
        said = self.text.optional(r"\b(\d+) (?:\w+ ){0,2}(?:voicings|grips|shapes)\b")
        return int(said) if said else None

    @property
    def labels(self) -> list[str]:
        """The chord's name over each grip, and in the evidence."""
        return [
            found[1] for text in (self.text, self.evidence) for found in text.all(rf"^({SYMBOL})(?: \(|: )")
        ]

    @property
    def entries(self) -> list[list[Said]]:
        """An entry ends with the line of its diagram."""
        return [_said(Prose(found[0])) for found in self.text.some(rf"(?s:.*?){DIAGRAM}.*")]

    @property
    def evidence_entries(self) -> list[list[Said]]:
        return [_said(Prose(line[0])) for line in self.evidence.all(rf"^.*{DIAGRAM}.*")]
