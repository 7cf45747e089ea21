"""ScaleInfoSkill: the notes of a key or a scale."""

from probes.common.parsing import key_of
from probes.ga.fields import Phrase
from probes.ga.key_names import KEY, NOTES, SIGNS, notes_of, signature_of
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate


class ScaleInfoSkill(Skill):
    target = "ScaleInfoSkill.ExecuteAsync"
    notes = Phrase(notes_of, rf"\b[Nn]otes(?::| are:?)\s({NOTES})")
    relative = Phrase(key_of, rf"[Rr]elative (?:major|minor|key)(?:[:,]| is) ({KEY})")

    @property
    def signature(self) -> int:
        return signature_of(self.evidence.fact(rf"[Ss]ignature:? ({SIGNS})"))


class ScaleInfoGate(Gate):
    target = f"{ScaleInfoSkill.name()}.CanHandle"
