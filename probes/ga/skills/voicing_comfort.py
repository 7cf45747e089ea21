"""VoicingComfortSkill: three grips for the chord in a complaint."""

from probes.common.reading import SYMBOL
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import OptionalPhrase, Phrase, Phrases
from probes.ga.grip_facts import Said, hand_position
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill
from reference.fretboard import Diagram


def _said(entry: str) -> list[Said]:
    text = Prose(entry)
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
    # With the strings in the reply's own order.
    grips = Phrases(Diagram.parse, DIAGRAM, required=True)
    count = OptionalPhrase(int, r"\b(\d+) (?:\w+ ){0,2}(?:voicings|grips|shapes)\b")
    # The chord's name over each grip, and in the evidence.
    labels = Phrases(str, rf"^({SYMBOL})(?: \(|: )", "with_evidence")
    # An entry ends with the line of its diagram.
    entries = Phrases(_said, rf"(?s:.*?){DIAGRAM}.*", required=True)
    evidence_entries = Phrases(_said, rf"^.*{DIAGRAM}.*", "evidence")

    @property
    def offers_no_answer(self) -> bool:
        """General advice follows even a refusal, so that one is not short."""
        lines = self.text.text.splitlines()
        return DIAGRAM not in self.text and any(Prose(line).pleads_inability for line in lines)
