"""AtonalModalFamilies.yaml, and what ModesSkill answers from it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.reading import find, find_all
from probes.common.skills import SkillReply, ask_skill, refused
from probes.sets.findings import ORDINALS_AS_FORTE, SYMMETRIC_MEANS_ONE_MODE, VECTOR_OVERFLOWS
from probes.sets.notation import OVERFLOWED_VECTOR, VECTOR, parse_vector, vector_of
from reference.set_relations import format_set, modes_of, modes_with_vector
from reference.sets import (
    forte_name,
    from_forte_name,
    interval_vector,
    parse_set,
    set_classes,
    set_id,
    transpositions_between,
)


@cache
def _vectors_in_order(size: int) -> list[str]:
    primes = sorted((prime for prime in set_classes() if len(prime) == size), key=interval_vector)
    return [vector_of(prime) for prime in primes]


class FamilyByForteName(Probe):
    """A Forte name given to the chatbot

    Asked about a Forte name, the skill gives the vector of that set class.
    """

    target = "ModesSkill.ExecuteAsync"
    source = "Allen Forte, The Structure of Atonal Music"
    featured = ("7-35", "7-1", "3-11", "6-Z29")

    def cases(self) -> Iterable[str]:
        return (forte_name(prime) for prime in set_classes() if 2 <= len(prime) <= 10)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ModesSkill", f"tell me about Forte number {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        if reply["text"].startswith("No modal family with"):
            return []
        return [found[1] for found in find_all(rf"^- .* ICV `({VECTOR})`", reply["text"])]

    def expected(self, case: str) -> Answer:
        return [vector_of(from_forte_name(case))]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        right, unknown = sum(row.verdict is Verdict.OK for row in rows), sum(row.actual == [] for row in rows)
        yield f"Of {len(rows)} names, {right} give their own class and {unknown} are said not to exist."

    @explains(ORDINALS_AS_FORTE)
    def ordinal(self, row: Row) -> bool:
        size, _, place = row.input.partition("-")
        return bool(row.actual == ([] if "Z" in place else [_vectors_in_order(int(size))[int(place) - 1]]))


class LimitedTransposition(Probe):
    """The modes of limited transposition

    The skill's list has a set's vector if, as its reply defines them, the set has fewer than twelve
    transpositions. The answer is whether it is listed.
    """

    target = "ModesSkill.ExecuteAsync"
    source = "Olivier Messiaen, The Technique of My Musical Language"
    featured = ("02468T", "0134679T", "014589", "013568T", "0")

    def cases(self) -> Iterable[str]:
        return (format_set(p) for p in set_classes() if 0 < len(p) < 12 and self.expected(format_set(p)))

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ModesSkill", "which are the modes of limited transposition?")

    def read(self, reply: SkillReply, case: str) -> Answer:
        if refused(reply):
            return DECLINED
        find("limited.transposition", reply["text"])
        vectors = [found[1] for found in find_all(rf"^- .* ICV `({VECTOR})`", reply["text"])]
        return vector_of(parse_set(case)) in vectors

    def expected(self, case: str) -> Answer:
        return len(transpositions_between(parse_set(case), parse_set(case))) > 1

    @explains(SYMMETRIC_MEANS_ONE_MODE)
    def by_number_of_modes(self, row: Row) -> bool:
        return row.actual is (len(modes_of(parse_set(row.input))) == 1)


class FamilyFile(FileEntries):
    """The families of AtonalModalFamilies.yaml

    A family lists every set on 0 that has its vector, each under its own id, and counts them and their notes
    rightly. The answer gives the two counts, and the sets that are missing, foreign or under a wrong id.
    """

    target = "AtonalModalFamilies.yaml"
    source = "John Rahn, Basic Atonal Theory"

    def entries(self, ga: Ga) -> dict[str, Any]:
        families = mappings_in(ga, self.target, "IntervalClassVector", "Modes")
        return {family["IntervalClassVector"]: family for family in families}

    def read(self, reply: dict[str, Any], case: str) -> Answer:
        family = reply["entry"]
        ids = {
            frozenset(map(int, re.findall(r"\d+", mode["PitchClasses"]))): int(mode["PitchClassSetId"])
            for mode in family["Modes"]
        }
        right = {pcs: set_id(pcs) for pcs in modes_with_vector(parse_vector(case))}
        amiss = sorted({format_set(pcs) for pcs, _ in ids.items() ^ right.items()})
        return {"notes": int(family["NoteCount"]), "modes": int(family["DistinctModeCount"]), "amiss": amiss}

    def expected(self, case: str) -> Answer:
        modes = modes_with_vector(parse_vector(case))
        return {"notes": len(modes[0]) if modes else 0, "modes": len(modes), "amiss": []}

    @explains(VECTOR_OVERFLOWS)
    def twelve_notes(self, row: Row) -> bool:
        full = {"notes": 12, "modes": 1, "amiss": [format_set(range(12))]}
        return row.input == OVERFLOWED_VECTOR and row.actual == full
