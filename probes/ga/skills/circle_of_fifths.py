"""CircleOfFifthsSkill: a fixed text on the circle, and in later revisions a short answer on a signature."""

import re

from probes.common.parsing import key_of
from probes.ga.key_names import KEY, NOTES, notes_of
from probes.ga.skills.base import Skill
from probes.ga.skills.relative_key import SignatureQuestion
from reference.keys import Key
from reference.notes import Note


class CircleOfFifthsSkill(Skill):
    target = "CircleOfFifthsSkill.ExecuteAsync"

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

    def _row(self, key: Key) -> re.Match[str]:
        return self.text.one(rf"\| ?(?P<hour>\d+)(?P<remark>[^|\n]*)\| ?{key} ?\|(?P<signs>[^|(\n]*)")


class CircleSignatures(SignatureQuestion):
    target = CircleOfFifthsSkill.target
