"""The chatbot's relative keys, parallel keys and signatures."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, explains
from probes.common.base import MusicProbe
from probes.common.parsing import key_of
from probes.common.reading import NOTE, find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.keys.base import read_key, read_signature
from reference.keys import KEYS, Key
from reference.notes import Note

_QUESTION = re.compile(r"(?i)(?:(relative|parallel) m\w+ of|signature of|(?:sharps|flats) in) (.+?)\??$")
_SIGNS = r"(no sharps or flats|\d+ (?:sharp|flat)s?)"


@cache
def _question(case: str) -> tuple[str, Key]:
    if not (match := _QUESTION.search(case)):
        raise ValueError("expected a question for a key's relative, parallel or signature")
    return (match[1] or "signature").lower(), key_of(match[2])


def _questions(key: Key, name: str) -> list[str]:
    related = [f"{kind} {key.relative.mode} of {name}" for kind in ("relative", "parallel")]
    return [*related, f"key signature of {name}"]


def _facts(kind: str, key: Key) -> dict[str, Any]:
    if kind == "signature":
        return {"keys": [str(key)], "signs": [key.signature]}
    if kind == "relative":
        return {"keys": [str(key), str(key.relative)], "signs": [key.signature]}
    signs = [key.signature, key.parallel.signature] if key.mode == "major" else []
    return {"keys": [str(key), str(key.parallel)], "signs": signs}


def _after_hook(ga: Ga, message: str) -> str:
    context = ga.new("ChatHookContext")
    context.CurrentMessage = message
    result = ga.invoke("PromptSanitizationHook.OnRequestReceived", context)
    return str(ga.on(result, "MutatedMessage") or message)


class _RelatedKeys(MusicProbe):
    source = "Open Music Theory, Minor Scales, Scale Degrees, and Key Signatures"

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        headline = find(r"^(?:The (?:relative|parallel) m\w+ of \*\*.+|\*\*.+\*\* has .+)$", reply["text"])[0]
        return {
            "keys": [
                read_key(name) for name in re.findall(rf"\*\*({NOTE}(?:m| major| minor))\*\*", headline)
            ],
            "signs": [read_signature(signs) for signs in re.findall(_SIGNS, reply["text"])],
        }

    def expected(self, case: str) -> Answer:
        return _facts(*_question(case))

    def claims(self, case: str) -> bool:
        return _question(case)[1].is_standard and not re.search(r"[ -](flat|sharp)\b", case)

    @explains("relative-skill-stops-at-letter")
    def reads_only_the_start_of_the_name(self, row: Row) -> bool:
        kind, key = _question(row.input)
        in_words = re.search(r"[ -](flat|sharp)\b", row.input)
        tonic = Note(key.tonic.letter) if in_words else key.tonic
        misread = Key(tonic, "major" if kind == "signature" else key.mode)
        return bool(in_words or row.input.endswith("m")) and row.actual == _facts(kind, misread)


class RelatedKeys(_RelatedKeys):
    """The chatbot's relative key, parallel key and signature

    The reply names the key asked and the related one, and every count of signs in it is right (flats are
    negative). A key with more than seven signs may be refused.
    """

    target = "RelativeKeySkill.ExecuteAsync"
    featured = ("relative minor of F# major", "key signature of Am", "key signature of G# major")

    def cases(self) -> Iterable[str]:
        for key in dict.fromkeys((*KEYS, *(key.parallel for key in KEYS))):
            yield from _questions(key, str(key))
        for name in (
            "B♭ major",
            "F♯ minor",
            "eb major",
            "b minor",
            "C min",
            "Db maj",
            "Em",
            "F#m",
            "Bbm",
            "Ab",
        ):
            yield from (*_questions(key_of(name), name), f"how many flats in {name}")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "RelativeKeySkill", case)

    @explains("relative-skill-lacks-c-flat")
    def refuses_c_flat(self, row: Row) -> bool:
        kind, key = _question(row.input)
        return row.actual == DECLINED and kind != "relative" and key.tonic == Note("C", -1)

    @explains("unlisted-key-has-no-signs")
    def counts_from_zero(self, row: Row) -> bool:
        unlisted = not _question(row.input)[1].is_standard
        return unlisted and row.actual == row.expected | {"signs": [0, -3][: len(row.expected["signs"])]}


class SpelledOutKeys(_RelatedKeys):
    """Keys with their sign in words

    A message passes PromptSanitizationHook and then reaches the skill. E-flat major is Eb major: it may be
    refused, but not answered as E major.
    """

    target = "PromptSanitizationHook.OnRequestReceived"
    covers = ("RelativeKeySkill.ExecuteAsync",)
    featured = ("relative minor of E-flat major",)

    def cases(self) -> Iterable[str]:
        for key in KEYS:
            if key.tonic.accidental:
                word = "-flat" if key.tonic.accidental < 0 else " sharp"
                yield from _questions(key, f"{key.tonic.letter}{word} {key.mode}")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "RelativeKeySkill", _after_hook(ga, case))


class HookKeepsWords(Probe):
    """Words that only look like a note

    In "a flat five" the article is no note. The hook passes such a message on as it is.
    """

    target = "PromptSanitizationHook.OnRequestReceived"
    source = "A relation: cleaning a message does not change its meaning"

    def cases(self) -> Iterable[str]:
        return ("C7 with a flat five", "G7 with a sharp nine", "add a flat seventh to D", "is Bb a flat key")

    def ask(self, ga: Ga, case: str) -> Any:
        return {"message": _after_hook(ga, case)}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["message"]

    def expected(self, case: str) -> Answer:
        if re.search(r"\b[A-Gb-g][ -](?:flat|sharp)", case) or not case.isascii():
            raise ValueError("the hook may rewrite a note in words, and Unicode")
        return case
