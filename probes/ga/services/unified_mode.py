"""UnifiedModeService, on Messiaen's modes."""

import re
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.ga.files.base import source_of
from probes.ga.library.notes import new_pitch_class
from probes.ga.library.pitch_class_set import pitch_class_set
from probes.ga.prose import Prose
from reference.sets import PcSet, from_id, parse_set

_SERVICE = "UnifiedModeService"
_FOLDER = "Common/GA.Domain.Services/Unified"


class Description(Adapter):
    """The id of a set, taken as a mode on C."""

    target = f"{_SERVICE}.Describe"

    def call(self, ga: Ga) -> Any:
        members = pitch_class_set(ga, from_id(*self.arguments))
        return ga.call(
            self.target, ga.invoke(f"{_SERVICE}.FromPitchClassSet", members, new_pitch_class(ga, 0))
        )

    @property
    def messiaen_number(self) -> int | None:
        number = self.reply["MessiaenModeIndex"]
        return None if number is None else int(number)


class MessiaenComment(Adapter):
    """The comments that begin with `mode 3` or the like."""

    target = f"{_SERVICE}.IdentifyMessiaenMode"

    def call(self, ga: Ga) -> Any:
        source = source_of(ga, _FOLDER, _SERVICE)
        if not (lines := re.findall(rf"(?im)^ *//+ +({self.arguments[0]}: .*)$", source)):
            raise AbsentError(f"no comment on {self.arguments[0]}")
        return {"comments": "\n".join(lines)}

    @property
    def transpositions(self) -> int:
        return int(Prose(self.reply["comments"]).fact(r"(\d+) transpositions"))

    @property
    def sets(self) -> list[PcSet]:
        return [parse_set(found[0]) for found in Prose(self.reply["comments"]).some(r"\[[\d, ]+\]")]
