"""The rest of the replies: names, counts, evidence, and the rows under a chord that was misread."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from harness import Adapter, Answer
from probes.common.inputs import two_parts
from probes.common.own_statements import OwnStatements, first_stated, name_echoed
from probes.common.set_classes import only_the_vector_overflows
from probes.common.shown import as_compact_notes, fields
from probes.common.statements import Statements
from probes.common.vectors import COST_PER_STEP, misnamed, vector_of
from probes.ga.glosses import glosses
from probes.ga.set_notation import counts
from probes.ga.skills.icv_neighbors import RADIUS, SHOWN, IcvNeighbors, NeighborsWithSet
from probes.ga.skills.interval_class_vector import IntervalClassVector
from probes.ga.tools.chord_atonal import MOST_LINES, WIDEST, NearbyClasses
from probes.similarity.chords_read import NEIGHBORS_OF, VECTOR_OF, ChordVector, NeighborChords
from probes.similarity.neighbors import Neighbors, braces
from probes.similarity.prompts import NeighborWordings
from probes.similarity.tool import ToolNeighbors, ToolVector
from probes.similarity.vectors import ScaleVector, SetVector
from reference.sets import from_forte_name, parse_set

_TRIAD = vector_of({0, 4, 7})


def _apart(first: str, second: str) -> int:
    return sum(abs(a - b) for a, b in zip(counts(first), counts(second), strict=True))


def _untrue(rows: Iterable[str], distances: Sequence[int]) -> dict[str, str]:
    found = [*dict.fromkeys(rows), *(["the order"] if list(distances) != sorted(distances) else [])]
    return {"untrue": ", ".join(found)} if found else {}


class VectorRemarks(OwnStatements):
    """All that is said of a vector

    Whichever set the skill has built, it counts that set's notes, gives its vector in the evidence too, and
    calls it by a name from the question. Each interval class is explained by its own intervals.
    """

    asks = IntervalClassVector
    wording = VECTOR_OF
    example: ClassVar = {"set": "047", "notes": "3", "vector": _TRIAD}
    # A part of the question's name for the set, such as "minor", is a name from the question.
    tolerates = ("other",)
    shown = fields(set=("notes", as_compact_notes), notes="count", classes="interval classes explained")
    twelve_notes = only_the_vector_overflows

    def cases(self) -> Iterable[str]:
        return (
            it for kind in (ChordVector, ScaleVector, SetVector) for it in kind(self.topic).declared_cases()
        )

    def actual(self, reply: IntervalClassVector, case: str) -> Answer:
        return super().actual(reply, case) | misnamed(glosses(reply.text))

    def follows(self, case: str, actual: Answer) -> Answer:
        pcs = parse_set(actual["set"])
        name = {"name": actual["set"]} if case[:1] in "{[(" else name_echoed(case, actual)
        return name | {"set": actual["set"], "notes": len(pcs), "vector": vector_of(pcs), "classes": "1..6"}


class NeighborRemarks(OwnStatements):
    """All that is said of a chord's neighbours

    Whichever chord the skill has read, each row has its own vector, and its distance and cost from the
    vector at the top. The name, the number of rows and the radius are the same wherever they stand.
    """

    asks = IcvNeighbors
    inputs = (
        *(*NeighborChords.featured, *NeighborChords.inputs, *Neighbors.featured, *Neighbors.inputs),
        *NeighborWordings.inputs,
    )
    shown = fields(name="chord", rows="sets listed", radius="within distance", room="at most")
    example: ClassVar = {"radius": str(RADIUS), "room": str(SHOWN)}

    def question(self, case: str) -> Adapter:
        """The call that another probe makes already."""
        if case in NeighborWordings.inputs:
            return IcvNeighbors(case)
        is_read = case in (*NeighborChords.featured, *NeighborChords.inputs)
        return (NeighborsWithSet if is_read else IcvNeighbors)(NEIGHBORS_OF.format(case))

    def actual(self, reply: IcvNeighbors, case: str) -> Answer:
        stated = super().actual(reply, case)
        source, rows = stated.pop("vector"), reply.neighbors
        true = ((row, vector_of(row.pcs), _apart(source, vector_of(row.pcs))) for row in rows)
        untrue = (
            braces(row.pcs)
            for row, vector, apart in true
            if row[1:] != (vector, apart, round(apart * COST_PER_STEP, 2)) or not 0 < apart <= RADIUS
        )
        return stated | _untrue(untrue, [row.distance for row in rows])

    def follows(self, case: str, actual: Answer) -> Answer:
        rows = {"rows": first_stated(actual, "rows")} if "rows" in actual else {}
        return name_echoed(case, actual) | rows | self.example


class ToolRemarks(Statements):
    """All that the MCP tool says of a chord's neighbours

    Whichever chord the tool has read, each line has the vector of its class, and its distance from the vector
    at the top; the distance of that vector from itself is judged above. The lines are the nearest first,
    within the radius, which is brought into the range 1 to 4; the heading may repeat the radius asked.
    """

    asks = NearbyClasses
    source = OwnStatements.source
    shown = fields(name="chord", radius="radius in the heading")
    featured = ("Caug within 0", "Caug within 5", "Caug within 3")
    inputs = (
        *ToolNeighbors.featured,
        *ToolNeighbors.inputs,
        *(f"{symbol} within {WIDEST}" for symbol in ToolVector.inputs),
    )

    def question(self, case: str) -> Adapter:
        symbol, radius = two_parts(case, "within")
        return NearbyClasses(symbol, int(radius))

    def actual(self, reply: NearbyClasses, case: str) -> Answer:
        stated, lines, radius = super().actual(reply, case), reply.lines, self.truth(case)["radius"][0]
        source = stated.pop("vector")
        untrue = (
            line.forte
            for line in lines
            if line.vector != vector_of(from_forte_name(line.forte))
            or line.distance > radius
            or _apart(source, line.vector) not in (line.distance, *([0] if line.distance == 1 else []))
        )
        more = ["too many lines"] * (len(lines) > MOST_LINES)
        return stated | _untrue([*untrue, *more], [line.distance for line in lines])

    def truth(self, case: str) -> Answer:
        """The heading may repeat a radius that is out of range."""
        symbol, radius = self.question(case).arguments
        return {"name": symbol, "radius": (min(max(radius, 1), WIDEST), radius)}
