"""CircleOfFifthsSkill: a fixed text on the circle, and in later revisions a short answer on a signature."""

import re

from probes.common.parsing import key_of
from probes.common.reading import NOTE
from probes.ga.fields import Pairs, Phrases
from probes.ga.key_names import KEY, NOTES, SIGNS, count_of, notes_of, signature_of
from probes.ga.skills.base import Skill
from probes.ga.skills.relative_key import SignatureQuestion
from reference.keys import Key
from reference.notes import Note


class CircleOfFifthsSkill(Skill):
    target = "CircleOfFifthsSkill.ExecuteAsync"
    # Each key that has a count of its signs beside it, flats negative.
    counts = Pairs(key_of, signature_of, rf"({KEY})(?: \|[^|(\n]*| )\((?:all )?({SIGNS})\)")
    relative_distances = Phrases(count_of, r"relative minor - (\w+) semitones down")

    def hour(self, key: Key) -> int:
        return int(self._row(key)["hour"])

    def signs(self, key: Key) -> list[Note]:
        return notes_of(re.sub("(?i)none", "", self._row(key)["signs"]))

    def relative(self, key: Key) -> Key:
        return key_of(self.text.fact(rf"\b{key} (?:↔|<?→) ({KEY})"))

    def equals(self, key: Key) -> list[Key]:
        """The keys that the text gives as other names for this one."""
        named = re.findall(rf"[≡=] ({KEY})", self._row(key)["remark"])
        named += [match[1] for match in self.text.all(rf"\b{key} (?:\([^)]*\) )?[≡=] ({KEY})")]
        return [key_of(name) for name in named]

    def order_of(self, kind: str) -> list[Note]:
        """`kind` is sharps or flats."""
        return notes_of(self.text.fact(rf"(?i:order of (?:\w+ )?{kind})(?::| is) ({NOTES})"))

    @property
    def changes(self) -> list[tuple[Key, Key, list[Note]]]:
        """From one key to another, with the one note that goes and the one that comes."""
        found = self.text.all(rf"\b({NOTE}) → ({NOTE}) changes only ({NOTE}) to ({NOTE})")
        return [(key_of(one[1]), key_of(one[2]), notes_of(f"{one[3]} {one[4]}")) for one in found]

    @property
    def steps(self) -> list[tuple[bool, str]]:
        """Whether a step is clockwise, and the interval by which it rises."""
        found = self.text.all(r"step (counter-|anti)?clockwise is an? (\w+ \w+) up")
        return [(not one[1], one[2]) for one in found]

    def _row(self, key: Key) -> re.Match[str]:
        return self.text.one(rf"\| ?(?P<hour>\d+)(?P<remark>[^|\n]*)\| ?{key} ?\|(?P<signs>[^|(\n]*)")


class CircleSignatures(SignatureQuestion):
    target = CircleOfFifthsSkill.target
