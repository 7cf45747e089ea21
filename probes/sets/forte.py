"""From a set to its Forte name and back."""

import re
from collections.abc import Iterable
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.sets.notation import one_of_each_class, pitch_class_set, read_set
from reference.set_relations import format_set
from reference.sets import forte_name, forte_prime_form, from_forte_name, parse_set, set_classes


class ForteName(Probe):
    """The Forte name of a set

    Any member of a class, here one that is transposed and inverted, has the class's name with its Z.
    """

    target = "ForteCatalog.GetForteNumber"
    covers = ("CanonicalForteCatalog.TryGetForteNumber",)
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("047", "0137", "0146", "024579E")

    def cases(self) -> Iterable[str]:
        return one_of_each_class()

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.plain(ga.invoke(self.target, pitch_class_set(ga, case)), 0)

    def read(self, reply: str | None, case: str) -> Answer:
        return DECLINED if reply is None else find(r"^\d+-Z?\d+$", reply)[0]

    def expected(self, case: str) -> Answer:
        return forte_name(parse_set(case))


class _Lookup(Probe):
    source = "Allen Forte, The Structure of Atonal Music; John Rahn, Basic Atonal Theory"

    def stored(self, ga: Ga, name: str) -> dict[str, Any]:
        found, prime = ga.invoke("CanonicalForteCatalog.TryGetPrimeForm", name)
        return {"prime": ga.text(prime) if found else None}

    def forms(self, name: str) -> dict[str, str]:
        rahn = from_forte_name(name)
        return {"Rahn": format_set(rahn), "Forte": format_set(forte_prime_form(rahn))}


class ForteLookup(_Lookup):
    """The prime form of a Forte name

    Each name gives its class's prime form. Where Forte's and Rahn's differ, either is right.
    """

    target = "CanonicalForteCatalog.TryGetPrimeForm"
    featured = ("3-11", "4-Z29", "5-20", "7-35")

    def cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if prime)

    def ask(self, ga: Ga, case: str) -> Any:
        return self.stored(ga, case)

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        return DECLINED if reply["prime"] is None else read_set(reply["prime"])

    def expected(self, case: str) -> Answer:
        return self.forms(case)["Rahn"]

    def claims(self, case: str) -> bool:
        return case == forte_name(from_forte_name(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in self.forms(case).values())


class ForteOrRahn(_Lookup):
    """Whose prime forms the catalogue stores

    If the catalogue's comment credits its prime forms to Forte's column, they must be Forte's on the classes
    where Rahn's differ.
    """

    target = "CanonicalForteCatalog.TryGetPrimeForm"
    featured = ("5-20", "6-Z29", "6-31")

    def ask(self, ga: Ga, case: str) -> Any:
        text = ga.file("Common/GA.Domain.Core/Theory/Atonal/CanonicalForteCatalog.cs")
        return self.stored(ga, case) | {"credits Forte": bool(re.search("standard Forte.column", text))}

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        return {"credits Forte": reply["credits Forte"], "prime": read_set(reply["prime"])}

    def expected(self, case: str) -> Answer:
        return {"credits Forte": True, "prime": self.forms(case)["Forte"]}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, {"credits Forte": False, "prime": self.forms(case)["Rahn"]}))

    @explains("catalogue-holds-rahn-forms")
    def rahns_form(self, row: Row) -> bool:
        return bool(row.actual == {"credits Forte": True, "prime": self.forms(row.input)["Rahn"]})
