"""What the domain and its comments say of symmetric scales."""

import re
from collections.abc import Iterable
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import ok_if
from probes.common.reading import find
from probes.scales.domain import MODE_CLASSES, modes_in
from probes.scales.naming import meanings
from reference.scale_names import MESSIAEN_MODES, messiaen_number, transposition_count
from reference.set_relations import modes_of
from reference.sets import PcSet, forte_name, from_forte_name, parse_set, set_classes, set_id

_SOURCE = 'Wikipedia, "Mode of limited transposition"'
_MODES = "Common/GA.Domain.Core/Theory/Tonal/Modes"
_SERVICE = "Common/GA.Domain.Services/Unified/UnifiedModeService.cs"
_SYMMETRIC = ("WholeToneScaleMode", "DiminishedScaleMode", "AugmentedScaleMode")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def _parent(kind: str) -> PcSet:
    return meanings(MODE_CLASSES[kind])[0]


class Transpositions(Probe):
    """The transpositions of a symmetric scale

    A symmetric class of modes states how many different transpositions its scale has.
    """

    target = "WholeToneScaleMode.TranspositionCount"
    source = _SOURCE
    featured = _SYMMETRIC

    def ask(self, ga: Ga, case: str) -> Any:
        return {"count": ga.on(next(iter(modes_in(ga, case).values())), "TranspositionCount")}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["count"]

    def expected(self, case: str) -> Answer:
        return transposition_count(_parent(case))


class StatedModeCount(Probe):
    """The distinct modes that a comment counts

    A scale has as many distinct modes as it has different patterns of steps: the whole-tone scale has one. A
    class whose comment states no count is shown as (none).
    """

    target = "WholeToneScaleMode"
    source = _SOURCE
    featured = _SYMMETRIC

    def cases(self) -> Iterable[str]:
        return ("TritoneScaleMode", "DoubleHarmonicScaleMode", "NeapolitanMajorScaleMode")

    def ask(self, ga: Ga, case: str) -> Any:
        return {"source": ga.file(f"{_MODES}/{'Symmetric' if case in _SYMMETRIC else 'Exotic'}/{case}.cs")}

    def read(self, reply: Any, case: str) -> Answer:
        stated = re.search(r"(\w+) distinct modes?\b", reply["source"])
        return _COUNTS.index(stated[1]) + 1 if stated else None

    def expected(self, case: str) -> Answer:
        return len(modes_of(_parent(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual in (expected, None))

    @explains("symmetric-mode-count-comments")
    def transpositions_for_modes(self, row: Row) -> bool:
        # The count for the tritone scale is neither.
        return bool(
            row.actual == (2 if row.input == "TritoneScaleMode" else transposition_count(_parent(row.input)))
        )


class Messiaen(Probe):
    """Messiaen's modes

    The description of a set gives its number among Messiaen's seven modes, or none. Every class with fewer
    than twelve transpositions is asked, and all the others in a full run.
    """

    target = "UnifiedModeService.Describe"
    source = _SOURCE
    featured = tuple(map(forte_name, MESSIAEN_MODES.values()))

    def cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if prime and transposition_count(prime) < 12)

    def more_cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if prime)

    def ask(self, ga: Ga, case: str) -> Any:
        members = ga.invoke("PitchClassSet.FromId", ga.new("PitchClassSetId", set_id(from_forte_name(case))))
        mode = ga.invoke(
            "UnifiedModeService.FromPitchClassSet", members, ga.invoke("PitchClass.FromValue", 0)
        )
        return {"number": ga.on(ga.invoke(self.target, mode), "MessiaenModeIndex")}

    def read(self, reply: Any, case: str) -> Answer:
        return reply["number"]

    def expected(self, case: str) -> Answer:
        return messiaen_number(from_forte_name(case))

    @explains("messiaen-modes-not-recognised")
    def later_mode_not_recognised(self, row: Row) -> bool:
        return row.actual is None and row.expected >= 4


class MessiaenComments(Probe):
    """The comments on Messiaen's modes

    The comments give each mode's number of transpositions and one or more sets, shown here by their classes.
    Both must be the mode's.
    """

    target = "UnifiedModeService.IdentifyMessiaenMode"
    source = _SOURCE
    featured = tuple(f"mode {number}" for number in MESSIAEN_MODES)

    def ask(self, ga: Ga, case: str) -> Any:
        lines = re.findall(rf"(?im)^ *//+ +{case}: .*$", ga.file(_SERVICE))
        if not lines:
            raise AbsentError(f"no comment on {case}")
        return {"comments": "\n".join(lines)}

    def read(self, reply: Any, case: str) -> Answer:
        sets = map(parse_set, re.findall(r"\[[\d,]+\]", reply["comments"]))
        count = int(find(r"(\d+) transpositions", reply["comments"])[1])
        return {"transpositions": count, "class": " ".join(sorted(set(map(forte_name, sets))))}

    def expected(self, case: str) -> Answer:
        mode = MESSIAEN_MODES[int(case.removeprefix("mode "))]
        return {"transpositions": transposition_count(mode), "class": forte_name(mode)}

    @explains("messiaen-comments-wrong")
    def the_two_wrong_comments(self, row: Row) -> bool:
        slips = {"mode 3": {"transpositions": 3}, "mode 6": {"class": forte_name(MESSIAEN_MODES[4])}}
        return bool(row.actual == row.expected | slips[row.input])
