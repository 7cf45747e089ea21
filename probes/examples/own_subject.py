"""What must be true in a skill's reply, whichever chord or key it has taken the question to be about."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from harness import UnreadableError, Verdict
from probes.common.judges import judge_spelled_chord
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import names
from probes.common.remarks import Falsehood, differs, other_key, unless
from probes.common.substitutes import of_substitutes
from probes.ga.skills.base import Skill, SkillReply
from probes.ga.skills.chord_info import ChordInfo
from probes.ga.skills.chord_substitution import ChordSubstitution
from probes.ga.skills.scale_info import ScaleInfoSkill
from reference.keys import Key


def agreeing(statements: Mapping[str, Iterable[object]]) -> Iterable[Falsehood]:
    """What a reply says twice is the same."""
    for label, said in statements.items():
        distinct = list(dict.fromkeys(map(str, said)))
        yield unless(len(distinct) < 2, label, distinct)


def of_scale(reply: ScaleInfoSkill, key: Key) -> Iterable[Falsehood]:
    yield differs("notes", names(reply.notes), names(key.notes))
    yield differs("signature", reply.signature, key.signature)
    yield other_key("relative", str(reply.relative), key.relative)
    yield from (differs("size", size, len(key.notes)) for size in reply.statements["size"])
    yield from (other_key("key", str(named), key) for named in reply.statements["key"])
    yield from agreeing(reply.statements)


def of_own_chords(reply: ChordSubstitution) -> Iterable[Falsehood]:
    return of_substitutes(reply, list(map(parse_chord, reply.chords)))


def _of_own_key(reply: ScaleInfoSkill) -> Iterable[Falsehood]:
    for key in dict.fromkeys(map(str, reply.statements["key"])):
        yield from of_scale(reply, key_of(key))


def _of_own_chord(reply: ChordInfo) -> Iterable[Falsehood]:
    yield from (repeated := list(agreeing(reply.statements)))
    if not any(repeated):
        said = reply.spelling
        is_right = judge_spelled_chord(reply.chord, **said) is Verdict.OK
        yield unless(is_right, f"notes of {reply.chord}", f"{said['notes']} as {said['degrees']}")


_RULES: dict[type[Skill], Callable[[Any], Iterable[Falsehood]]] = {
    ChordInfo: _of_own_chord,
    ScaleInfoSkill: _of_own_key,
    ChordSubstitution: of_own_chords,
}


def untrue_in(skill: str, reply: SkillReply) -> list[str]:
    """Nothing for a skill without a rule, and for a reply of a kind that its rule cannot read."""
    for kind, rule in _RULES.items():
        if skill in kind.name().split("|"):
            with suppress(UnreadableError):
                return list(dict.fromkeys(filter(None, rule(kind().given(reply)))))
    return []
