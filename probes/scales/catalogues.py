"""ExtendedScales.yaml, the files of world scales, and ModalScalesConfig.yaml."""

from collections.abc import Container, Iterable
from functools import cache
from itertools import accumulate
from typing import Any

from harness import DECLINED, AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.vectors import vector_of
from probes.ga.files.base import config_file
from probes.scales.mistyped import MISTYPED_IDS
from probes.scales.naming import SOURCE, meanings
from probes.scales.ordinals import ordinals_of
from reference.set_relations import format_set
from reference.sets import (
    complement,
    format_vector,
    forte_name,
    forte_prime_form,
    from_id,
    invert,
    prime_form,
    set_classes,
    set_id,
    transpose,
)

_BY_ID = "ExtendedScalesConfig.TryGetByBinaryId"
_MODAL_CONFIG = "ModalScalesConfig.yaml"


def _one_of_each_class(sizes: Container[int] = range(1, 13)) -> list[str]:
    # Away from the prime form, so that the set and its prime form are told apart.
    return [str(set_id(transpose(prime, n))) for n, prime in enumerate(set_classes()) if len(prime) in sizes]


class _Extended(Probe):
    source = "Allen Forte, The Structure of Atonal Music; John Rahn, Basic Atonal Theory"
    featured = ("2741", "145")

    def ask(self, ga: Ga, case: str) -> Any:
        return {"entry": ga.call(self.target, int(case))}


class ExtendedScale(_Extended):
    """The catalogue of all sets

    ExtendedScales.yaml has an entry for each id. Its pitch classes, vector, complement, reflection about 0
    and count of perfect fifths must follow from the id. One set of each class is asked, and all in a full
    run.
    """

    target = _BY_ID

    def cases(self) -> Iterable[str]:
        return _one_of_each_class()

    def more_cases(self) -> Iterable[str]:
        return map(str, range(1, 4096))

    def read(self, reply: Any, case: str) -> Answer:
        if (entry := reply["entry"]) is None:
            return DECLINED
        return {
            "set": format_set(entry["PitchClasses"]),
            "vector": format_vector(entry["IntervalVector"]),
            "others": [entry[name] for name in ("Cardinality", "Complement", "Reflection", "Perfections")],
        }

    def expected(self, case: str) -> Answer:
        members = from_id(int(case))
        fifths = len(members & transpose(members, 7))
        return {
            "set": format_set(members),
            "vector": vector_of(members),
            "others": [len(members), set_id(complement(members)), set_id(invert(members)), fifths],
        }


class ExtendedPrimeForms(_Extended):
    """The catalogue's two prime forms

    Each entry gives the ids of its prime form by Forte's rule and by Rahn's, in that order. The
    pentachords are asked, among which the rules first differ, and one set of each class in a full run.
    """

    target = _BY_ID

    def cases(self) -> Iterable[str]:
        return _one_of_each_class([5])

    def more_cases(self) -> Iterable[str]:
        return _one_of_each_class()

    def read(self, reply: Any, case: str) -> Answer:
        entry = reply["entry"]
        return [entry["PrimeFormForte"], entry["PrimeFormRahn"]] if entry else DECLINED

    def expected(self, case: str) -> Answer:
        return [set_id(form(from_id(int(case)))) for form in (forte_prime_form, prime_form)]

    @explains("extended-scales-prime-forms-zero")
    def both_zero(self, row: Row) -> bool:
        return bool(row.actual == [0, 0])


class ExtendedForte(_Extended):
    """The catalogue's Forte numbers

    The file says that it follows Forte's numbering. Sets of three and four notes are asked, and in a full run
    every class of his list. The Z of a name may be left out.
    """

    target = _BY_ID

    def cases(self) -> Iterable[str]:
        return _one_of_each_class([3, 4])

    def more_cases(self) -> Iterable[str]:
        return _one_of_each_class(range(3, 10))

    def read(self, reply: Any, case: str) -> Answer:
        return (reply["entry"] and reply["entry"]["ForteNumber"]) or DECLINED

    def expected(self, case: str) -> Answer:
        return forte_name(from_id(int(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, expected.replace("Z", "")))

    @explains("scale-catalogues-ordinals-as-forte")
    def place_by_vector(self, row: Row) -> bool:
        return row.actual in ordinals_of(vector_of(from_id(int(row.input))))


@cache
def _world_scales(ga: Ga) -> dict[str, Any]:
    return {f"{one['Name']} ({one['Tradition']})": one for one in ga.call("WorldScalesConfig.GetAll")}


class WorldScales(Probe):
    """The world scales

    An entry gives its scale three times: as steps, as pitch classes and as an id. The steps must fill an
    octave, and all three must agree. Whether the scale is true to its tradition is not judged.
    """

    target = "WorldScalesConfig.GetAll"
    source = "the entry itself"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _world_scales(ga)

    def ask(self, ga: Ga, case: str) -> Any:
        if case not in _world_scales(ga):
            raise AbsentError(f"no world scale is called {case}")
        return _world_scales(ga)[case]

    def read(self, reply: Any, case: str) -> Answer:
        members = format_set(map(int, reply["PitchClasses"].split()))
        return {"steps": reply["Intervals"], "set": members, "id": reply["BinaryScaleId"]}

    def expected(self, case: str) -> Answer:
        return "one scale"

    def right_answer(self, case: str) -> Answer:
        return {"steps": [4, 3, 5], "set": "047", "id": 145}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        climbed = {format_set(accumulate(actual["steps"])), format_set(from_id(actual["id"]))}
        return ok_if(sum(actual["steps"]) == 12 and climbed == {actual["set"]})


class ModalConfigIds(Probe):
    """The ids in ModalScalesConfig.yaml

    Each family's PitchClassSetId must be the bitmask of the scale that it names, in any transposition. No
    code reads this file.
    """

    target = _MODAL_CONFIG
    source = SOURCE

    def discover(self, ga: Ga) -> Iterable[str]:
        return [one["Name"] for one in config_file(ga, _MODAL_CONFIG) if meanings(one["Name"])]

    def ask(self, ga: Ga, case: str) -> Any:
        for family in config_file(ga, _MODAL_CONFIG):
            if family["Name"] == case:
                return {"id": family["PitchClassSetId"]}
        raise AbsentError(f"the file has no family {case}")

    def read(self, reply: Any, case: str) -> Answer:
        return int(reply["id"])

    def expected(self, case: str) -> Answer:
        return set_id(meanings(case)[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(any(transpose(from_id(actual), step) in meanings(case) for step in range(12)))

    @explains("modal-config-wrong-ids")
    def the_entrys_own_id(self, row: Row) -> bool:
        return bool(MISTYPED_IDS[row.input] == row.actual)
