"""The MCP server's bridge from chord symbols to sets. Its note names stand for pitch classes."""

from typing import NamedTuple

from harness import UnreadableError
from probes.common.parsing import pcs_of
from probes.ga.base import TextTool
from probes.ga.fields import OptionalPhrase, Phrase
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import FORTE, SET, VECTOR
from reference.set_relations import format_set
from reference.sets import parse_set

_TOOL = "ChordAtonalTool"
# The qualities among which ga_set_class_subs searches.
VOCABULARY = ("", "m", "dim", "aug", "7", "maj7", "m7", "dim7", "m7b5", "maj9", "9", "m9")
# The room and the widest radius of ga_icv_neighbors.
MOST_LINES, WIDEST = 12, 4


class SetClassReply(TextTool):
    vector = Phrase(str, rf"(?:ICV|[Vv]ector):? ({VECTOR})")
    forte = Phrase(str, rf"Forte(?: number| name)?:? ({FORTE})")
    prime = Phrase(parse_set, rf"[Pp]rime(?: form)?:? ({SET})")


class SetCard(SetClassReply):
    """ga_chord_to_set: a chord."""

    target = f"{_TOOL}.GaChordToSet"
    pcs = Phrase(pcs_of, r"(?i:\bset|merged):? \{(.*?)\}")
    modes = Phrase(int, r"(\d+) modes")
    mode = OptionalPhrase(int, r"\bmode (-?\d+)")

    @property
    def name(self) -> str | None:
        """The type of chord or scale that the card calls the set, if any."""
        return self.text.optional(r"Scale: ([^.\n]+)") if self.pcs else None

    @property
    def layers(self) -> list[tuple[str, int, int, float]]:
        """The part of the voicing embedding that it points to: its name, first and last place, and weight."""
        found = self.text.all(r"\b([A-Z_]+) \(dims (\d+)-(\d+), w=(\d+\.\d+)")
        return [(one[1], int(one[2]), int(one[3]), float(one[4])) for one in found]

    @property
    def statements(self) -> Mentions:
        text = self.text
        parts = text.all(r"^from (\S+): \{(.*?)\}")
        return {
            "name": mentions(text, r"\b(?:Chord|Polychord): (\S+)$"),
            "set": [format_set(self.pcs)],
            "notes": [*mentions(text, r"\((\d+) tones\)"), *mentions(text, r"(\d+)-note")],
            "modes": mentions(text, r"(\d+) modes"),
            "mode": mentions(text, r"\bmode (-?\d+)"),
            "parts": [", ".join(f"{part[1]} {format_set(pcs_of(part[2]))}" for part in parts)],
        }


class PolychordCard(SetCard):
    """ga_polychord: the lower chord and the upper."""

    target = f"{_TOOL}.GaPolychord"


class SameClass(SetClassReply):
    """ga_set_class_subs: a chord."""

    target = f"{_TOOL}.GaSetClassSubs"

    @property
    def statements(self) -> Mentions:
        listed = [chord for group in self.groups.values() for chord in group]
        return {
            "name": mentions(self.text, r"equivalents of (\S+) \("),
            "listed": [len(listed)],
            "different": [len(set(listed))],
            "itself listed": ["yes" if self.arguments[0] in listed else "no"],
        }

    @property
    def groups(self) -> dict[str, list[str]]:
        """The chords under each heading."""
        pattern = r"\[(\w+)\]:? ([A-G][^.\n]*)"
        if pattern not in self.text and self.forte and r"(?i)\bnone\b|\bno other\b" in self.text:
            return {}
        return {line[1]: line[2].replace(",", " ").split() for line in self.text.some(pattern)}


class NearbyClass(NamedTuple):
    forte: str
    vector: str
    distance: int


class NearbyClasses(SetClassReply):
    """ga_icv_neighbors: a chord and a radius. The reply states the chord's vector only above a list."""

    target = f"{_TOOL}.GaIcvNeighbors"
    seconds_per_case = 0.1

    @property
    def lines(self) -> list[NearbyClass]:
        distances = self.text.all("Δ ?=")
        if not distances and r"(?i)\bno (?:other )?(?:neighbou?r|set class)" in self.text:
            return []
        lines = self.text.some(rf"({VECTOR}),? Δ ?= ?(\d+),? Forte:? ?({FORTE})")
        if len(lines) != len(distances):
            raise UnreadableError("a line of another shape")
        return [NearbyClass(line[3], line[1], int(line[2])) for line in lines]

    @property
    def names(self) -> dict[str, str]:
        """The name in brackets after a class, for those that have one."""
        return {line[1]: line[2] for line in self.text.all(rf"({FORTE}) \[([^\]]+)\]")} if self.lines else {}

    @property
    def statements(self) -> Mentions:
        return {
            "name": mentions(self.text, r"neighbou?rs of (\S+) \("),
            "vector": [self.vector],
            "radius": mentions(self.text, r"dist\w* ≤ (\d+)"),
        }
