"""BeginnerChordsSkill and its Markdown twin: a list of chords with their diagrams."""

from collections.abc import Iterable

from harness import AbsentError, Ga, UnreadableError
from probes.common.reading import SYMBOL
from probes.ga.base import Entry
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import Field
from probes.ga.files.base import guide
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill, SkillReply, ask_skill
from reference.chords import Chord
from reference.fretboard import Diagram

_ENTRY = rf"(?<![\w#])({SYMBOL}(?: major| minor)?)[ :|(-]+({DIAGRAM})"
_PROMPT = "Which chords come first?"


def _grips(text: Prose) -> dict[str, str]:
    grips: dict[str, str] = {}
    for entry in text.some(_ENTRY):
        if grips.setdefault(str(Chord.parse(entry[1])), entry[2]) != entry[2]:
            raise UnreadableError(f"two diagrams for {entry[1]}")
    return grips


class BeginnerChord(Skill):
    """A chord of the list, which is the same whatever the prompt."""

    target = "BeginnerChordsSkill.ExecuteAsync"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return _grips(Prose(ask_skill(ga, cls.name(), _PROMPT)["text"]))

    def call(self, ga: Ga) -> SkillReply:
        reply = ask_skill(ga, self.name(), _PROMPT)
        if _ENTRY in (text := Prose(reply["text"])) and self.arguments[0] not in _grips(text):
            raise AbsentError(f"the list has no {self.arguments[0]}")
        return reply

    @property
    def grip(self) -> Diagram:
        return Diagram.parse(_grips(self.text)[self.arguments[0]])


class BeginnerGuideChord(Entry):
    """A chord of the same list in the skill file."""

    target = "SKILL.md"
    grip = Field(Diagram.parse)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, str]:
        return _grips(guide(ga, "beginner-chords"))
