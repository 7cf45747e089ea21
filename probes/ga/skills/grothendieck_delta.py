"""The skill that measures the difference between two chords' vectors."""

from harness import UnreadableError
from probes.ga.fields import Phrase
from probes.ga.library.grothendieck import changes_in
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import DECIMAL, VECTOR, counts, decimal
from probes.ga.skills.base import Skill
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import LABEL, names_listed_chords
from reference.notes import spell

_SKILL = "GrothendieckDeltaSkill"
_IS = r"(?: norm| distance)?(?: \(\w+\))?(?::| =) "


class GrothendieckDelta(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    delta = Phrase(counts, r"\[([-+]?\d+(?:, ?[-+]?\d+){5})\]")
    l1 = Phrase(int, rf"L1{_IS}(\d+)")
    l2 = Phrase(decimal, rf"L2{_IS}({DECIMAL})")
    cost = Phrase(decimal, rf"[Cc]ost{_IS}({DECIMAL})")

    @property
    def claimed(self) -> bool:
        return names_listed_chords(self.arguments[0]) and "+" not in self.arguments[0]

    @property
    def vectors(self) -> list[str]:
        """Of the first chord and of the second."""
        if len(found := self.text.all(VECTOR)) != 2:
            raise UnreadableError(f"{len(found)} vectors for two chords")
        return [vector[0] for vector in found]

    @property
    def statements(self) -> Mentions:
        text = self.with_evidence
        pairs = text.all(rf"(?:delta[ (]|content from )({LABEL}) ?(?:→|to) ?({LABEL})[:,\n]")
        lines = mentions(text, rf"^ICV ({LABEL}):")
        in_words = [changes_in(text)] if r"[+-]\d+ ic\d" in text else []
        return {
            "from": [*(pair[1] for pair in pairs), *lines[:1]],
            "to": [*(pair[2] for pair in pairs), *lines[1:]],
            "vectors": [" to ".join(self.vectors)],
            "delta": map(spell, [self.delta, *in_words]),
            "L1": [self.l1, *mentions(text, r"L1=(\d+)")],
            "L2": [self.l2],
            "cost": [self.cost, *map(decimal, mentions(text, rf"cost=({DECIMAL})"))],
            "weight": map(decimal, mentions(text, rf"weights the L1 by ({DECIMAL})")),
        }


class DeltaPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "TwoChordPattern"
