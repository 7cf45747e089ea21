"""What the topics on sets, scales and vectors ask of the list of set classes."""

from collections.abc import Container, Iterable

from harness import Probe, Row, explains
from probes.common.vectors import OVERFLOWED_VECTOR
from reference.set_relations import modes_with_vector
from reference.sets import PcSet, forte_name, interval_vector, set_classes

FORTE_SOURCE = "Allen Forte, The Structure of Atonal Music"
RAHN_SOURCE = "John Rahn, Basic Atonal Theory"


def forte_names(sizes: Container[int] = range(1, 13)) -> list[str]:
    return [forte_name(prime) for prime in set_classes() if len(prime) in sizes]


def modal_family(pcs: Iterable[int]) -> tuple[PcSet, ...]:
    """As GA has it: every set on 0 with this set's vector."""
    return modes_with_vector(interval_vector(pcs))


@explains("vector-id-overflows")
def only_the_vector_overflows(probe: Probe, row: Row) -> bool:
    """For a probe of `Statements`, one of which is the vector."""
    is_the_vector = row.answered and probe.mistakes(row.input, row.actual) == ["vector"]
    return is_the_vector and row.actual["vector"] == OVERFLOWED_VECTOR
