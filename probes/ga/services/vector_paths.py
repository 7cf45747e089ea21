"""GrothendieckService's search for a chain of sets."""

from typing import Any

from harness import Adapter, Ga
from probes.common.reading import list_of
from probes.ga.injected import GROTHENDIECK_SERVICE
from probes.ga.library.pitch_class_set import pitch_class_set
from reference.sets import PcSet, parse_set


class PathWithin(Adapter):
    """Two lists of pitch classes, and the most moves."""

    target = f"{GROTHENDIECK_SERVICE}.FindShortestPath"
    seconds_per_case = 0.15
    time_limit = 600.0

    def call(self, ga: Ga) -> Any:
        *ends, moves = self.arguments
        path = ga.invoke(self.target, *(pitch_class_set(ga, end) for end in ends), moves)
        return {"path": [ga.text(step) for step in ga.items(path)]}

    @property
    def path(self) -> list[PcSet]:
        return list(map(parse_set, list_of(str, self.reply["path"])))
