"""The lists of set classes in the MCP server."""

import re
from collections.abc import Iterable

from harness import DECLINED, Answer, Probe
from probes.common.faults import faultless, unmet
from probes.common.hooks import one_call
from probes.common.reading import names
from probes.common.set_classes import FORTE_SOURCE, RAHN_SOURCE
from probes.common.shown import as_compact_notes, fields
from probes.common.shown_lists import against
from probes.common.vectors import vector_of
from probes.ga.services.music_hierarchy import PrimeFormLevel
from probes.ga.tools.atonal import AllClasses, FamilyOfVector, ModalClasses, SetSizes
from probes.sets.inputs import parse_vector
from reference.set_relations import format_set, modes_of, modes_with_vector
from reference.sets import set_classes

_SIZE_NAMES = "Mono Di Tri Tetra Penta Hexa Hepta Octa Ennea Deca Hendeca Dodeca"


def classes_of_size(case: str) -> list[tuple[int, ...]]:
    if not 0 <= int(case) <= 12:
        raise ValueError("a set has 0 to 12 notes")
    return [prime for prime in set_classes() if len(prime) == int(case)]


def set_entry(pcs: Iterable[int], fact: str) -> str:
    return f"{format_set(pcs)} {fact}".strip()


class BySize(Probe):
    """An input is a number of notes, and the answer lists the entries of that size."""

    source = FORTE_SOURCE
    inputs = names(range(13))
    seconds_per_case = 0.03
    question = one_call

    def actual(self, reply: AllClasses | PrimeFormLevel, case: str) -> Answer:
        return sorted(set_entry(*entry) for entry in reply.of_size(int(case)))

    def expected(self, case: str) -> Answer:
        return sorted(set_entry(prime, vector_of(prime)) for prime in classes_of_size(case))

    def shown(self, case: str, answer: Answer) -> Answer:
        return answer if len(answer) < 2 else against(self.expected(case), answer, "classes")


class SetClasses(BySize):
    """The 224 set classes

    For each number of notes, the list has every class once, with its prime form and its vector.
    """

    asks = AllClasses
    featured = ("3", "12")


class ModalSetClasses(BySize):
    """The modal set classes

    What counts as modal is GA's to define. The list must have every class with more than one mode, none
    twice, and the right vector for each.
    """

    asks = ModalClasses
    judge = faultless

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        modal = (prime for prime in classes_of_size(case) if len(modes_of(prime)) > 1)
        amiss = {set_entry(prime, vector_of(prime)) for prime in modal} - set(actual)
        amiss |= set(actual) - set(self.expected(case))
        return [*amiss, *unmet({"each class once": len(set(actual)) == len(actual)})]


class Cardinalities(Probe):
    """The sizes of a set

    A set has 0 to 12 notes, and a size that is named has its Greek prefix: 5 is pentatonic.
    """

    asks = SetSizes
    source = "Wikipedia, Scale (music)"
    featured = ("all",)
    question = one_call

    def actual(self, reply: SetSizes, case: str) -> Answer:
        return [f"{size}{name}" for size, name in reply.sizes]

    def shown(self, case: str, answer: Answer) -> Answer:
        return [re.sub(r"(?<=\d)(?=\D)", " ", size) for size in answer]

    def expected(self, case: str) -> Answer:
        return ["0", *(f"{size}{name}" for size, name in enumerate(_SIZE_NAMES.split(), start=1))]


class ModalFamily(Probe):
    """The family of a vector

    GA groups the sets that contain 0 by vector, so a family also holds the modes of the inversion and of a
    Z partner. Its size, its notes and its vector must be right, and its prime mode is its lowest set.
    A vector that no set has must be refused.
    """

    asks = FamilyOfVector
    source = RAHN_SOURCE
    featured = ("<2 5 4 3 6 1>", "<1 1 1 1 1 1>", "<0 0 0 0 0 3>")
    shown = fields(prime=("prime mode", as_compact_notes))

    def cases(self) -> Iterable[str]:
        return map(vector_of, set_classes())

    def actual(self, reply: FamilyOfVector, case: str) -> Answer:
        return _family(reply.notes, reply.vector, reply.modes, reply.prime)

    def expected(self, case: str) -> Answer:
        modes = modes_with_vector(parse_vector(case))
        return _family(len(modes[0]), vector_of(modes[0]), len(modes), modes[0]) if modes else DECLINED


def _family(notes: int, vector: str, modes: int, prime: Iterable[int]) -> Answer:
    return {"notes": notes, "vector": vector, "modes": modes, "prime": format_set(prime)}
