"""ScaleInfoSkill: the notes of a key or a scale."""

from probes.common.parsing import key_of
from probes.ga.key_names import KEY, NOTES, SIGNS, notes_of, signature_of
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate
from reference.keys import Key
from reference.notes import Note


class ScaleInfoSkill(Skill):
    target = "ScaleInfoSkill.ExecuteAsync"

    @property
    def notes(self) -> list[Note]:
        return notes_of(self.text.fact(rf"\b[Nn]otes(?::| are:?)\s({NOTES})"))

    @property
    def signature(self) -> int:
        return signature_of(self.evidence.fact(rf"[Ss]ignature:? ({SIGNS})"))

    @property
    def relative(self) -> Key:
        return key_of(self.text.fact(rf"[Rr]elative (?:major|minor|key)(?:[:,]| is) ({KEY})"))


class ScaleInfoGate(Gate):
    target = f"{ScaleInfoSkill.name()}.CanHandle"
