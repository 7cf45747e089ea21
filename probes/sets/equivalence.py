"""Whether two sets are equivalent."""

import re

from harness import DECLINED, Answer, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.shown_lists import sets_as_notes
from probes.common.statements import Statements
from probes.common.vectors import vector_of
from probes.ga.skills.set_theory_equivalence import SetTheoryEquivalence
from probes.sets.inputs import class_facts
from reference.set_relations import format_set
from reference.sets import PcSet, inversions_between, parse_set, prime_form, transpositions_between

_QUESTIONS = (
    "are {} and {} equivalent under transposition?",
    "are {} and {} equivalent under inversion?",
    "are sets {} and {} related under transposition or inversion?",
    "are {} and {} the same set class?",
    "are {} and {} transpositionally equivalent?",
)
# By transposition, by inversion, by both, Z-related and unrelated, in each notation. Then the least and
# the greatest transposition.
_PAIRS = (
    *(("0,4,7", "2,6,9"), ("0,4,7,10", "2,5,7,11"), ("{0,1,5}", "{3,4,8}")),
    *(("0,4,7", "0,3,7"), ("0 4 7 10", "0 3 6 10"), ("[0,2,5]", "[0,3,5]"), ("0146", "0256")),
    *(("0,2,7", "1,3,8"), ("0369", "1,4,7,10"), ("0,2,4,5,7,9,11", "0,2,3,5,7,8,10")),
    *(("0,1,4,6", "1,2,4,8"), ("01356", "01247"), ("012356", "012347")),
    *(("0,4,7", "0,3,6"), ("0,4,7", "0,4,7,11"), ("0,6", "0,5")),
    *(("0,4,7", "0,4,7"), ("0,1,4", "11,0,3")),
)
# Other wordings, each on one pair of every kind.
_REWORDED = (
    *(
        f"are {{}} and {{}} the same set under {relation}?"
        for relation in ("transposition", "inversion", "both", "transposition or inversion")
    ),
    "do {} and {} belong to the same set class?",
    "tell me if pitch classes {} and {} are equal",
    "pitch class sets {} and {} same class?",
)
_KINDS = (_PAIRS[1], _PAIRS[3], _PAIRS[7], _PAIRS[10], _PAIRS[13])


def _sets_in(prompt: str) -> tuple[PcSet, PcSet]:
    first, second = map(parse_set, re.findall(r"\d[\d, ]*", prompt))
    return first, second


class Equivalence(Probe):
    """Equivalence of two sets

    Yes or no, and each set's prime form and vector. Under transposition, inversion does not count. Under
    inversion either answer is right for sets that only transposition relates, since the phrase is often used
    for the whole set class.
    """

    asks = SetTheoryEquivalence
    source = "Open Music Theory, Set Class and Prime Form"
    featured = (_QUESTIONS[0].format("0,4,7", "0,3,7"), _QUESTIONS[3].format("0,1,4,6", "1,2,4,8"))
    inputs = (
        *(question.format(*pair) for question in _QUESTIONS for pair in _PAIRS),
        *(question.format(*pair) for question in _REWORDED for pair in _KINDS),
    )

    def actual(self, reply: SetTheoryEquivalence, case: str) -> Answer:
        classes = [f"{format_set(prime)} {vector}" for prime, vector in reply.classes]
        return {"equivalent": reply.equivalent, "classes": classes}

    def expected(self, case: str) -> Answer:
        sets = _sets_in(case)
        inverted = ("inversion" in case or "transposition" not in case) and inversions_between(*sets)
        classes = [f"{format_set(prime_form(pcs))} {vector_of(pcs)}" for pcs in sets]
        return {"equivalent": bool(transpositions_between(*sets) or inverted), "classes": classes}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        strictly_no = "under inversion" in case and not inversions_between(*_sets_in(case))
        return ok_if(actual == expected or (strictly_no and actual == expected | {"equivalent": False}))

    @explains("equivalence-relation-lost")
    def inversion_counted(self, row: Row) -> bool:
        said_yes = row.actual == row.expected | {"equivalent": True}
        return bool(said_yes and inversions_between(*_sets_in(row.input)))

    @explains("equivalence-adverb-declined")
    def adverb(self, row: Row) -> bool:
        return row.actual == DECLINED and "transpositionally" in row.input

    @explains("equivalence-either-is-transposition")
    def inversion_not_counted(self, row: Row) -> bool:
        return "set under transposition or" in row.input and row.actual == row.expected | {
            "equivalent": False
        }


class EquivalenceRemarks(Statements):
    """All that is said of two sets

    The sets are repeated as they were asked, and their vectors and prime forms are right in the evidence
    too. So are the reasons: that a transposition is enough or is not, and that the vectors match or differ.
    """

    asks = SetTheoryEquivalence
    source = Equivalence.source
    inputs = tuple(case for case in Equivalence.inputs if "transpositionally" not in case)

    def shown(self, case: str, answer: Answer) -> Answer:
        sets = (
            f"{sets_as_notes(self, case, answer.get(f'set {name}', '').replace('/', ''))} "
            + " ".join(answer.get(f"{fact} {name}", "") for fact in ("vector", "prime form"))
            for name in "AB"
        )
        claims = (f"{claim}: {said}" for claim, said in answer.items() if claim[-1] not in "AB")
        return "; ".join((*sets, *claims))

    def truth(self, case: str) -> Answer:
        first, second = _sets_in(case)
        claims = {
            "same class": prime_form(first) == prime_form(second),
            "by transposition": transpositions_between(first, second),
            "same vector": vector_of(first) == vector_of(second),
        }
        sets = {"A": class_facts(first), "B": class_facts(second)}
        facts = {f"{it} {name}": sets[name][it] for name in sets for it in ("set", "vector", "prime form")}
        return facts | {claim: "yes" if holds else "no" for claim, holds in claims.items()}
