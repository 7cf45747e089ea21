"""GA's own ways of asking the two ICV skills, read from the running revision."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Row, Verdict, explains
from probes.common.chord_examples import ExampleProbe, chords_named
from probes.common.judges import ok_if
from probes.common.vectors import vector_of
from probes.ga.skills.base import (
    SkillReply,
    ask_skill,
    example_name,
    example_prompts,
    refused,
    skill_of_example,
)
from probes.similarity.draft import DRAFT
from probes.similarity.replies import braces, neighbor_source, set_and_vector
from reference.chords import Chord
from reference.scales import scale_type
from reference.sets import PcSet, parse_set

_SKILL = "IcvNeighborsSkill"
_SOURCE = f"Common/GA.Business.ML/Agents/Skills/{_SKILL}.cs"


def _subject(prompt: str) -> str | None:
    """The set, scale or chord that a question is about."""
    if members := re.search(r"[\[{][\d, ]+[\]}]", prompt):
        return braces(parse_set(members[0]))
    if scale := re.search(
        r"\bthe ([a-z -]+) (?:scale|mode)$", prompt.rpartition(" of ")[2].rpartition(" for ")[2]
    ):
        return f"{scale_type(scale[1])} scale"
    return next(iter(chords_named(prompt)), None)


def _members(subject: str) -> PcSet:
    if subject.startswith("{"):
        return parse_set(subject)
    return (
        frozenset(scale_type(subject).semitones) if subject.endswith(" scale") else Chord.parse(subject).pcs
    )


def _other_phrasings(ga: Ga) -> dict[str, str]:
    """Name -> text of the questions in the skill's doc comment, in its refusal and in the parked draft."""
    found = {
        "comment": re.findall(r'<item><b>"(.+)"</b>', ga.file(_SOURCE)),
        "refusal": re.findall(r'"([^"]+)"', ask_skill(ga, _SKILL, "hello")["text"]),
    }
    with suppress(AbsentError):
        found["draft"] = re.findall(r'(?m)^- \*"(.+)"\* →', ga.file(DRAFT))
    return {example_name(place, prompt): prompt for place, prompts in found.items() for prompt in prompts}


def _any_prompt(ga: Ga, case: str) -> str:
    if skill_of_example(case) is None:
        return case
    prompts = example_prompts(ga, _SKILL) | _other_phrasings(ga)
    if case not in prompts:
        raise AbsentError(f"this revision has no prompt {case}")
    return prompts[case]


class _NeighborPrompts(ExampleProbe):
    skill = _SKILL
    seconds_per_case = 0.05
    tolerates = ("respelling",)

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return {"asked": _subject(reply["prompt"]), "answered": neighbor_source(reply["text"])[0]}

    def expected(self, case: str) -> Answer:
        return "neighbours of the chord asked"

    def right_answer(self, case: str) -> Answer:
        return {"asked": "Cm", "answered": "Cm"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        answered = actual["answered"][0].upper() + actual["answered"][1:]
        return ok_if(actual["asked"] is not None and _members(actual["asked"]) == _members(answered))

    @explains("icv-neighbors-declines-own-wording")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)

    @explains("icv-skills-article-is-chord")
    def the_article(self, row: Row) -> bool:
        return bool(row.actual == {"asked": None, "answered": "a"})

    @explains("icv-skills-cut-symbol")
    def the_root_alone(self, row: Row) -> bool:
        return bool(row.actual["asked"] == f"{row.actual['answered']}m")


class NeighborExamples(_NeighborPrompts):
    """IcvNeighborsSkill's example prompts

    The router sends the skill the questions that resemble its example prompts, so these are the questions
    that it is likeliest to get. It must answer each, for the chord that the prompt names.
    """

    target = "IcvNeighborsSkill.ExecuteAsync"


class NeighborPhrasings(_NeighborPrompts):
    """GA's other phrasings

    The skill must also answer the questions of its doc comment and those that its refusal suggests. It may
    decline those of the parked draft, which were written for the MCP tool, but it must not answer for a chord
    that the question does not name.
    """

    target = "IcvNeighborsSkill.ExecuteAsync"
    source = "the skill's doc comment, its refusal, and the draft icv-neighbors"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _other_phrasings(ga)

    def prompt(self, ga: Ga, case: str) -> str:
        return _any_prompt(ga, case)

    def claims(self, case: str) -> bool:
        return skill_of_example(case) in ("comment", "refusal")


class RoutingHints(ExampleProbe):
    """The routing hints for these questions

    A hint adds a fixed boost to the router's score for a skill. A question about neighbours needs none, but
    it must not be pushed towards another skill unless the neighbours skill gets the boost too.
    """

    target = "DefaultRoutingHintProvider.GetDeltas"
    source = "the skill's example prompts, its doc comment, its refusal, and the draft icv-neighbors"
    tolerates = ("dropped", "extra")

    def discover(self, ga: Ga) -> Iterable[str]:
        return example_prompts(ga, _SKILL) | _other_phrasings(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        prompt = _any_prompt(ga, case)
        return {"prompt": prompt, "boosts": ga.call(self.target, prompt)}

    def read(self, reply: Any, case: str) -> Answer:
        return sorted(intent for intent, boost in reply["boosts"].items() if boost > 0)

    def expected(self, case: str) -> Answer:
        return "skill.icvneighbors, or no hint"

    def right_answer(self, case: str) -> Answer:
        return []

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(not actual or "skill.icvneighbors" in actual)

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        examples = [row for row in rows if skill_of_example(row.input) == _SKILL]
        hinted = sum("skill.icvneighbors" in row.actual for row in examples)
        yield f"{hinted} of the skill's {len(examples)} example prompts get a hint towards it."

    @explains("routing-hint-any-icv")
    def only_the_vector_skill(self, row: Row) -> bool:
        return bool(row.actual == ["skill.intervalclassvector"])

    @explains("routing-hint-diminished-chord")
    def only_the_interval_skill(self, row: Row) -> bool:
        return bool(row.actual == ["skill.interval"])


class VectorExamples(ExampleProbe):
    """IntervalClassVectorSkill's example prompts

    The sister skill must answer each of its own example prompts with the vector of the chord, the scale or
    the set that the prompt names.
    """

    target = "IntervalClassVectorSkill.ExecuteAsync"
    skill = "IntervalClassVectorSkill"
    tolerates = ("respelling",)

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        return {"vector": set_and_vector(reply["text"])["vector"], "of": _subject(reply["prompt"])}

    def expected(self, case: str) -> Answer:
        return "the vector of what is asked"

    def right_answer(self, case: str) -> Answer:
        return {"vector": vector_of({0, 4, 7}), "of": "C"}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["of"] is not None and actual["vector"] == vector_of(_members(actual["of"])))

    @explains("icv-skill-declines-own-wording")
    def declined(self, row: Row) -> bool:
        return bool(row.actual == DECLINED)
