"""The remarks beside a related key, after a message has passed the sanitizing hook."""

from collections.abc import Iterable

from probes.common.hooks import as_typed
from probes.common.remarks import Falsehood, Remarks, grouped
from probes.ga.services.prompt_sanitization import SanitizedRelativeKey
from probes.keys.relative_skill import RelatedKeyRemarks, SpelledOutKeys

_KEYS_IN_WORDS = SpelledOutKeys("keys")


def _relation(question: str) -> str:
    return next((word for word in ("relative", "parallel") if word in question.lower()), "signature")


class SpelledOutRemarks(Remarks):
    """The remarks beside a key with its sign in words

    Whichever key the skill has read, its remarks and its evidence are held to the rule for that key.
    """

    asks = SanitizedRelativeKey
    source = RelatedKeyRemarks.source
    groups = grouped(_KEYS_IN_WORDS.declared_cases(), lambda case: f"{_relation(case)} questions")
    call_for = as_typed(_KEYS_IN_WORDS.expected)

    def falsehoods(self, reply: SanitizedRelativeKey, question: str) -> Iterable[Falsehood]:
        rule, relation = RelatedKeyRemarks(self.topic), _relation(question)
        said = rule.actual(reply, question)
        read = f"{relation}{'' if relation == 'signature' else ' mode'} of {said['key']}"
        return (f"{label}: {said[label]}" for label in sorted(rule.mistakes(read, said)))
