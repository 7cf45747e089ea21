"""Asking VoiceLeadingSkill about an input such as `G7 to C`, and reading its table of voices."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, UnreadableError
from probes.common.base import MusicProbe
from probes.common.reading import NOTE, ascii_names, find_all, names
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.chords import Chord

TARGET = "VoiceLeadingSkill.ExecuteAsync"
MOTION_SOURCE = "Dmitri Tymoczko, A Geometry of Music"


@dataclass(frozen=True)
class Voice:
    start: str
    end: str
    move: int


def symbols(case: str) -> list[str]:
    return case.split(" to ")


@cache
def two_chords(case: str) -> tuple[Chord, Chord]:
    if len(symbols(case)) != 2:
        raise ValueError("expected two chords with `to` between them")
    start, end = map(Chord.parse, symbols(case))
    return start, end


def voices(text: str) -> list[Voice]:
    count = len(find_all(r"^\| \d+ \|", text))
    rows = find_all(rf"^\| \d+ \| ({NOTE}) \| ({NOTE}) \| (?:stays|(\+\d+) \(up\)|(-\d+) \(down\)) \|$", text)
    if len(rows) != count:
        raise UnreadableError("a voice is written in another way")
    return [Voice(ascii_names(row[1]), ascii_names(row[2]), int(row[3] or row[4] or 0)) for row in rows]


class SkillProbe(MusicProbe):
    source = MOTION_SOURCE

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "VoiceLeadingSkill", f"lead the voices from {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else self.read_answer(reply["text"], case)

    def read_answer(self, text: str, case: str) -> Answer:
        """By default, the notes of the two chords, each once."""
        found = voices(text)
        return {
            "from": list(dict.fromkeys(voice.start for voice in found)),
            "to": list(dict.fromkeys(voice.end for voice in found)),
        }

    def expected(self, case: str) -> Answer:
        start, end = two_chords(case)
        return {"from": names(start.notes), "to": names(end.notes)}
