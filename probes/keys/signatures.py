"""From a key to its signature and back, as the chatbot answers in later revisions."""

from harness import Answer, Probe
from probes.common.parsing import key_of
from probes.ga.skills.circle_of_fifths import CircleSignatures
from probes.ga.skills.relative_key import RelativeKeySignatures, SignatureSkill
from probes.keys.base import SIGNATURES
from reference.keys import KEYS, Key


def _questions(key: Key) -> tuple[str, str]:
    count, kind = abs(key.signature), "flat" if key.signature < 0 else "sharp"
    signs = f"{count or 'no'} {kind}{'' if count == 1 else 's'}"
    return f"Name the {key.mode} key with {signs}", f"Tell me how many {kind}s there are in {key}"


_KEY_OF = {question: key for key in KEYS for question in _questions(key)}


class _Signature(Probe):
    source = SIGNATURES
    inputs = tuple(_KEY_OF)
    unproven = True

    def actual(self, reply: SignatureSkill, case: str) -> Answer:
        return {"key": str(key_of(reply.subject)), "signature": reply.signatures[reply.subject]}

    def expected(self, case: str) -> Answer:
        if case not in _KEY_OF:
            raise ValueError("expected one of the probe's own questions")
        return {"key": str(_KEY_OF[case]), "signature": _KEY_OF[case].signature}


class SignatureBothWays(_Signature):
    """RelativeKeySkill, from key to signature and back

    Given either a key or a mode and a count of signs, the reply names the key and counts its signs (flats
    are negative).
    """

    asks = RelativeKeySignatures


class CircleBothWays(_Signature):
    """CircleOfFifthsSkill, from key to signature and back

    Asked about one key or one signature, the skill names the key and counts its signs, as RelativeKeySkill
    does.
    """

    asks = CircleSignatures
