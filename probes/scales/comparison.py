"""TheoryComparisonSkill, which compares major with minor."""

from harness import Answer, Probe
from probes.common.hooks import fact
from probes.common.inputs import among
from probes.ga.skills.theory_comparison import TheoryComparison
from reference.notes import spell
from reference.scales import scale_type

_FORMS = (
    *("the difference between {} and {}", "compare {} with {}", "{} vs {}", "{} versus {}"),
    *("how do {} and {} differ", "{} and {} difference"),
)


class ComparedFormulas(Probe):
    """The formulas in the comparison of major and minor

    The reply gives the degrees of four scales, and the steps of two. Each must be the textbook's.
    """

    asks = TheoryComparison
    source = "Open Music Theory, Minor Scales"
    wording = "please compare minor with major"
    featured = ("Major", "Minor", "Natural minor", "Harmonic minor", "Melodic minor")

    def actual(self, reply: TheoryComparison, case: str) -> Answer:
        return {"degrees": reply.degrees_of(case)} | ({} if " " in case else {"steps": reply.steps_of(case)})

    def expected(self, case: str) -> Answer:
        among(self.featured, case)
        kind = scale_type(case)
        return {"degrees": kind.formula} | ({} if " " in case else {"steps": spell(kind.steps)})


class ComparisonWording(Probe):
    """Ways to ask for the comparison

    The skill's description and comments list the wordings that it reads. Each must get the comparison, in
    either order and after any ordinary word.
    """

    asks = TheoryComparison
    source = "the skill's description and the comment on its patterns"
    featured = ("so, major vs minor", "describe major vs minor", "so, major and minor difference")
    inputs = tuple(
        f"{opening} {form.format(*pair)}"
        for opening in ("so,", "describe", "teach me", "I wonder about")
        for form in _FORMS
        for pair in (("major", "minor"), ("minor", "major"))
    )
    actual = fact("differing_degree")

    def claims(self, case: str) -> bool:
        return case in self.inputs

    def expected(self, case: str) -> Answer:
        if "major" not in case.lower() or "minor" not in case.lower():
            raise ValueError("expected a question about major and minor")
        return "third"
