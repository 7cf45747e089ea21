"""AtonalModalFamilies.yaml. What ModesSkill answers from it is in the topic `scales`."""

from harness import Answer, Probe
from probes.common.set_classes import RAHN_SOURCE
from probes.common.vectors import OVERFLOWED_VECTOR, vector_of
from probes.ga.files.atonal import ListedFamily
from probes.sets.inputs import parse_vector
from reference.set_relations import format_set, modes_with_vector
from reference.sets import set_id


class FamilyFile(Probe):
    """The families of AtonalModalFamilies.yaml

    A family lists every set on 0 that has its vector, each under its own id, and counts them and their notes
    rightly. The answer gives the two counts, and the sets that are missing, foreign or under a wrong id.
    """

    asks = ListedFamily
    source = RAHN_SOURCE
    discovers = True

    def family(self, case: str) -> str | None:
        return "twelve notes" if case in (OVERFLOWED_VECTOR, vector_of(range(12))) else None

    def actual(self, reply: ListedFamily, case: str) -> Answer:
        right = {pcs: set_id(pcs) for pcs in modes_with_vector(parse_vector(case))}
        amiss = sorted({format_set(pcs) for pcs, _ in reply.ids.items() ^ right.items()})
        return {"notes": reply.notes, "modes": reply.modes, "amiss": amiss}

    def expected(self, case: str) -> Answer:
        modes = modes_with_vector(parse_vector(case))
        return {"notes": len(modes[0]) if modes else 0, "modes": len(modes), "amiss": []}
