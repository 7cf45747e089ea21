"""The routing hints that the skills' example prompts get."""

from collections.abc import Iterable, Sequence
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.examples.roster import UNREAD, EverySkill, member_of, on_examples, prompt_in, skill_in

_OWN = "its own skill"
# The rules that are too wide, each with the skills whose examples it is known to match.
_TOO_WIDE = {
    "skill.alternatetunings": "RememberThis",
    "skill.chordinfo": "OutsideNotes ScaleInfo",
    "skill.diatonicchords": "Modes",
    "skill.interval": "ChordInfo",
    "skill.keyidentification": "CircleOfFifths RememberThis",
    "skill.transpose": "GrothendieckDelta GrothendieckParse Modes SetTheoryEquivalence VoiceLeading",
}


class Hints(EverySkill):
    """A routing hint does not point away from an example's skill

    A hint adds a small boost to the router's score for one skill, and GA wants its rules narrow. An example
    that gets any hint must get one for its own skill. Whether the boost is enough to change the route
    depends on the embeddings, which are not run.
    """

    target = "DefaultRoutingHintProvider.GetDeltas"
    source = "the documentation of DefaultRoutingHintProvider"

    def discover(self, ga: Ga) -> Iterable[str]:
        examples = [case for case in super().discover(ga) if not case.endswith(UNREAD)]
        return [case for case in examples if ga.call(self.target, prompt_in(ga, case))]

    def ask(self, ga: Ga, case: str) -> Any:
        prompt, name = prompt_in(ga, case), member_of(ga, skill_in(case), "Name")
        return {"prompt": prompt, "name": name, "boosts": ga.call(self.target, prompt)}

    def read(self, reply: Any, case: str) -> Answer:
        boosted = sorted(intent for intent, boost in reply["boosts"].items() if boost > 0)
        return _OWN if f"skill.{reply['name'].lower().replace(' ', '-')}" in boosted else " ".join(boosted)

    def expected(self, case: str) -> Answer:
        skill_in(case)
        return _OWN

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (_OWN, ""))

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        astray = sum(row.verdict is not Verdict.OK for row in rows)
        yield f"{len(rows)} examples get a hint, and {astray} of them only for another skill."

    diminished = on_examples(
        "routing-hint-diminished-chord",
        "skill.interval",
        ChordInfoSkill="3087ceb7 d1151b53",
        ModesSkill="ea44f184",
    )
    any_vector = on_examples("routing-hint-any-icv", "skill.intervalclassvector", ModesSkill="7386f7a4")

    @explains("routing-hints-match-other-skills")
    def a_known_rule_on_a_known_skill(self, row: Row) -> bool:
        return skill_in(row.input).removesuffix("Skill") in _TOO_WIDE[row.actual].split()
