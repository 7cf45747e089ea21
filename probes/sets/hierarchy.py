"""The lists of set classes in GaApi's navigator."""

from functools import cache
from typing import Any

from harness import Answer, Ga, Probe, Row, explains
from probes.sets.catalogues import BySize, Labels, classes_of_size, listed, set_entry, some_entries
from reference.sets import forte_name, from_id, parse_set, prime_form, set_classes, set_id


@cache
def _hierarchy(ga: Ga, level: str, parent: str | None = None) -> Any:
    return ga.call("MusicHierarchyQuery.MusicHierarchyItems", level, parent, 500, None)


class HierarchySetClasses(Labels):
    """GaApi's set classes

    The navigator's set-class level has every class once, with its prime form and its vector.
    """

    target = "MusicHierarchyQuery.MusicHierarchyItems"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return _hierarchy(ga, "SetClass")

    def read(self, reply: Any, case: str) -> Answer:
        facts = [item["Metadata"] for item in some_entries(reply) if item["Metadata"]["cardinality"] == case]
        return sorted(set_entry(from_id(int(fact["primeFormId"])), fact["icv"]) for fact in facts)


class HierarchyPrimeForms(BySize):
    """GaApi's prime forms

    The prime-form level has every class once, in Rahn's form, under its Forte name.
    """

    target = "MusicHierarchyQuery.MusicHierarchyItems"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return _hierarchy(ga, "PrimeForm")

    def read(self, reply: Any, case: str) -> Answer:
        items = [item for item in some_entries(reply) if item["Metadata"]["count"] == case]
        return sorted(set_entry(parse_set(item["Name"]), item["Metadata"]["forte"]) for item in items)

    def expected(self, case: str) -> Answer:
        return sorted(set_entry(prime, forte_name(prime)) for prime in classes_of_size(case))


class HierarchyForteNames(BySize):
    """GaApi's Forte names

    The level of Forte names has every name once and in order, with its Z where it has one.
    """

    target = "MusicHierarchyQuery.MusicHierarchyItems"
    host = "GaApi"

    def ask(self, ga: Ga, case: str) -> Any:
        return _hierarchy(ga, "ForteNumber")

    def read(self, reply: Any, case: str) -> Answer:
        return [item["Name"] for item in some_entries(reply) if item["Metadata"]["cardinality"] == case]

    def expected(self, case: str) -> Answer:
        return [forte_name(prime) for prime in classes_of_size(case)]


class HierarchyChildren(Probe):
    """The prime forms under a set class

    Given a set class as parent, the prime-form level is documented to hold only that class. The answer is
    the number of items.
    """

    target = "MusicHierarchyQuery.MusicHierarchyItems"
    host = "GaApi"
    source = "The query's documentation comment"
    featured = ("037", "0258")
    seconds_per_case = 0.1

    def ask(self, ga: Ga, case: str) -> Any:
        return _hierarchy(ga, "PrimeForm", str(set_id(prime_form(parse_set(case)))))

    def read(self, reply: Any, case: str) -> Answer:
        return len([item["Id"] for item in some_entries(reply)])

    def expected(self, case: str) -> Answer:
        parse_set(case)
        return 1

    @explains("hierarchy-parent-ignored")
    def every_class(self, row: Row) -> bool:
        return bool(row.actual == len(set_classes()))


class HierarchyCounts(Probe):
    """The sizes of GaApi's levels

    There are as many set classes as Forte names and prime forms: 224, with the empty and the full set.
    """

    target = "MusicHierarchyQuery.MusicHierarchyLevels"
    host = "GaApi"
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("SetClass", "ForteNumber", "PrimeForm")

    def ask(self, ga: Ga, case: str) -> Any:
        return listed(ga, self.target)

    def read(self, reply: Any, case: str) -> Answer:
        return {level["Level"]: level["TotalItems"] for level in reply}[case]

    def expected(self, case: str) -> Answer:
        if case not in self.featured:
            raise ValueError("not a level of set theory")
        return len(set_classes())
