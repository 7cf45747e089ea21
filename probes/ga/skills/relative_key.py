"""RelativeKeySkill: relative keys, parallel keys and signatures."""

import re
from collections.abc import Iterable
from functools import cached_property

from harness import Ga, UnreadableError
from probes.common.parsing import key_of
from probes.common.reading import NOTE
from probes.ga.key_names import COUNT, KEY, MODE_NAMES, SIGNS, count_of, signature_of
from probes.ga.mentions import mentions
from probes.ga.skills.base import Skill, SkillReply
from reference.keys import Key
from reference.notes import spell

_MODE = rf"\b{NOTE} (?i:{MODE_NAMES})\b"
_NAME_OR_COUNT = rf"({KEY})|({_MODE})|(?:\b(?:has|have|needs?|with|is|signature) |: |\()({SIGNS})"
_RELATED = rf"(?i:relative|parallel) \w+ (?:key )?(?:of|to|for) ({KEY})(?: is|:) ({KEY})"
_WORD = r"\b(major|minor)\b"


def _turn(word: str) -> str:
    return word if word == "clockwise" else "anticlockwise"


class SignatureSkill(Skill):
    """A skill whose reply names keys and counts their signs."""

    @cached_property
    def _signatures(self) -> dict[str, int | None]:
        """Each key or mode in the order of mention. A count is that of the last one named before it."""
        found: dict[str, int | None] = {}
        name = None
        for key, mode, signs in (match.groups() for match in self.text.some(_NAME_OR_COUNT)):
            if not signs:
                found.setdefault(name := str(key_of(key)) if key else mode, None)
            elif name is None or found[name] not in (None, signature_of(signs)):
                raise UnreadableError(f"cannot tell which key has {signs}")
            else:
                found[name] = signature_of(signs)
        return found

    @property
    def signatures(self) -> dict[str, int]:
        """The count of signs, flats negative, of each key or mode that the reply gives one for."""
        return {name: count for name, count in self._signatures.items() if count is not None}

    @property
    def subject(self) -> str:
        """The key or mode whose signature the reply is about."""
        if (name := next(iter(self._signatures))) not in self.signatures:
            raise UnreadableError(f"no count of signs for {name}")
        return name


class RelativeKeySkill(SignatureSkill):
    target = "RelativeKeySkill.ExecuteAsync"

    @property
    def related(self) -> tuple[Key, Key]:
        """The key that the skill starts from, and its relative or parallel key."""
        return key_of(self.text.one(_RELATED)[1]), key_of(self.related_name)

    @property
    def related_name(self) -> str:
        """As it is written: `Em` or `E minor`."""
        return self.text.one(_RELATED)[2]

    @property
    def statements(self) -> dict[str, Iterable[object]]:
        """The remarks after the answer, and the evidence. Each remark names the mode that it is about."""
        text, evidence = self.text, self.evidence
        moves = text.all(rf"{_WORD} (lowers|raises) (?:the |its )?((?:\d\w\w(?:,? and |, )?)+)")
        places = text.all(rf"{_WORD}(?:(?!m..or)[^.;\n])*?\b({COUNT}) positions ([a-z-]*clockwise)")
        relatives = evidence.all(rf"\brelative-{_WORD}\(({NOTE})→({NOTE})")
        parallels = evidence.all(rf"\bparallel-{_WORD}\((({NOTE}))\)")
        counts = evidence.all(rf"\bkey-signature\(({KEY})=(-?\d+)\)")
        starts = rf"relative {_WORD} starts on the (\d)\w\w degree of the {_WORD}"
        return {
            "key": [self.related[0] if _RELATED in text else key_of(self.subject)],
            "asked for": mentions(text, rf"(?i:relative|parallel) {_WORD} (?:key )?(?:of|to|for) {KEY}")[:1],
            "tonic": mentions(text, rf"[Ss]ame (?:root|tonic)(?: note)? \(({NOTE})\)"),
            "starts on": mentions(text, starts, r"\1: degree \2 of \3"),
            "degrees": (f"{one[1]} {one[2]} {spell(re.findall('[0-9]', one[3]))}" for one in moves),
            "on the circle": (f"{one[1]}: {count_of(one[2])} {_turn(one[3])}" for one in places),
            "evidence": (
                *(f"{one[2]} to {one[3]} {one[1]}" for one in (*relatives, *parallels)),
                *(f"{key_of(one[1])} {one[2]}" for one in counts),
            ),
        }


class SignatureQuestion(SignatureSkill):
    """From a key to its signature or back, as two skills answer in later revisions. Others lack the type."""

    def call(self, ga: Ga) -> SkillReply:
        ga.types.one("KeySignatureAnswers")
        return super().call(ga)


class RelativeKeySignatures(SignatureQuestion):
    target = RelativeKeySkill.target
