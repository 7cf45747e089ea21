"""The MCP server's get_mode_info and get_available_modes."""

from collections.abc import Iterable

from harness import Ga
from probes.common.vectors import VECTOR
from probes.ga.base import TOOL_REFUSAL, TextTool
from probes.ga.fields import Phrase
from probes.ga.library.modes_config import MODES_CONFIG
from probes.ga.listing import Listing
from probes.ga.scale_text import CARD_NOTES, spaced

_TOOL = "ModeTool"


class ModeCard(TextTool):
    target = f"{_TOOL}.GetModeInfo"
    covers = (f"{MODES_CONFIG}.TryGetModeByName",)
    refuses_with = (*TOOL_REFUSAL, "InvalidOperationException")
    name = Phrase(str, r"\b(?:Mode|Name): (.+)")
    notes = Phrase(spaced, CARD_NOTES)

    @property
    def vector(self) -> str | None:
        """None if the card leaves the field empty."""
        return self.text.one(rf"(?i)\b(?:intervals|vector|icv):(?: ({VECTOR})|(?: none| n/a)?$)")[1]


class AvailableModes(Listing):
    target = f"{_TOOL}.GetAvailableModes"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return dict.fromkeys(ga.call(cls.target))
