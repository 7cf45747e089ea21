"""The skill that gives the interval-class vector of a chord, a scale or a set."""

import re

from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import SET, VECTOR, as_vector, compact
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from reference.scale_table import DIATONIC_MODES
from reference.set_relations import format_set
from reference.sets import format_vector, parse_set

_SKILL = "IntervalClassVectorSkill"
SCALES = (
    *(mode.name for mode in DIATONIC_MODES),
    *("major", "minor", "natural minor", "harmonic minor", "melodic minor"),
    *("pentatonic", "blues", "whole tone", "chromatic"),
)


def takes_set(text: str) -> bool:
    return bool(re.fullmatch(r"[{\[(][\d, ]+,[\d ]+[}\])]", text)) and len(parse_set(text)) > 1


class IntervalClassVector(Skill):
    target = f"{_SKILL}.ExecuteAsync"

    @property
    def pcs(self) -> list[int]:
        return sorted(parse_set(self.text.fact(rf"class set:? ({SET})")))

    @property
    def vector(self) -> str:
        """It is stated in angle brackets, as a list and as a table. Where they differ, all are kept."""
        stated = [found[0] for found in self.text.some(VECTOR)]
        stated += [as_vector(found[0]) for found in self.text.all(r"(?<=\()\[\d+(?:, \d+){5}\]")]
        if rows := self.text.all(r"\| ic[1-6] \|(?:[^|\n]+\|)? (\d+) \|$"):
            stated.append(format_vector([int(row[1]) for row in rows]))
        return " ".join(dict.fromkeys(stated))

    @property
    def statements(self) -> Mentions:
        text = self.with_evidence
        names = [*mentions(text, r"ICV of (?:the )?([^:\n]+):"), *mentions(text, r"icv\((?:the )?([^=\n]+)=")]
        return {
            "name": [compact(name) if str(name).startswith("{") else name for name in names],
            "set": [format_set(self.pcs)],
            "notes": mentions(text, r"\((\d+) notes\)"),
            "vector": [self.vector, *mentions(self.evidence, f"({VECTOR})")],
            "classes": mentions(text, r"interval classes (\d\.\.\d)"),
        }


class VectorPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildChordPcs"
    pattern = "ChordPattern"
    groups = ("chord", "chord")
