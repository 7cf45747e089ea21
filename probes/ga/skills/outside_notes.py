"""OutsideNotesSkill: the role of one note over one chord."""

import re
from functools import cached_property
from typing import Any

from harness import Ga, UnreadableError
from harness.model.adapter import with_fields
from probes.common.reading import NOTE, ascii_names
from probes.ga.fields import Field, Pairs, Phrase, Phrases, Says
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

_LABEL = r"root\b|[b#]?\d+ \([\w ]+\)|(?:major )?\d(?:rd|th)|(?:[a-z]+ )?(?:second|third|[a-z]+th)\b"
_EXTENSIONS = {"ninth": 9, "eleventh": 11, "thirteenth": 13}


def _in_figures(words: str) -> str:
    sign, _, ordinal = words.rpartition(" ")
    if ordinal in _EXTENSIONS:
        return {"flat": "b", "sharp": "#", "natural": "", "": ""}[sign] + str(_EXTENSIONS[ordinal])
    return degree_named(words)


class OutsideNotes(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    chord_tones = Phrase(re.compile(NOTE).findall, rf"\btones:? ({NOTE}(?:,? {NOTE})*)(?![\w#])", "evidence")
    # The degree of the chord tone that the note is said to lie a semitone above.
    tones_below = Phrases(degree_named, rf"semitone above the ({_LABEL}) of")
    denies_clash = Says(r"(?:isn't|is not) a semitone above any")
    evidenced_notes = Pairs(str, int, rf"({NOTE}) \(pitch class (\d+)", "evidence")
    evidenced_chords = Phrases(str, r"^Chord: ([A-G].*?) - ", "evidence")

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
    def degrees_named(self) -> list[str]:
        """Every mention of the note's degree, in figures or in words."""
        said = rf"(?:It's the|itself \(the|Relation:) ({_LABEL})|\(({_LABEL}) on"
        labels = [one[1] or one[2] for one in self.with_evidence.all(said)]
        words = (one[1] for one in self.with_evidence.all(r"\d \(((?:\w+ )?\w+th)\)"))
        return [*map(degree_named, labels), *(_in_figures(label) for label in words)]

    @property
    def evidenced_roles(self) -> list[Role]:
        kinds = {"ChordTone": Role.CHORD_TONE, "Tension": Role.TENSION, "Avoid": Role.AVOID}
        return [kinds[one[1]] for one in self.evidence.all(rf"^Relation: .*, ({'|'.join(kinds)})$")]


class OutsideNotesAttempt(Attempt, OutsideNotes):
    pass


class OutsideNotesGate(Gate):
    target = f"{_SKILL}.CanHandle"


class NoteOverChord(FormulaOnRoot):
    """The chord that the skill finds in a question."""

    target = f"{_SKILL}.ParseNoteOverChord"
    note = Field(ascii_names, "query", "NoteName")
    note_pc = Field(int, "query", "NotePc")
    root = Field(ascii_names, "query", "RootName")
    root_pc = Field(int, "query", "RootPc")
    quality = Field(str, "query", "Quality")

    def call(self, ga: Ga) -> Any:
        query = with_fields(ga.call(self.target, *self.arguments))
        return query and self.on_root(ga, query["RootPc"], query["Quality"]) | {"query": query}
