"""The lists of set classes in the MCP server."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.common.vectors import OVERFLOWED_VECTOR, VECTOR, vector_of
from probes.sets.notation import field, parse_vector, read_set
from reference.set_relations import format_set, modes_of, modes_with_vector
from reference.sets import from_id, set_classes

_SIZE_NAMES = "Mono Di Tri Tetra Penta Hexa Hepta Octa Ennea Deca Hendeca Dodeca"


def classes_of_size(case: str) -> list[tuple[int, ...]]:
    if not 0 <= int(case) <= 12:
        raise ValueError("a set has 0 to 12 notes")
    return [prime for prime in set_classes() if len(prime) == int(case)]


def set_entry(pcs: Iterable[int], fact: str) -> str:
    return f"{format_set(pcs)} {fact}".strip()


def some_entries(reply: Any) -> list[Any]:
    if not isinstance(reply, list) or not reply:
        raise TypeError("not a list of entries")
    return reply


class BySize(Probe):
    """An input is a number of notes, and the answer lists the entries of that size."""

    source = "Allen Forte, The Structure of Atonal Music"
    seconds_per_case = 0.03

    def cases(self) -> Iterable[str]:
        return map(str, range(13))


class Labels(BySize):
    def ask(self, ga: Ga, case: str) -> Any:
        labels = listed(ga, self.target)
        if labels and all(str(label).endswith(">]") for label in labels):
            raise AbsentError("at this revision a label does not name its prime form")
        return labels

    def read(self, reply: list[str], case: str) -> Answer:
        labels = [find(rf"^SetClass\[(\d+)[^<]*({VECTOR})/(\d+)\]$", label) for label in some_entries(reply)]
        return sorted(set_entry(from_id(int(label[3])), label[2]) for label in labels if label[1] == case)

    def expected(self, case: str) -> Answer:
        return sorted(set_entry(prime, vector_of(prime)) for prime in classes_of_size(case))

    @explains("vector-id-overflows")
    def twelve_notes(self, row: Row) -> bool:
        return bool(row.actual == [set_entry(range(12), OVERFLOWED_VECTOR)])


@cache
def listed(ga: Ga, target: str) -> Any:
    return ga.call(target)


class SetClasses(Labels):
    """The 224 set classes

    For each number of notes, the list has every class once, with its prime form and its vector.
    """

    target = "AtonalTool.GetSetClasses"
    featured = ("3", "12")


class ModalSetClasses(Labels):
    """The modal set classes

    What counts as modal is GA's to define. The list must have every class with more than one mode, none
    twice, and the right vector for each.
    """

    target = "AtonalTool.GetModalSetClasses"

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        modal = {
            set_entry(prime, vector_of(prime)) for prime in classes_of_size(case) if len(modes_of(prime)) > 1
        }
        return ok_if(modal <= set(actual) <= set(expected) and len(set(actual)) == len(actual))


class Cardinalities(Probe):
    """The sizes of a set

    A set has 0 to 12 notes, and a size that is named has its Greek prefix: 5 is pentatonic.
    """

    target = "AtonalTool.GetCardinalities"
    source = "Wikipedia, Scale (music)"
    featured = ("all",)

    def ask(self, ga: Ga, case: str) -> Any:
        return ga.call(self.target)

    def read(self, reply: list[str], case: str) -> Answer:
        sizes = [find(r"^(\d+)(?: \((\w+)tonic\))?$", label) for label in some_entries(reply)]
        return [size[1] + (size[2] or "") for size in sizes]

    def expected(self, case: str) -> Answer:
        return ["0", *(f"{size}{name}" for size, name in enumerate(_SIZE_NAMES.split(), start=1))]


class ModalFamily(Probe):
    """The family of a vector

    GA groups the sets that contain 0 by vector, so a family also holds the modes of the inversion and of a
    Z partner. Its size, its notes and its vector must be right, and its prime mode is its lowest set.
    A vector that no set has must be refused.
    """

    target = "AtonalTool.GetModalFamilyInfo"
    source = "John Rahn, Basic Atonal Theory"
    featured = ("<2 5 4 3 6 1>", "<1 1 1 1 1 1>", "<0 0 0 0 0 3>")
    refuses_with = ("InvalidOperationException",)

    def cases(self) -> Iterable[str]:
        return (vector_of(prime) for prime in set_classes())

    def read(self, reply: str, case: str) -> Answer:
        return {
            "notes": int(field("Note Count", r"\d+", reply)),
            "vector": field("Interval Vector", VECTOR, reply),
            "modes": int(field("Mode Count", r"\d+", reply)),
            "prime": read_set(field("Prime Mode", r"[\dTE ]+", reply)),
        }

    def expected(self, case: str) -> Answer:
        modes = modes_with_vector(parse_vector(case))
        if not modes:
            return DECLINED
        lowest = modes[0]
        return {
            "notes": len(lowest),
            "vector": vector_of(lowest),
            "modes": len(modes),
            "prime": format_set(lowest),
        }

    @explains("vector-id-overflows")
    def twelve_notes(self, row: Row) -> bool:
        return bool(
            row.expected["notes"] == 12 and row.actual == row.expected | {"vector": OVERFLOWED_VECTOR}
        )
