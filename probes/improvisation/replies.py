"""The replies of ImprovisationSkill and OutsideNotesSkill."""

import re
from dataclasses import dataclass

from probes.common.reading import NOTE, ascii_names, find, find_all, names
from probes.ga.skills.base import SkillReply
from reference.improvisation import Role
from reference.intervals import Interval

_ROLES = {"a chord tone": Role.CHORD_TONE, "an available tension": Role.TENSION, "an avoid note": Role.AVOID}
_ORDINALS = {"fifth": 5, "ninth": 9}


def scale_name(text: str) -> str:
    """Without the gloss: `Ionian (major)` is Ionian."""
    return re.sub(r" \(.*\)$| scale of the chord root$", "", ascii_names(text))


def scales_by_chord(reply: SkillReply) -> list[tuple[str, list[str]]]:
    """Each chord that the skill answers for, with the scales that its text offers."""
    text = reply["text"]
    if text.startswith("Over "):
        lines = find_all(r"^- \*\*(\S+)\*\* → arpeggio \*\*\S+\*\*, play \*\*([^*]+)\*\*", text)
        return [(line[1], [scale_name(line[2])]) for line in lines]
    chord = find(r"^For \*\*(\S+)\*\* \(quality", text)[1]
    return [(chord, [scale_name(line[1]) for line in find_all(r"^- \*\*([^*]+)\*\* — ", text)])]


def degree_named(label: str) -> str:
    """`b9` for "b9 (flat ninth)", `b3` for "minor third", `7` for "major 7th"."""
    if label == "root":
        return "1"
    if figure := re.fullmatch(r"(?:major )?([b#]?\d+)(?:rd|th| \(.*\))?", label):
        return figure[1]
    if (words := re.fullmatch(r"(flat |sharp |)(\w+)", label)) and words[2] in _ORDINALS:
        return {"flat ": "b", "sharp ": "#", "": ""}[words[1]] + str(_ORDINALS[words[2]])
    return Interval.parse(label).degree


@dataclass(frozen=True)
class NoteVerdict:
    note: str
    role: Role
    degree: str
    called_altered: bool
    chord_tones: list[str]


def note_verdict(reply: SkillReply) -> NoteVerdict:
    head = find(rf"^\*\*({NOTE})\*\* over \*\*[^*]+\*\*: ({'|'.join(_ROLES)}) — the (.+)\.$", reply["text"])
    tones = find(rf"^Chord: .* — tones ({NOTE}(?:, {NOTE})*)$", "\n".join(reply["evidence"]))[1]
    return NoteVerdict(
        note=ascii_names(head[1]),
        role=_ROLES[head[2]],
        degree=degree_named(head[3]),
        called_altered="altered tension" in reply["text"],
        chord_tones=names(tones.split(", ")),
    )
