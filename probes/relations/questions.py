"""Questions for the deterministic skills that take a note, and where a reply holds the answer."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from probes.common.reading import NOTE
from probes.ga.set_notation import counts
from probes.ga.skills.base import Skill
from probes.ga.skills.capo import Capo
from probes.ga.skills.chord_info import ChordInfo
from probes.ga.skills.grothendieck_delta import GrothendieckDelta
from probes.ga.skills.improvisation import Improvisation
from probes.ga.skills.interval import IntervalChat
from probes.ga.skills.interval_class_vector import IntervalClassVector
from probes.ga.skills.outside_notes import OutsideNotes
from probes.ga.skills.relative_key import RelativeKeySkill
from probes.ga.skills.scale_info import ScaleInfoSkill
from probes.ga.skills.voice_leading import VoiceLeading
from reference.notes import Note

# A note that starts a word, which may go on as a chord symbol.
_LEADING_NOTE = re.compile(rf"(?<![\w#]){NOTE}(?=$|[^\w#]|\d|m\b|m\d|maj|dim)")


def tone_above(note: Note) -> Note:
    return Note.from_pc(note.pc + 2, flats=note.accidental < 0)


@dataclass(frozen=True)
class Question:
    skill: type[Skill]
    # `{0}` is the note asked about and `{1}` the note a whole tone above. An article stands before `{0}`, and
    # a word in square brackets is said only with the article.
    wording: str
    facts: Callable[[Any], Iterable[object]]
    # Whether the skill's own patterns list ♯ and ♭.
    takes_unicode: bool = False
    # For reports: a pattern for the facts, and what to make of its groups.
    in_words: tuple[str, str] = ("", "")

    def on(self, note: Note, article: str = "") -> str:
        wording = re.sub(r" \[(\w+)\]", r" \1" if article else "", self.wording)
        return wording.format(f"{article} {note}".strip(), tone_above(note))


QUESTIONS = {
    "chord": Question(ChordInfo, "which notes belong to {0}m7", lambda reply: reply.notes),
    "interval": Question(
        IntervalChat,
        "interval from {0} to {1}",
        lambda reply: (reply.notes[1], reply.semitones),
        in_words=(r"(\S+) (\d+)", r"to \1 (semitones: \2)"),
    ),
    "scale": Question(ScaleInfoSkill, "list the notes of {0} major [scale]", lambda reply: reply.notes),
    "relative": Question(
        RelativeKeySkill,
        "name the relative minor of {0} major [scale]",
        lambda reply: [reply.related_name],
        True,
    ),
    "capo": Question(Capo, "{0}m shape with capo 3", lambda reply: [reply.sounds], True),
    "shape": Question(
        Capo, "which shapes do I finger in {0} major [key] with capo 3", lambda reply: [reply.shape], True
    ),
    "leading": Question(
        VoiceLeading,
        "voice leading {1}m7 to {0}maj7 [chord]",
        lambda reply: (*reply.chords, reply.total),
        True,
        (r"(\S+) (\S+) (\d+)", r"\1 to \2, moving \3 semitones"),
    ),
    "outside": Question(
        OutsideNotes,
        "is {1} outside over {0}m7 [chord]",
        lambda reply: (reply.note, reply.chord, reply.label.split()[0]),
        in_words=(r"(\S+) (.+) (\S+)", r"\1 is the \3 of \2"),
    ),
    "solo": Question(
        Improvisation,
        "scales for soloing over {0}m7 [chord]",
        lambda reply: (word for scale in reply.scales for word in scale.split()[:2]),
        in_words=(r"(\S+ \S+) ", r"\1, "),
    ),
    "vector": Question(
        IntervalClassVector,
        "interval vector of {0}m7 [chord]",
        lambda reply: counts(reply.vector),
        True,
        (".+", r"<\g<0>>"),
    ),
    "delta": Question(
        GrothendieckDelta,
        "delta from {1}7 to {0}m7 [chord]",
        lambda reply: (f"{change:+}" if change else 0 for change in reply.delta),
        True,
        (".+", r"the vector changes by <\g<0>>"),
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
