"""Questions for the deterministic skills that take a note, and where a reply holds the answer."""

import re
from dataclasses import dataclass
from functools import cache

from harness import DECLINED
from probes.common.reading import NOTE, ascii_names, find_all
from probes.ga.skills.base import SkillReply, refused
from reference.notes import Note

# A note that starts a word, which may go on as a chord symbol.
_LEADING_NOTE = re.compile(rf"(?<![\w#]){NOTE}(?=$|[^\w#]|\d|m\b|m\d|maj|dim)")


def tone_above(note: Note) -> Note:
    return Note.from_pc(note.pc + 2, flats=note.accidental < 0)


@dataclass(frozen=True)
class Question:
    skill: str
    # `{0}` is the note asked about and `{1}` the note a whole tone above. An article stands before `{0}`, and
    # a word in square brackets is said only with the article.
    wording: str
    # Its groups, in every match, are the facts.
    facts: str
    # Whether the skill's own patterns list ♯ and ♭.
    takes_unicode: bool = False

    def on(self, note: Note, article: str = "") -> str:
        wording = re.sub(r" \[(\w+)\]", r" \1" if article else "", self.wording)
        return wording.format(f"{article} {note}".strip(), tone_above(note))

    def read(self, reply: SkillReply) -> str:
        if refused(reply):
            return DECLINED
        found = " ".join(group for match in find_all(self.facts, reply["text"]) for group in match.groups())
        return " ".join(ascii_names(re.sub(r"[,–]| and ", " ", found)).split())


QUESTIONS = {
    "chord": Question("ChordInfoSkill", "which notes belong to {0}m7", r" contains (.+)\.$"),
    "interval": Question(
        "IntervalSkill", "interval from {0} to {1}", r"to \*\*(\S+)\*\*.* (\d+) semitones\)"
    ),
    "scale": Question("ScaleInfoSkill", "list the notes of {0} major [scale]", r"notes: \*\*(.+?)\*\*"),
    "relative": Question(
        "RelativeKeySkill", "name the relative minor of {0} major [scale]", r" is \*\*(\S+)\*\*", True
    ),
    "capo": Question("CapoSkill", "{0}m shape with capo 3", r"sounds as \*\*(\S+)\*\*", True),
    "shape": Question(
        "CapoSkill", "which shapes do I finger in {0} major [key] with capo 3", r"a \*\*(\S+) shape\*\*", True
    ),
    "leading": Question(
        "VoiceLeadingSkill",
        "voice leading {1}m7 to {0}maj7 [chord]",
        r"leading (\S+) → (\S+)\*\*.* \*\*(\d+) semitones?\*\*",
        True,
    ),
    "outside": Question(
        "OutsideNotesSkill",
        "is {1} outside over {0}m7 [chord]",
        r"^\*\*(\S+)\*\* over \*\*(.+?)\*\*: .* — the ([^\s.]+)",
    ),
    "solo": Question(
        "ImprovisationSkill", "scales for soloing over {0}m7 [chord]", r"^- (?:.* play )?\*\*([A-G][#b]? \w+)"
    ),
    "vector": Question(
        "IntervalClassVectorSkill", "interval vector of {0}m7 [chord]", r"`\[([\d, ]+)\]`", True
    ),
    "delta": Question(
        "GrothendieckDeltaSkill", "delta from {1}7 to {0}m7 [chord]", r"signed\)\*\*: `\[(.+)\]`", True
    ),
}


@cache
def question_in(case: str) -> tuple[Question, Note, str]:
    """`capo Bb please` as the question, its note and the rest."""
    name, _, others = case.partition(" ")
    if name not in QUESTIONS:
        raise ValueError(f"an input starts with one of {', '.join(QUESTIONS)}")
    note, _, rest = others.partition(" ")
    return QUESTIONS[name], Note.parse(note), rest


@cache
def heard(facts: str, semitones: int = 0) -> str:
    """The facts with every note moved, and named by its sound alone."""
    return _LEADING_NOTE.sub(lambda name: str(Note.from_pc(Note.parse(name[0]).pc + semitones)), facts)
