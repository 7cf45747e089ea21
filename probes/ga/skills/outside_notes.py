"""OutsideNotesSkill: the role of one note over one chord."""

import re
from functools import cached_property
from typing import Any

from harness import Ga, UnreadableError
from harness.model.adapter import with_fields
from probes.common.reading import NOTE
from probes.ga.library.chord_vocabulary import FormulaOnRoot
from probes.ga.scale_text import degree_named
from probes.ga.skills.attempt import Attempt
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate
from reference.improvisation import Role

_SKILL = "OutsideNotesSkill"
CLASSIFY = f"{_SKILL}.Classify"
# For `F over Cmaj7`.
ROLE_QUESTION = "tell me the role of {}"
# The suffixes that the skill is taken to promise.
PLAIN_SUFFIXES = ("", "m", "dim", "aug", "7", "maj7", "m7", "m7b5", "dim7")
_ROLES = {
    Role.CHORD_TONE: "chord tone",
    Role.TENSION: "(?:available |altered )?tension",
    Role.AVOID: "avoid note",
    Role.OUTSIDE: r"(?:note )?outside\b.*",
}


class OutsideNotes(Skill):
    target = f"{_SKILL}.ExecuteAsync"

    @cached_property
    def _headline(self) -> re.Match[str]:
        return self.text.one(rf"(?<!\S)({NOTE}) over ([A-G][^:.\n]*): (?:an? )?(.+?)(?: -|,) the ([^.,;\n]+)")

    @property
    def note(self) -> str:
        return self._headline[1]

    @property
    def chord(self) -> str:
        """A symbol, or a root and words: `C dominant 7`."""
        return self._headline[2]

    @property
    def role(self) -> Role:
        for role, words in _ROLES.items():
            if re.fullmatch(words, self._headline[3], re.IGNORECASE):
                return role
        raise UnreadableError(f"no such role: {self._headline[3]}")

    @property
    def label(self) -> str:
        """The note's degree in the skill's words: `minor third`, `9 (ninth)`."""
        return self._headline[4]

    @property
    def degree(self) -> str:
        return degree_named(self.label)

    @property
    def recommended_as_altered(self) -> bool:
        return any(not found[1] for found in self.text.all(r"((?:\bnot?|n't) (?:\w+ ){0,3})?altered tension"))

    @property
    def chord_tones(self) -> list[str]:
        return re.findall(NOTE, self.evidence.fact(rf"\btones:? ({NOTE}(?:,? {NOTE})*)(?![\w#])"))


class OutsideNotesAttempt(Attempt, OutsideNotes):
    pass


class OutsideNotesGate(Gate):
    target = f"{_SKILL}.CanHandle"


class NoteOverChord(FormulaOnRoot):
    """The chord that the skill finds in a question."""

    target = f"{_SKILL}.ParseNoteOverChord"

    def call(self, ga: Ga) -> Any:
        query = with_fields(ga.call(self.target, *self.arguments))
        return query and self.on_root(ga, query["RootPc"], query["Quality"]) | {"query": query}
