"""From a set to its Forte name and back."""

from harness import Answer, Probe, Verdict
from probes.common.hooks import fact, of_input
from probes.common.judges import ok_if
from probes.common.set_classes import FORTE_SOURCE, RAHN_SOURCE, forte_names
from probes.ga.library.forte_catalog import CreditedSetOfName, NameOfSet, SetOfName
from probes.sets.inputs import one_of_each_class
from reference.set_relations import format_set
from reference.sets import forte_name, forte_prime_form, from_forte_name, parse_set


def _rahns(name: str) -> str:
    return format_set(from_forte_name(name))


def _fortes(name: str) -> str:
    return format_set(forte_prime_form(from_forte_name(name)))


class ForteName(Probe):
    """The Forte name of a set

    Any member of a class, here one that is transposed and inverted, has the class's name with its Z.
    """

    asks = NameOfSet
    source = FORTE_SOURCE
    featured = ("047", "0137", "0146", "024579E")
    cases = of_input(one_of_each_class)
    actual = fact("name")
    expected = of_input(parse_set, forte_name)


class ForteLookup(Probe):
    """The prime form of a Forte name

    Each name gives its class's prime form. Where Forte's and Rahn's differ, either is right.
    """

    asks = SetOfName
    source = f"{FORTE_SOURCE}; {RAHN_SOURCE}"
    featured = ("3-11", "4-Z29", "5-20", "7-35")
    cases = of_input(forte_names)
    actual = fact("prime", format_set)
    expected = of_input(_rahns)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, _fortes(case)))


class ForteOrRahn(Probe):
    """Whose prime forms the catalogue stores

    If the catalogue's comment credits its prime forms to Forte's column, they must be Forte's on the classes
    where Rahn's differ.
    """

    asks = CreditedSetOfName
    source = ForteLookup.source
    featured = ("5-20", "6-Z29", "6-31")

    def actual(self, reply: CreditedSetOfName, case: str) -> Answer:
        return {"credits Forte": reply.credits_forte, "prime": format_set(reply.prime)}

    def expected(self, case: str) -> Answer:
        return {"credits Forte": True, "prime": _fortes(case)}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, {"credits Forte": False, "prime": _rahns(case)}))
