"""The skill that lists the sets whose vectors are near a chord's."""

import re
from contextlib import suppress
from typing import NamedTuple

from harness import AbsentError, Ga, UnreadableError
from probes.ga.fields import Field, Phrase
from probes.ga.files.base import source_of
from probes.ga.files.icv_neighbors_draft import draft_questions
from probes.ga.mentions import Mentions, mentions
from probes.ga.set_notation import DECIMAL, SET, VECTOR, decimal
from probes.ga.skills.base import (
    SKILLS_FOLDER,
    Skill,
    SkillReply,
    ask_skill,
    example_name,
    example_prompts,
    prompt_named,
    skill_of_example,
)
from probes.ga.skills.chord_pattern import ChordPattern
from probes.ga.skills.vector_chords import LABEL
from reference.sets import PcSet, parse_set

_SKILL = "IcvNeighborsSkill"
_NAMED = r"neighbou?rs (?:of|for) ([A-Ga-g][^\s,:]*?)[.,:]?(?: \(|$)"
# Where the skill itself says that it takes a question.
_OWN_PLACES = ("comment", "refusal")
# What the skill announces: how far it looks, and how many sets it shows.
RADIUS, SHOWN = 2, 8


class Neighbor(NamedTuple):
    pcs: PcSet
    vector: str
    distance: int
    cost: float


class IcvNeighbors(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    # The symbol that the skill says it answers for.
    chord = Phrase(str, _NAMED)
    vector = Phrase(str, rf"(?i)source[\w ]*:? ({VECTOR})")

    @property
    def neighbors(self) -> list[Neighbor]:
        stated = int(self.text.fact(r"(\d+) neighbou?rs?\b"))
        rows = self.text.all(rf"({SET}) \| ({VECTOR}) \| (\d+) \| ({DECIMAL}) \|")
        if len(rows) != stated:
            raise UnreadableError(f"{stated} rows announced, {len(rows)} read")
        return [Neighbor(parse_set(row[1]), row[2], int(row[3]), decimal(row[4])) for row in rows]

    @property
    def statements(self) -> Mentions:
        text = self.with_evidence
        names = (rf"steps of ({LABEL})'s", rf"neighbors\(({LABEL}),")
        return {
            "name": [self.chord, *(name for pattern in names for name in mentions(text, pattern))],
            "vector": [self.vector],
            "rows": [len(self.neighbors), *mentions(text, r", (\d+) (?:of L1|results)")],
            "radius": [*mentions(text, r"L1 ?[=≤] ?(\d+)"), *mentions(text, r"within (\d+) L1")],
            "room": mentions(text, r"\btop (\d+)"),
        }


class NeighborsPattern(ChordPattern):
    target = f"{_SKILL}.TryBuildPcSet"
    pattern = "NeighborsPattern"
    groups = ("chord", "chord")


class NeighborsWithSet(IcvNeighbors):
    """The reply names the chord without its notes, so the skill's own builder is asked for them."""

    pcs = Field(sorted, "set")

    def call(self, ga: Ga) -> SkillReply:
        reply = super().call(ga)
        named = self.given(reply).text.all(_NAMED)
        return reply | {"set": NeighborsPattern.built(ga, named[0][1]) if named else None}


class OtherPhrasing(IcvNeighbors):
    """The questions in the skill's doc comment, in its refusal and in the parked draft."""

    @classmethod
    def listed(cls, ga: Ga) -> dict[str, str]:
        source = source_of(ga, SKILLS_FOLDER, _SKILL)
        own = re.findall(r'<item><b>"(.+)"</b>', source), re.findall(r'"(.+?)"', _refusal(ga))
        found = dict(zip(_OWN_PLACES, own, strict=True))
        with suppress(AbsentError):
            found["draft"] = draft_questions(ga)
        return {example_name(place, text): text for place, prompts in found.items() for text in prompts}

    def call(self, ga: Ga) -> SkillReply:
        return ask_skill(ga, _SKILL, any_phrasing(ga, self.arguments[0]))

    @property
    def claimed(self) -> bool:
        return skill_of_example(self.arguments[0]) in _OWN_PLACES


def _refusal(ga: Ga) -> str:
    return str(ask_skill(ga, _SKILL, "hello")["text"])


def all_phrasings(ga: Ga) -> dict[str, str]:
    return example_prompts(ga, _SKILL) | OtherPhrasing.listed(ga)


def any_phrasing(ga: Ga, case: str) -> str:
    return prompt_named(case, all_phrasings(ga)) if skill_of_example(case) else case
