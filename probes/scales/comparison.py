"""TheoryComparisonSkill, which compares major with minor."""

from collections.abc import Iterable

from harness import Answer, Probe
from probes.common.hooks import fact
from probes.common.inputs import among
from probes.common.parsing import key_of
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.ga.skills.theory_comparison import TheoryComparison
from reference.intervals import Interval
from reference.notes import spell
from reference.numerals import Numeral
from reference.scales import scale_type

_FORMS = (
    *("the difference between {} and {}", "compare {} with {}", "{} vs {}", "{} versus {}"),
    *("how do {} and {} differ", "{} and {} difference", "the distinction between {} and {}"),
    *("compare {} and {}", "compare {} vs {}", "compare {} versus {}", "{} vs. {}"),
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


class ComparisonRemarks(Remarks):
    """The remarks in the comparison of major and minor

    Its relative and parallel pairs, its sizes of intervals, the degrees that a form of minor raises, and the
    chords that it gives for each mode are the textbook's.
    """

    asks = TheoryComparison
    source = ComparedFormulas.source
    inputs = (ComparedFormulas.wording,)

    def falsehoods(self, reply: TheoryComparison, question: str) -> Iterable[Falsehood]:
        yield differs("differing degree", reply.differing_degree, "third")
        for relation in ("relative", "parallel"):
            for name, other in reply.pairs(relation):
                yield differs(f"{relation} of {name}", key_of(other), getattr(key_of(name), relation))
        yield from (differs(name, size, Interval.parse(name).semitones) for name, size in reply.sizes)
        for form, degrees in reply.raised:
            changed = set(scale_type(form).intervals) - set(scale_type("minor").intervals)
            yield differs(f"raised in {form}", degrees, sorted(one.number for one in changed))
        for mode, numerals in reply.numerals:
            key = key_of(f"C {mode}")
            for numeral in numerals:
                pcs = Numeral.parse(numeral).chord(key, "key").pcs
                yield unless(any(pcs <= scale.pcs for scale in key.scales), f"chord of {mode}", numeral)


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
