"""The beginner's chords, in the skill and in its Markdown twin."""

import re
from collections.abc import Iterable

from harness import AbsentError, Answer, Ga, Verdict
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find_all
from probes.ga.skills.base import ask_skill
from probes.voicings.grips import HANDBOOK, plain_grip
from reference.chords import Chord
from reference.fretboard import Diagram

_ENTRY = rf"\*\*({NOTE}[^*]*)\*\*\W+`([-x\d]+)`"


def _entries(text: str) -> dict[str, str]:
    return {str(Chord.parse(entry[1])): entry[2] for entry in find_all(_ENTRY, text)}


class _Listed(MusicProbe):
    source = HANDBOOK

    def text(self, ga: Ga) -> str:
        raise NotImplementedError

    def discover(self, ga: Ga) -> Iterable[str]:
        return _entries(self.text(ga))

    def ask(self, ga: Ga, case: str) -> str:
        text = self.text(ga)
        if re.search(_ENTRY, text) and self.expected(case) not in _entries(text):
            raise AbsentError(f"the list has no {case}")
        return text

    def read(self, reply: str, case: str) -> Answer:
        return Diagram.parse(_entries(reply)[self.expected(case)]).compact

    def expected(self, case: str) -> Answer:
        return str(Chord.parse(case))

    def right_answer(self, case: str) -> Answer:
        return plain_grip(Chord.parse(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(Chord.parse(case).accepts(Diagram.parse(actual).pcs()))


class Beginner(_Listed):
    """The diagrams of BeginnerChordsSkill

    Each diagram, played in standard tuning, has every note of the chord beside it and no other.
    """

    target = "BeginnerChordsSkill.ExecuteAsync"

    def text(self, ga: Ga) -> str:
        return str(ask_skill(ga, "BeginnerChordsSkill", "Which chords come first?")["text"])


class BeginnerFile(_Listed):
    """The diagrams of the beginner-chords skill file

    Each diagram, played in standard tuning, has every note of the chord beside it and no other.
    """

    target = "SKILL.md"

    def text(self, ga: Ga) -> str:
        return ga.file("skills/beginner-chords/SKILL.md")
