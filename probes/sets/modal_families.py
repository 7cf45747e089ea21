"""AtonalModalFamilies.yaml. What ModesSkill answers from it is in the topic `scales`."""

import re
from typing import Any

from harness import Answer, Ga, Row, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.vectors import OVERFLOWED_VECTOR
from probes.sets.notation import parse_vector
from reference.set_relations import format_set, modes_with_vector
from reference.sets import set_id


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

    @explains("vector-id-overflows")
    def twelve_notes(self, row: Row) -> bool:
        full = {"notes": 12, "modes": 1, "amiss": [format_set(range(12))]}
        return row.input == OVERFLOWED_VECTOR and row.actual == full
