"""ScaleInfoSkill: the notes of a key or a scale."""

from collections.abc import Iterable

from probes.common.parsing import key_of
from probes.ga.fields import Phrase
from probes.ga.key_names import COUNT, KEY, NOTES, SIGNS, count_of, notes_of, signature_of
from probes.ga.mentions import mentions
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate
from reference.notes import spell

_NOTES = rf"\b[Nn]otes(?::| are:?)\s({NOTES})"


class ScaleInfoSkill(Skill):
    target = "ScaleInfoSkill.ExecuteAsync"
    notes = Phrase(notes_of, _NOTES)
    relative = Phrase(key_of, rf"[Rr]elative (?:major|minor|key)(?:[:,]| is) ({KEY})")
    signature = Phrase(signature_of, rf"[Ss]ignature:? ({SIGNS})", "evidence")

    @property
    def statements(self) -> dict[str, Iterable[object]]:
        text, relative = self.with_evidence, rf"[Rr]elative (major|minor)(?:[:,]| is) ({KEY})"
        return {
            "key": map(key_of, mentions(text, rf"(?:\b[Tt]he (?={KEY} scale has)|^Key: )({KEY})")),
            "size": map(count_of, mentions(text, rf"\b({COUNT}) notes\b")),
            "notes": (spell(notes_of(notes)) for notes in mentions(text, _NOTES)),
            "relative": map(key_of, mentions(text, relative, r"\2")),
            "its mode": mentions(text, relative),
        }


class ScaleInfoGate(Gate):
    target = f"{ScaleInfoSkill.name()}.CanHandle"
