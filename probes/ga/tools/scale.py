"""The MCP server's tools over Scales.yaml, and get_scale_notes."""

import re
from collections.abc import Iterable
from typing import Any

from harness import Ga
from probes.common.reading import whole_numbers
from probes.ga.base import Entry, JsonTool, TextTool
from probes.ga.fields import OptionalPhrase, Phrase
from probes.ga.listing import Listing
from probes.ga.prose import Prose
from probes.ga.scale_text import CARD_NOTES, by_degree, only_notes, spaced

_TOOL = "ScaleTool"


class ScaleCard(TextTool):
    """ga_scale_by_name."""

    target = f"{_TOOL}.GaScaleByName"
    name = Phrase(str, r"\bName: (.+)")
    id = Phrase(int, r"\b(?i:id): (\d+)")
    notes = Phrase(spaced, CARD_NOTES)
    # An F# option prints as Some(7-35), and an empty one as nothing or n/a.
    forte_name = OptionalPhrase(str, r"\bForte\b.*?(\d+-Z?\d+)")


class ScaleCardById(ScaleCard):
    """ga_scale_by_id."""

    target = f"{_TOOL}.GaScaleById"


class AvailableScale(Entry):
    """A line of get_available_scales. The entry is the scale's id."""

    target = f"{_TOOL}.GetAvailableScales"

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        lines = (Prose(text).one(r"^(.+?) \((?i:id)\W*(\d+)") for text in ga.call(cls.target))
        return {line[1]: int(line[2]) for line in lines}


class OfferedIds(Listing):
    """The ids in get_available_scales and in the description of ga_scale_by_id."""

    target = AvailableScale.target

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        ids = [str(AvailableScale(name).call(ga)["entry"]) for name in AvailableScale.listed(ga)]
        return dict.fromkeys([*ids, *re.findall(r"= ?(\d+)", ga.description(ScaleCardById.target))])


class ScaleNotes(JsonTool):
    """get_scale_notes: the name of a key."""

    target = f"{_TOOL}.GetScaleNotes"

    @property
    def notes(self) -> list[str]:
        return list(map(only_notes, by_degree(self.data, "Note")))

    @property
    def pcs(self) -> list[int]:
        return whole_numbers(by_degree(self.data, "PitchClass"))
