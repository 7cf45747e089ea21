"""ChordSubstitutionSkill: a list of substitutes for one chord, or labels for two."""

import re
from typing import Any, NamedTuple, Self

from harness import AbsentError, Adapter, Ga, UnreadableError
from probes.common.reading import SYMBOL, ascii_names, whole_numbers
from probes.ga.fields import Field, Pairs, Phrases, when_null
from probes.ga.harmony import NUMERAL
from probes.ga.prose import Prose
from probes.ga.skills.attempt import Attempt
from probes.ga.skills.base import Skill
from reference.substitution import Relation

_SKILL = "ChordSubstitutionSkill"
# The chord types that the skill and its two tools say they read.
SUFFIXES = ("", "m", "dim", "aug", "7", "maj7", "m7", "m7b5", "dim7")
# A list for a new chord walks all 4,096 sets.
LIST_SECONDS = 0.1
LIST_QUESTION = "Suggest substitutes for {}"
_CHORD = rf"{SYMBOL}(?![\w#])"
_DISTANCE = r"(?i:L1|distance) ?[=:]? ?(\d+)"
_RELATIONS = {
    "tritone": Relation.TRITONE_SUBSTITUTION,
    "secondary dominant": Relation.SECONDARY_DOMINANT,
    "backdoor": Relation.BACKDOOR_DOMINANT,
    "set.class": Relation.SAME_SET_CLASS,
    "neighbou?r": Relation.VECTOR_NEIGHBOUR,
    "distance": "distance",
}


def relation_label(kind: str, explanation: str) -> str:
    """In the reference's words. A neighbour, and a pair without a relation, carry their distance."""
    named = [name for words, name in _RELATIONS.items() if re.match(rf"(?i)(?!not?\b)(?:\w+ )?{words}", kind)]
    if len(named) != 1:
        raise UnreadableError(f"no such relation: {kind}")
    if named[0] in (Relation.VECTOR_NEIGHBOUR, "distance"):
        return f"{named[0]} {Prose(f'{kind} {explanation}').fact(_DISTANCE)}"
    return str(named[0])


class Listed(NamedTuple):
    name: str
    cost: float
    distance: int


def _listed(text: Prose) -> list[Listed]:
    lines = text.all(rf"^({_CHORD})(?: -|:) .*?\bcost[ =:]+(\d+(?:\.\d+)?).*?{_DISTANCE}")
    return [Listed(line[1], float(line[2]), int(line[3])) for line in lines]


class Explanations:
    """What the skill and ga_chord_compare say of two chords, beside the labels."""

    distances = Phrases(int, rf"{_DISTANCE}|(\d+) step\S* apart")
    semitones_between_roots = Phrases(int, r"[Rr]oots are (\d+) semitones")
    # The chords that a distance is given for.
    pairs = Pairs(str, str, rf"(?<!\S)({_CHORD}) and ({_CHORD}) are \d")

    def __init__(self, text: Prose) -> None:
        self.text = text

    @property
    def equal_tones(self) -> list[tuple[str, ...]]:
        """An interval and a chord, twice: `M3 G7 m7 Db7`."""
        tone = rf"\b([PMm]\d) of ({_CHORD})"
        return [found.groups() for found in self.text.all(rf"{tone} (?:equals|=) (?:the )?{tone}")]

    @property
    def intervals(self) -> list[tuple[str, str, str]]:
        """A chord, an interval and the chord below: `G P5 C`."""
        found = self.text.all(rf"(?<!\S)({_CHORD}) is an? (perfect|major|minor) (\d)\w\w above ({_CHORD})")
        return [
            (one[1], {"perfect": "P", "major": "M", "minor": "m"}[one[2]] + one[3], one[4]) for one in found
        ]

    @property
    def numerals(self) -> list[tuple[str, ...]]:
        """A chord, its numeral and the tonic chord: `Bb7 bVII7 C`."""
        said = (
            rf"(?<!\S)({_CHORD}) (?:functions as|is) ({NUMERAL})(?: \(\w+\))? (?:of|relative to) ({_CHORD})"
        )
        return [found.groups() for found in self.text.all(said)]


class ChordSubstitution(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    seconds_per_case = LIST_SECONDS
    # The chord and its bitmask, in the evidence.
    source_sets = Pairs(str, int, rf"(?<!\S)({_CHORD}) \(bitmask (\d+)", "evidence")
    radii = Phrases(int, r"radius (\d+)", "assumptions")

    @classmethod
    def about(cls, *chords: str) -> Self:
        """The usual question about one chord, or about two."""
        wording = LIST_QUESTION if len(chords) == 1 else "How are {} and {} related?"
        return cls(wording.format(*chords))

    @property
    def chords(self) -> list[str]:
        """The one chord of a list, or the two of a comparison."""
        heading = rf"(?i:substitut\w+) (?:for|of) ({_CHORD})|(?<!\S)({_CHORD}) → ({_CHORD}) (?i:relation)"
        return [chord for chord in self.text.one(heading).groups() if chord]

    @property
    def substitutes(self) -> list[str]:
        return [line[1] for line in self._list]

    @property
    def distances(self) -> dict[str, int]:
        return {line[1]: int(Prose(line[2]).fact(_DISTANCE)) for line in self._list}

    @property
    def labels(self) -> list[str]:
        return [relation_label(item[1], item[2]) for item in self.text.some(r"★+ (.+)(?=\n?([^★\n]*))")]

    @property
    def explanations(self) -> Explanations:
        return Explanations(self.with_evidence)

    @property
    def lists(self) -> list[list[Listed]]:
        """That of the text and that of the evidence, where they give a cost."""
        return list(filter(None, map(_listed, (self.text, self.evidence))))

    @property
    def _list(self) -> list[re.Match[str]]:
        lines = self.text.some(rf"^({_CHORD})(?: -|:) (.+)")
        if len(lines) < len(self.text.all(r"^.*\bL1 ?= ?\d")):
            raise UnreadableError("not every substitute is a chord symbol")
        return lines


class SubstitutionAttempt(Attempt, ChordSubstitution):
    pass


class ChordToReplace(Adapter):
    """The chord that the skill finds in a text."""

    target = f"{_SKILL}.ParseChord"
    says_no = when_null()
    name = Field(ascii_names, "name")

    def call(self, ga: Ga) -> Any:
        try:
            parsed = ga.invoke(self.target, *self.arguments)
        except AbsentError:  # Later revisions find the symbols first, and parse one of them.
            found = ga.items(ga.invoke(f"{_SKILL}.ChordMatches", *self.arguments))
            parsed = ga.invoke(self.target, found[0]) if found else None
        return parsed and {"name": parsed.Item1, "pcs": [pc.Value for pc in ga.items(parsed.Item2)]}

    @property
    def pcs(self) -> list[int]:
        """In rising order."""
        return sorted(whole_numbers(self.reply["pcs"]))
