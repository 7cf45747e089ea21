"""Asking and reading ChordSubstitutionSkill and the two tools that repeat its logic."""

import re
from typing import Any

from harness import DECLINED, Answer, Ga
from probes.common.parsing import parse_chord
from probes.common.reading import find, find_all
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.chords import Chord
from reference.substitution import Relation

SKILL = "ChordSubstitutionSkill"
EXECUTE = f"{SKILL}.ExecuteAsync"
LIST_TOOL = "ChordSubstitutionMcpTools.GetSubstitutions"
COMPARE_TOOL = "ChordSubstitutionMcpTools.CompareChords"
# The chord types that all three say they read.
SUFFIXES = ("", "m", "dim", "aug", "7", "maj7", "m7", "m7b5", "dim7")
# A list for a new chord walks all 4,096 sets.
LIST_SECONDS = 0.1

_RELATIONS = {
    "Tritone Substitution": Relation.TRITONE_SUBSTITUTION,
    "Secondary Dominant": Relation.SECONDARY_DOMINANT,
    "Backdoor Dominant": Relation.BACKDOOR_DOMINANT,
    "Set-Class Equivalent": Relation.SAME_SET_CLASS,
}


def pair_of(case: str) -> tuple[Chord, Chord]:
    first, second = case.split()
    return parse_chord(first), parse_chord(second)


def ask_for_list(ga: Ga, chord: str) -> SkillReply:
    return ask_skill(ga, SKILL, f"Suggest substitutes for {chord}")


def ask_about_pair(ga: Ga, pair: str) -> SkillReply:
    return ask_skill(ga, SKILL, "How are {} and {} related?".format(*pair.split()))


def chords_read(text: str) -> list[str]:
    """The one chord of a list, or the two of a comparison."""
    heading = find(r"\A(?:Harmonic substitutions for \*\*(\S+)\*\*|\*\*(\S+)\*\* → \*\*(\S+)\*\*)", text)
    return [chord for chord in heading.groups() if chord]


def listed(text: str) -> list[tuple[str, int]]:
    """Each substitute and its stated distance."""
    return [(line[1], int(line[2])) for line in find_all(r"^- \*\*(.+?)\*\* .*L1=(\d+)\)$", text)]


def skill_list(reply: SkillReply) -> Answer:
    return DECLINED if refused(reply) else [name for name, _ in listed(reply["text"])]


def tool_list(reply: dict[str, Any]) -> Answer:
    return DECLINED if reply["Error"] else [item["Name"] for item in reply["Substitutions"]]


def _label(kind: str, explanation: str) -> str:
    if neighbour := re.fullmatch(r"ICV Neighbor \(L1 = (\d+)\)", kind):
        return f"{Relation.VECTOR_NEIGHBOUR} {neighbour[1]}"
    if kind == "Harmonic Distance":
        return find(r"distance = (\d+)", explanation).expand(r"distance \1")
    return str(_RELATIONS[kind])


def skill_labels(reply: SkillReply) -> Answer:
    if refused(reply):
        return DECLINED
    return [_label(item[1], item[2]) for item in find_all(r"^★+ \*\*(.+)\*\*\n(.+)", reply["text"])]


def tool_labels(reply: dict[str, Any]) -> Answer:
    if reply["Error"]:
        return DECLINED
    return [_label(item["Type"], item["Explanation"]) for item in reply["Relationships"]]
