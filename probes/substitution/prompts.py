"""What ChordSubstitutionSkill makes of whole sentences, its own examples first."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from harness import Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.parsing import parse_chord
from probes.ga.skills.base import ask_skill, example_prompts, prompt_of, refused, skill_of_example
from probes.substitution import skill
from probes.substitution.lists import is_bitmask_list
from reference.chords import Chord
from reference.notes import COMMON_ROOTS
from reference.substitution import backdoor_dominant, secondary_dominant, tritone_substitute

# A capital A before a word is an article.
_CHORD = re.compile(
    r"(?<!\S)(?!A (?!major|minor)[a-z])([A-G][b#]?(?:maj|dim|aug|m|b|#|\d)*)(?![\w#])( minor)?"
)
_REQUESTS: dict[str, Callable[[Chord], Chord | None]] = {
    "tritone": tritone_substitute,
    "secondary dominant": secondary_dominant,
    "backdoor": backdoor_dominant,
}


def _question(prompt: str) -> dict[str, Any]:
    """The chords that a sentence is about, and the one that it asks for, if it names a kind of substitute."""
    subject = re.sub(r" in [A-G][b#]?(?: major| minor)?\W*$", "", prompt)
    found = _CHORD.findall(subject) or _CHORD.findall(prompt)
    chords = [parse_chord(symbol + ("m" if minor else "")) for symbol, minor in found]
    question: dict[str, Any] = {"about": [str(chord) for chord in chords]}
    for words, substitute_for in _REQUESTS.items():
        if words in prompt.lower() and len(chords) == 1 and (wanted := substitute_for(chords[0])):
            question["wants"] = str(wanted)
    return question


class _Prompts(Probe):
    source = "Open Music Theory, Substitutions and Tonicization; Wikipedia, Chord substitution"
    seconds_per_case = skill.LIST_SECONDS
    tolerates = ("respelling",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, skill.SKILL, prompt_of(ga, case))

    def read(self, reply: Any, case: str) -> Answer:
        """The question goes into the answer, since an example's text is not recorded."""
        answer = _question(reply["prompt"])
        answer["read"] = [] if refused(reply) else skill.chords_read(reply["text"])
        if "wants" in answer and len(answer["read"]) == 1:
            answer["offers"] = skill.skill_list(reply)
        return answer

    def expected(self, case: str) -> Answer:
        return "an answer about the prompt's chord" if skill_of_example(case) else _question(case)

    def right_answer(self, case: str) -> Answer:
        question = _question(case)
        offers = {"offers": [question["wants"]]} if "wants" in question else {}
        return {**question, "read": question["about"], **offers}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        about, read = ([parse_chord(name).pcs for name in actual[part]] for part in ("about", "read"))
        if about and not read:
            return Verdict.DECLINED
        offered = [parse_chord(name).pcs for name in actual.get("offers", ())]
        return ok_if(about == read and ("wants" not in actual or parse_chord(actual["wants"]).pcs in offered))

    @explains("substitution-request-ignored")
    def the_general_list(self, row: Row) -> bool:
        (chord,) = map(parse_chord, row.actual["read"])
        asked_for = {str(substitute_for(chord)) for substitute_for in _REQUESTS.values()}
        understood = row.actual["about"] == row.actual["read"] and row.actual["wants"] in asked_for
        return understood and is_bitmask_list(chord, row.actual["offers"])

    @explains("substitution-key-is-second-chord")
    def compared_with_the_key(self, row: Row) -> bool:
        chord, key = row.actual["read"]
        # The one example prompt that names both a chord and a key is in C.
        named = key == "C" if skill_of_example(row.input) else f" in {key} " in f"{row.input} "
        return named and row.actual["about"] == [chord]

    @explains("substitution-minor-word-ignored")
    def the_major_chord(self, row: Row) -> bool:
        (chord,) = row.actual["read"]
        return bool(row.actual["about"] == [f"{chord}m"])


class ExamplePrompts(_Prompts):
    """The skill's own example prompts

    The skill answers about the chord that the prompt is about; a key is not a second chord. Asked for a
    tritone substitute, a secondary dominant or a backdoor dominant, it offers that chord. A prompt with no
    chord may get a request for one. `about` and `wants` are what the prompt says; `read` and `offers` are
    the skill's answer.
    """

    target = skill.EXECUTE

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(example_prompts(ga, skill.SKILL))

    def quote(self, reply: Any, case: str) -> str | None:
        return str(reply["prompt"])


class Requests(_Prompts):
    """The same requests on every root

    The skill's description promises tritone substitutes, secondary dominants and backdoor dominants. Each is
    asked for by name, as are substitutes in a key and for a chord named in words.
    """

    target = skill.EXECUTE
    featured = (
        "Name the tritone substitute of A7",
        "Name the secondary dominant of Dm",
        "Name the backdoor dominant of G",
    )

    def cases(self) -> Iterable[str]:
        for root in COMMON_ROOTS:
            yield f"Name the tritone substitute of {root}7"
            yield f"Name the secondary dominant of {root}m"
            yield f"Name the backdoor dominant of {root}"
            yield f"Suggest substitutes for {root} major"
            yield f"Suggest substitutes for {root} minor"
            yield f"Suggest substitutes for {root}m7 in {root} minor"
