"""BeginnerChordsSkill and its Markdown twin: a list of chords with their diagrams."""

from collections.abc import Iterable

from harness import AbsentError, Ga, UnreadableError
from probes.common.reading import SYMBOL
from probes.ga.base import Entry
from probes.ga.diagrams import DIAGRAM
from probes.ga.fields import Field, Phrases
from probes.ga.files.base import guide
from probes.ga.prose import Prose
from probes.ga.skills.base import Skill, SkillReply, ask_skill
from reference.chords import Chord
from reference.fretboard import Diagram

_ENTRY = rf"(?<![\w#])({SYMBOL}(?: major| minor)?)[ :|(-]+({DIAGRAM})"
_PROMPT = "Which chords come first?"
_NUMBERS = {"six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}


def _grips(text: Prose) -> dict[str, str]:
    grips: dict[str, str] = {}
    for entry in text.some(_ENTRY):
        if grips.setdefault(str(Chord.parse(entry[1])), entry[2]) != entry[2]:
            raise UnreadableError(f"two diagrams for {entry[1]}")
    return grips


class BeginnerChord(Skill):
    """A chord of the list, which is the same whatever the prompt."""

    target = "BeginnerChordsSkill.ExecuteAsync"
    tunings = Phrases(str.upper, r"\(((?:[A-G] ){5}[A-Ga-g])\)")
    exercise = Phrases(str, rf"({SYMBOL}) ↔|↔ ({SYMBOL})(?![\w#]| ↔)")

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
        return Diagram.parse(self.grips[self.arguments[0]])

    @property
    def grips(self) -> dict[str, str]:
        return _grips(self.text)

    @property
    def evidence_grips(self) -> dict[str, str]:
        return _grips(self.evidence) if _ENTRY in self.evidence else {}

    @property
    def counts(self) -> list[int]:
        """Wherever the first line or the evidence says how many chords there are."""
        opening = Prose(f"{self.text.text.splitlines()[0]}\n{self.evidence.text}")
        said = (found[1] for found in opening.all(rf"\b(\d+|{'|'.join(_NUMBERS)}) (?:[a-z-]+ )?chords\b"))
        return [_NUMBERS.get(word) or int(word) for word in said]


class BeginnerGuideChord(Entry):
    """A chord of the same list in the skill file."""

    target = "SKILL.md"
    grip = Field(Diagram.parse)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, str]:
        return _grips(guide(ga, "beginner-chords"))
