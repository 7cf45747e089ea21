"""Whether each skill answers its own example prompts."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, GaThrewError, Row, Table, UnreadableError, Verdict
from probes.common.chord_examples import chords_named
from probes.common.judges import ok_if
from probes.examples.roster import (
    EverySkill,
    by_skill,
    can_run,
    example_names,
    on_examples,
    prompt_in,
    skill_in,
    skill_types,
    without_services,
)
from probes.ga.skills.base import SkillReply, ask_skill, refused

_ANSWERED, _SEARCHES, _ASKS = "answered", "starts its search", "asks for a chord"
# A search that finds no path takes about 13 seconds.
_SEARCHING_SKILL = "IcvShortestPathSkill"
_NEED_A_CHORD = ("ChordSubstitutionSkill", "OutsideNotesSkill")


def _starts_search(ga: Ga, prompt: str) -> bool:
    """Without its search service the skill can refuse, and stops at the first use of that service."""
    try:
        ga.on(without_services(ga, _SEARCHING_SKILL), "ExecuteAsync", prompt)
    except GaThrewError as error:
        if error.kind != "NullReferenceException":
            raise
        return True
    return False


def execute(ga: Ga, skill: str, prompt: str) -> SkillReply:
    if not can_run(ga, skill):
        raise AbsentError(f"{skill} needs a language model, the network or an index")
    if skill == _SEARCHING_SKILL and _starts_search(ga, prompt):
        if _starts_search(ga, "hello"):
            raise AbsentError(f"{skill} uses its services before it reads the prompt")
        return {"prompt": prompt, "searches": True}
    reply = ask_skill(ga, skill, prompt)
    return {"prompt": prompt, "searches": False, "confidence": reply["confidence"], "said": reply["text"]}


def takes_on(reply: SkillReply) -> bool:
    return reply["searches"] or not refused(reply)


class Answers(EverySkill):
    """A skill answers its own examples

    The reply must have more than the low confidence that marks a refusal; other topics judge what it says.
    A skill that works on a chord may ask for one when the example names none. Skills that need a language
    model, the network or an index are not run. The shortest-path skill is stopped where its search begins.
    """

    target = "IOrchestratorSkill.ExecuteAsync"
    seconds_per_case = 0.01

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(example_names(ga, (skill for skill in skill_types(ga) if can_run(ga, skill))))

    def ask(self, ga: Ga, case: str) -> Any:
        return execute(ga, skill_in(case), prompt_in(ga, case))

    def read(self, reply: Any, case: str) -> Answer:
        if reply["searches"]:
            return _SEARCHES
        if not reply["said"].strip():
            raise UnreadableError("the reply has no text")
        if not refused(reply):
            return _ANSWERED
        return _ASKS if skill_in(case) in _NEED_A_CHORD and not chords_named(reply["prompt"]) else DECLINED

    def expected(self, case: str) -> Answer:
        skill_in(case)
        return _ANSWERED

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (_ANSWERED, _SEARCHES, _ASKS))

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        declined, asking = (sum(row.actual == answer for row in rows) for answer in (DECLINED, _ASKS))
        groups = by_skill(rows)
        yield (
            f"The {len(groups)} skills that were run reply with low confidence to {declined + asking} of "
            f"their {len(rows)} examples. Of those, {asking} name no chord and rightly get a request for one."
        )
        counts = [(name, len(own), sum(r.actual == DECLINED for r in own)) for name, own in groups.items()]
        failing = sorted((line for line in counts if line[2]), key=lambda line: -line[2] / line[1])
        yield Table(("skill", "examples", "declined"), failing, "The skills that decline their own examples:")

    capo = on_examples("capo-key-wording-declined", DECLINED, CapoSkill="1bcf4a99")
    chord_names = on_examples(
        "chord-info-narrow-patterns", DECLINED, ChordInfoSkill="1be46093 90c3eb76 d1151b53"
    )
    deltas = on_examples(
        "delta-skill-declines-own-wording", DECLINED, GrothendieckDeltaSkill="8f28f9e7 6501c02a"
    )
    nesting = on_examples("expression-no-nesting", DECLINED, GrothendieckParseSkill="458c7008")
    operators = on_examples("expression-skill-gate", DECLINED, GrothendieckParseSkill="e0577647 91e77e23")
    unforeseen_forms = on_examples(
        "expression-examples-outside-grammar", DECLINED, GrothendieckParseSkill="63287e44 f37bdcbc"
    )
    neighbours = on_examples("icv-neighbors-declines-own-wording", DECLINED, IcvNeighborsSkill="*")
    paths = on_examples(
        "path-skill-declines-own-wording", DECLINED, IcvShortestPathSkill="7161cbe6 f33b6877 119002f0"
    )
    vectors = on_examples(
        "icv-skill-declines-own-wording", DECLINED, IntervalClassVectorSkill="7ca130bb 4d8de65a"
    )
    named_intervals = on_examples(
        "interval-skill-needs-two-notes",
        DECLINED,
        IntervalSkill="2a97e296 cef44fec 5173931d afd1d0c1 7144224c f97d9b28 996f8d7c 047e4bf9",
    )
    degrees = on_examples("outside-notes-declines-degree", DECLINED, OutsideNotesSkill="3e3a834c")
    scales = on_examples(
        "scale-info-declines-own-wording", DECLINED, ScaleInfoSkill="8a1538f7 3d615cee a3b14eb1"
    )
    adverb = on_examples("equivalence-adverb-declined", DECLINED, SetTheoryEquivalenceSkill="d03086b7")
    chords_in_words = on_examples(
        "voice-leading-pattern-lacks-symbols", DECLINED, VoiceLeadingSkill="2cc7eb01"
    )
