"""The web API's ga_chord_substitutions and ga_chord_compare, which repeat the skill's logic."""

from harness import Adapter
from probes.common.parsing import parse_chord
from probes.common.reading import ascii_names, names, whole_numbers
from probes.ga.base import RecordTool
from probes.ga.fields import Field, when_null
from probes.ga.prose import Prose
from probes.ga.skills.chord_substitution import LIST_SECONDS, SUFFIXES, Explanations, Listed, relation_label
from reference.notes import SPELLINGS

_TOOLS = "ChordSubstitutionMcpTools"
# What their SKILL.md promises.
DOCUMENTED_SUFFIXES = (*SUFFIXES, "min", "+", "min7")


def _is_documented(symbol: str) -> bool:
    root = parse_chord(symbol).root
    return root in SPELLINGS and symbol.removeprefix(str(root)) in DOCUMENTED_SUFFIXES


class _Tool(RecordTool):
    @property
    def claimed(self) -> bool:
        return all(map(_is_documented, self.arguments))


class SubstitutesTool(_Tool):
    """One chord."""

    target = f"{_TOOLS}.GetSubstitutions"
    seconds_per_case = LIST_SECONDS
    chord = Field(ascii_names, "SourceChord")

    @property
    def ranked(self) -> list[Listed]:
        items = self.reply["Substitutions"]
        return [Listed(ascii_names(one["Name"]), round(one["Cost"], 2), one["L1Delta"]) for one in items]

    @property
    def substitutes(self) -> list[str]:
        return names(item["Name"] for item in self.reply["Substitutions"])


class CompareTool(_Tool):
    """Two chords."""

    target = f"{_TOOLS}.CompareChords"
    first_chord = Field(ascii_names, "ChordA")
    second_chord = Field(ascii_names, "ChordB")
    distance = Field(int, "IcvL1Distance")

    @property
    def explanations(self) -> Explanations:
        lines = (f"{one['Type']}: {one['Explanation']}" for one in self.reply["Relationships"])
        return Explanations(Prose("\n".join(lines)))

    @property
    def labels(self) -> list[str]:
        return [relation_label(item["Type"], item["Explanation"]) for item in self.reply["Relationships"]]


class ToolChord(Adapter):
    """The chord that the tools take a symbol for."""

    target = f"{_TOOLS}.TryParseFullChord"
    says_no = when_null()
    name = Field(ascii_names, 0)

    @property
    def pcs(self) -> list[int]:
        """The root first."""
        _, root, steps = self.reply
        return [(root + step) % 12 for step in whole_numbers(steps)]
