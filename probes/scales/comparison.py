"""TheoryComparisonSkill, which compares major with minor."""

from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, explains
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from reference.notes import spell
from reference.scales import scale_type

_SKILL = "TheoryComparisonSkill"
_FORMS = (
    *("the difference between {} and {}", "compare {} with {}", "{} vs {}", "{} versus {}"),
    *("how do {} and {} differ", "{} and {} difference"),
)


class ComparedFormulas(Probe):
    """The formulas in the comparison of major and minor

    The reply gives the degrees of four scales, and the steps of two. Each must be the textbook's.
    """

    target = f"{_SKILL}.ExecuteAsync"
    source = "Open Music Theory, Minor Scales"
    featured = ("Major", "Minor", "Natural minor", "Harmonic minor", "Melodic minor")

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, _SKILL, "please compare minor with major")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        line = find(rf"^- {case}: +(?:([\d ]+) — degrees )?`(.+?)`", reply["text"])
        return {"degrees": line[2]} | ({"steps": line[1]} if line[1] else {})

    def expected(self, case: str) -> Answer:
        if case not in self.featured:
            raise ValueError(f"the reply has no line for {case}")
        kind = scale_type(case)
        return {"degrees": kind.formula} | ({} if " " in case else {"steps": spell(kind.steps)})


class ComparisonWording(Probe):
    """Ways to ask for the comparison

    The skill's description and comments list the wordings that it reads. Each must get the comparison, in
    either order and after any ordinary word.
    """

    target = f"{_SKILL}.ExecuteAsync"
    source = "the skill's description and the comment on its patterns"
    featured = ("so, major vs minor", "describe major vs minor", "so, major and minor difference")

    def cases(self) -> Iterable[str]:
        for opening in ("so,", "describe", "teach me", "I wonder about"):
            for form in _FORMS:
                yield from (
                    f"{opening} {form.format(*pair)}" for pair in [("major", "minor"), ("minor", "major")]
                )

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, _SKILL, case)

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else find(r"differ .*?\*\*(\w+) scale degree", reply["text"])[1]

    def claims(self, case: str) -> bool:
        return case in self.declared_cases()

    def expected(self, case: str) -> Answer:
        if "major" not in case.lower() or "minor" not in case.lower():
            raise ValueError("expected a question about major and minor")
        return "third"

    @explains("comparison-word-is-key")
    def after_a_letter_from_a_to_g(self, row: Row) -> bool:
        *_, before, _, versus, _ = row.input.split()
        return row.actual == DECLINED and versus in ("vs", "versus") and before[-1] in "abcdefg"

    @explains("comparison-lacks-pattern")
    def difference_last(self, row: Row) -> bool:
        return row.actual == DECLINED and row.input.endswith(" difference")
