"""The chatbot's relative keys, parallel keys and signatures."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from harness import Answer, Probe, Verdict
from probes.common.base import MusicProbe
from probes.common.hooks import always, fact
from probes.common.judges import by_input, ok_if, stands_for
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.common.statements import Statements
from probes.ga.services.prompt_sanitization import SanitizationHook, SanitizedRelativeKey
from probes.ga.skills.relative_key import RelativeKeySkill
from probes.keys.base import MINOR_SIGNATURES
from reference.keys import KEYS, Key

_QUESTION = re.compile(r"(?i)(?:(relative|parallel) m\w+ of|signature of|(?:sharps|flats) in) (.+?)\??$")
_AS_TYPED = ("B♭ major", "F♯ minor", "eb major", "b minor", "C min", "Db maj", "Em", "F#m", "Bbm", "Ab")


@cache
def _asked(case: str) -> tuple[Key, ...]:
    """The key that a question names, and the related one if it asks for that."""
    if not (match := _QUESTION.search(case)):
        raise ValueError("expected a question for a key's relative, parallel or signature")
    key = key_of(match[2])
    return (key, key.relative if match[1].lower() == "relative" else key.parallel) if match[1] else (key,)


def _questions(name: str) -> list[str]:
    related = [f"{kind} {key_of(name).relative.mode} of {name}" for kind in ("relative", "parallel")]
    return [*related, f"key signature of {name}"]


def _judge_keys(case: str, actual: Answer) -> Verdict:
    """Beside a related key, a count of signs may be left out."""
    keys, signs = [key_of(name) for name in actual["keys"]], actual["signs"]
    named = len(keys) == len(_asked(case)) and all(map(stands_for, _asked(case), keys))
    right = [key.signature for key in keys]
    counted = signs in (right, list(dict.fromkeys(right))) or (len(keys) == 2 and not signs)
    asides = all(key_of(name).signature == count for name, count in actual.get("others", {}).items())
    return ok_if(named and counted and asides)


class _RelatedKeys(MusicProbe):
    source = MINOR_SIGNATURES
    judge = by_input(_judge_keys)

    def actual(self, reply: RelativeKeySkill, case: str) -> Answer:
        keys = names(reply.related) if len(_asked(case)) == 2 else [str(key_of(reply.subject))]
        counts = reply.signatures
        # A lone count for one of two parallel keys stays under that key's name.
        in_order = "parallel" not in case.lower() or counts.keys() >= set(keys)
        signs = [counts.pop(key) for key in keys if key in counts and in_order]
        return {"keys": keys, "signs": signs} | ({"others": counts} if counts else {})

    def expected(self, case: str) -> Answer:
        keys = _asked(case)
        signs = list(dict.fromkeys(key.signature for key in keys))
        return {"keys": names(keys), "signs": [] if len(signs) == 2 and keys[0].mode == "minor" else signs}

    def claims(self, case: str) -> bool:
        return _asked(case)[0].is_standard and not re.search(r"[ -](flat|sharp|natural)\b", case)


class RelatedKeys(_RelatedKeys):
    """The chatbot's relative key, parallel key and signature

    The reply names the key asked and the related one, and every count of signs in it is right (flats are
    negative). A key with more than seven signs may be refused.
    """

    asks = RelativeKeySkill
    featured = ("relative minor of F# major", "key signature of Am", "key signature of G# major")

    def cases(self) -> Iterable[str]:
        for key in dict.fromkeys((*KEYS, *(key.parallel for key in KEYS))):
            yield from _questions(str(key))
        for name in _AS_TYPED:
            yield from (*_questions(name), f"how many flats in {name}")


class RelatedKeyRemarks(Statements):
    """The remarks and the evidence beside a related key

    The relative minor starts on the sixth degree of the major, and the relative major on the third of the
    minor. The parallel minor lowers the third, sixth and seventh degrees and lies three places anticlockwise
    on the circle; the parallel major does the reverse. Any remark may be left out.
    """

    asks = RelativeKeySkill
    source = MINOR_SIGNATURES
    inputs = tuple(question for key in KEYS for question in _questions(str(key)))
    claims = always(False)

    def truth(self, case: str) -> Mapping[str, Any]:
        key, *related = _asked(case)
        if not related:
            return {"key": key, "evidence": f"{key} {key.signature}"}
        said = {"key": key, "asked for": related[0].mode, "evidence": f"{key.tonic} to {related[0]}"}
        if related[0] == key.relative:
            return said | {"starts on": ("minor: degree 6 of major", "major: degree 3 of minor")}
        return said | {
            "tonic": key.tonic,
            "degrees": ("minor lowers 3 6 7", "major raises 3 6 7"),
            "on the circle": ("minor: 3 anticlockwise", "major: 3 clockwise"),
        }


class SpelledOutKeys(_RelatedKeys):
    """Keys with their sign in words

    A message passes PromptSanitizationHook and then reaches the skill. E-flat major is Eb major: it may be
    refused, but not answered as E major.
    """

    asks = SanitizedRelativeKey
    featured = ("relative minor of E-flat major",)

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            if key.tonic.accidental:
                word = "-flat" if key.tonic.accidental < 0 else " sharp"
                yield from _questions(f"{key.tonic.letter}{word} {key.mode}")
        for name in ("B natural major", "E♭ major", "F♯ minor"):
            yield from _questions(name)


class HookKeepsWords(Probe):
    """Words that only look like a note

    In "a flat five" the article is no note. The hook passes such a message on as it is.
    """

    asks = SanitizationHook
    source = "A relation: cleaning a message does not change its meaning"
    inputs = ("C7 with a flat five", "G7 with a sharp nine", "add a flat seventh to D", "is Bb a flat key")
    actual = fact("message")

    def expected(self, case: str) -> Answer:
        if re.search(r"\b[A-Gb-g][ -](?:flat|sharp)", case) or not case.isascii():
            raise ValueError("the hook may rewrite a note in words, and Unicode")
        return case
