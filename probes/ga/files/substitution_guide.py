"""The sample answers in the guide of the chord-substitution skill."""

from typing import Any

from harness import Ga
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import guide
from probes.ga.harmony import CHORD
from probes.ga.prose import Prose

_DISTANCE = r"L1 ?= ?(\d+)"


class GuideDistance(Entry):
    """Two chords, such as `G7 Db7`, for which a sample answer gives a distance."""

    target = "SKILL.md"
    distance = Field(int)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        text = guide(ga, "chord-substitution")
        found = {
            f"{one[1]} {one[2]}": int(one[3]) for one in text.all(rf"^({CHORD}) → ({CHORD}) .*{_DISTANCE}")
        }
        for heading in text.all(rf"substitutions for ({CHORD}).*((?:\n{CHORD} - .*)+)"):
            for line in Prose(heading[2]).all(rf"^({CHORD}) - .*{_DISTANCE}"):
                found[f"{heading[1]} {line[1]}"] = int(line[2])
        return found
