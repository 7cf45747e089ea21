"""UnifiedModeService, which treats a mode as a set."""

import re
from functools import cached_property
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.common.vectors import VECTOR
from probes.ga import types
from probes.ga.fields import Field, Phrase, Phrases, or_none, text_at
from probes.ga.files.base import source_of
from probes.ga.library.notes import new_pitch_class
from probes.ga.library.pitch_class_set import pitch_class_set
from probes.ga.library.scale_modes import modes_by_name
from probes.ga.mentions import mentions
from probes.ga.prose import Prose
from reference.notes import Note
from reference.sets import from_id, parse_set

SERVICE = types.UNIFIED_MODE_SERVICE
_FOLDER = "Common/GA.Domain.Services/Unified"


class Description(Adapter):
    """The id of a set, taken as a mode on C."""

    target = f"{SERVICE}.Describe"
    prime_form = Field(parse_set, "PrimeForm")
    forte_name = Field(str, "ForteNumber")
    brightness = Field(int, "Brightness")
    centroid = Field(float, "SpectralCentroid")
    messiaen_number = Field(or_none(int), "MessiaenModeIndex")
    vectors = Phrases(str, VECTOR, within="_text", required=True)
    mode_counts = Phrases(int, r"(?i)(\d+) modes", within="_text")

    def call(self, ga: Ga) -> Any:
        members = pitch_class_set(ga, from_id(*self.arguments))
        return ga.call(
            self.target, ga.invoke(f"{SERVICE}.FromPitchClassSet", members, new_pitch_class(ga, 0))
        )

    @cached_property
    def _text(self) -> Prose:
        return Prose("\n".join(value for value in self.reply.values() if isinstance(value, str)))

    def _numbers(self, pattern: str) -> list[int]:
        return list(map(int, mentions(self._text, f"(?i){pattern}")))

    @property
    def sizes(self) -> list[int]:
        return [self.reply["Cardinality"], *self._numbers(r"card\w*: ?(\d+)"), *self._numbers(r"(\d+) notes")]

    @property
    def places(self) -> set[int]:
        """In its family, from 0, wherever that is given."""
        from_one = (number - 1 for number in self._numbers(r"\bmode (\d+)"))
        return {self.reply["RotationIndex"], *self._numbers(r"\brot\w*: ?(\d+)"), *from_one}

    @property
    def is_symmetric(self) -> bool:
        return bool(self.reply["Symmetry"])


def rooted(ga: Ga, scale: str) -> Any:
    """GA's instance for a mode of the major scale on a tonic, such as `D Dorian`."""
    tonic, _, name = scale.partition(" ")
    root = new_pitch_class(ga, Note.parse(tonic).pc)
    return ga.invoke(f"{SERVICE}.FromScaleMode", modes_by_name(ga, "Major")[name], root)


class RootedMode(Description):
    """The argument is as for `rooted`."""

    target = f"{SERVICE}.FromScaleMode"
    pcs = Field(list, "pcs")

    def call(self, ga: Ga) -> Any:
        mode = rooted(ga, *self.arguments)
        pcs = [ga.on(member, "Value") for member in ga.items(ga.on(mode, "RotationSet"))]
        return {"pcs": pcs, "Brightness": ga.on(ga.invoke(Description.target, mode), "Brightness")}


class MessiaenComment(Adapter):
    """The comments that begin with `mode 3` or the like."""

    target = f"{SERVICE}.IdentifyMessiaenMode"
    text = text_at("comments")
    transpositions = Phrase(int, r"(\d+) transpositions")
    sizes = Phrases(int, r"(\d+)[- ]note")
    sets = Phrases(parse_set, r"\[[\d, ]+\]", required=True)

    def call(self, ga: Ga) -> Any:
        source = source_of(ga, _FOLDER, SERVICE)
        if not (lines := re.findall(rf"(?im)^ *//+ +({self.arguments[0]}: .*)$", source)):
            raise AbsentError(f"no comment on {self.arguments[0]}")
        return {"comments": "\n".join(lines)}
