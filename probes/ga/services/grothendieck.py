"""GrothendieckService: distances between interval-class vectors. A set is a list of pitch classes."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.library.grothendieck import DELTA
from probes.ga.library.pitch_class_set import pitch_class_set
from probes.ga.skills.chord_substitution import LIST_SECONDS


class NearbySets(Adapter):
    """A set and a radius."""

    target = f"{GROTHENDIECK_SERVICE}.FindNearby"
    seconds_per_case = LIST_SECONDS

    def call(self, ga: Ga) -> Any:
        pcs, radius = self.arguments
        found = ga.items(ga.invoke(self.target, pitch_class_set(ga, pcs), radius))
        return {"found": [[ga.on(item, "Item1.PitchClassMask"), ga.on(item, "Item3")] for item in found]}

    @property
    def found(self) -> list[tuple[int, float]]:
        """Each set's bitmask and its cost, in the service's order."""
        return [(mask, cost) for mask, cost in self.reply["found"]]


class VectorDelta(Adapter):
    """Two sets."""

    target = f"{GROTHENDIECK_SERVICE}.ComputeDelta"
    covers = (f"{DELTA}.FromIcVs",)
    distance = Field(int, "L1Norm")
    length = Field(float, "L2Norm")
    is_zero = Field(bool, "IsZero")

    def call(self, ga: Ga) -> Any:
        return ga.call(
            self.target, *(ga.on(pitch_class_set(ga, pcs), "IntervalClassVector") for pcs in self.arguments)
        )

    @property
    def delta(self) -> list[int]:
        return [self.reply[f"Ic{number}"] for number in range(1, 7)]
