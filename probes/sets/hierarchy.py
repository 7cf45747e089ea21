"""The lists of set classes in GaApi's navigator."""

from typing import Any

from harness import Adapter, Answer, Probe
from probes.common.hooks import fact, for_own_inputs, if_askable, one_call, shown_as
from probes.common.set_classes import FORTE_SOURCE
from probes.common.shown import in_words
from probes.ga.services.music_hierarchy import SET_LEVELS, ForteLevel, Levels, PrimeFormLevel, SetClassLevel
from probes.sets.catalogues import BySize, classes_of_size, set_entry
from reference.sets import forte_name, parse_set, prime_form, set_classes, set_id


class HierarchySetClasses(BySize):
    """GaApi's set classes

    The navigator's set-class level has every class once, with its prime form and its vector.
    """

    asks = SetClassLevel


class HierarchyPrimeForms(BySize):
    """GaApi's prime forms

    The prime-form level has every class once, in Rahn's form, under its Forte name.
    """

    asks = PrimeFormLevel

    def expected(self, case: str) -> Answer:
        return sorted(set_entry(prime, forte_name(prime)) for prime in classes_of_size(case))


class HierarchyForteNames(BySize):
    """GaApi's Forte names

    The level of Forte names has every name once and in order, with its Z where it has one.
    """

    asks = ForteLevel

    def actual(self, reply: Any, case: str) -> Answer:
        return reply.of_size(int(case))

    def expected(self, case: str) -> Answer:
        return [forte_name(prime) for prime in classes_of_size(case)]


class HierarchyChildren(Probe):
    """The prime forms under a set class

    Given a set class as parent, the prime-form level is documented to hold only that class. The answer is
    the number of items.
    """

    asks = PrimeFormLevel
    shown = in_words("{} prime form(s)")
    source = "The query's documentation comment"
    featured = ("037", "0258")
    seconds_per_case = 0.1
    actual = fact("items", len)
    expected = if_askable(1)
    every_class = shown_as("hierarchy-parent-ignored", len(set_classes()))

    def question(self, case: str) -> Adapter:
        return PrimeFormLevel(str(set_id(prime_form(parse_set(case)))))


class HierarchyCounts(Probe):
    """The sizes of GaApi's levels

    There are as many set classes as Forte names and prime forms: 224, with the empty and the full set.
    """

    asks = Levels
    source = FORTE_SOURCE
    featured = SET_LEVELS
    question = one_call
    expected = for_own_inputs(len(set_classes()))

    def actual(self, reply: Levels, case: str) -> Answer:
        return reply.totals[case]
