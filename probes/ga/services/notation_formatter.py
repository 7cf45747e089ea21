"""PlayableNotationFormatter: the notation that the chatbot shows for a diagram."""

import re

from harness import Adapter, Ga
from probes.ga.closures.tab import PAIR
from probes.ga.diagrams import DIAGRAM, from_strings
from probes.ga.fields import when_null
from probes.ga.grip_facts import chord_named
from probes.ga.prose import Prose
from probes.ga.skills.base import SkillReply
from probes.ga.skills.chord_voicings import HIT, ChordVoicings
from reference.chords import Chord
from reference.fretboard import Diagram

_FORMATTER = "PlayableNotationFormatter"
_FENCE = r"(?i)^vextab$"


def _are_strings(numbers: list[int]) -> bool:
    return set(numbers) <= set(range(1, 7)) and numbers in (sorted(set(numbers)), sorted(set(numbers))[::-1])


def _grip(notation: Prose) -> Diagram:
    """VexTab has the fret before the string. Bare pairs have the string first, unless that cannot be."""
    firsts, seconds = ([int(pair[side]) for pair in notation.some(PAIR)] for side in (1, 2))
    is_vextab = rf"\btabstave\b|^notes\b|\({PAIR}" in notation
    if is_vextab or (_are_strings(seconds) and not _are_strings(firsts)):
        firsts, seconds = seconds, firsts
    return from_strings(dict(zip(firsts, seconds, strict=True)))


class FormattedDiagram(Adapter):
    """A diagram, from the low string up."""

    target = f"{_FORMATTER}.TryFormatChordDiagramAsVexTab"
    says_no = when_null()

    @property
    def claimed(self) -> bool:
        return re.fullmatch(DIAGRAM, self.arguments[0]) is not None

    @property
    def grip(self) -> Diagram:
        return _grip(Prose(self.reply))


class FormattedVoicings(ChordVoicings):
    """The reply of ChordVoicingsSkill, once the chatbot has added notation to it."""

    target = f"{_FORMATTER}.AugmentMarkdownWithVexTabFences"

    def call(self, ga: Ga) -> SkillReply:
        reply = super().call(ga)
        return reply | {"text": ga.on(ga.invoke(self.target, reply["text"]), "Text")}

    @property
    def first_label(self) -> Chord:
        return chord_named(self.text.some(HIT)[0][1])

    @property
    def first_grip(self) -> Diagram:
        """As the notation has it."""
        return _grip(self.text.section(HIT, HIT).section(_FENCE))

    @property
    def notated(self) -> list[tuple[Diagram, Diagram]]:
        """Each diagram that has notation under it, and the grip of that notation."""
        hits = self.text.some(DIAGRAM)
        ends = [*(hit.start() for hit in hits[1:]), None]
        below = (Prose(self.text.text[hit.end() : end]) for hit, end in zip(hits, ends, strict=True))
        blocks = ((hit, text) for hit, text in zip(hits, below, strict=True) if _FENCE in text)
        return [(Diagram.parse(hit[0]), _grip(text.section(_FENCE))) for hit, text in blocks]
