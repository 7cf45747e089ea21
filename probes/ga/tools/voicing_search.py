"""ga_search_voicings, on the voicing index and without sampling."""

from typing import Any

from harness import Ga
from probes.ga.base import JsonTool
from probes.ga.fields import Field, each
from probes.ga.grip_facts import hit_of
from probes.ga.voicing_index import SEARCH_TOOL, TIME_LIMIT, use_voicing_index


class VoicingSearch(JsonTool):
    """A query, and optionally a limit and an instrument."""

    target = f"{SEARCH_TOOL}.GaSearchVoicings"
    time_limit = TIME_LIMIT
    seconds_per_case = 0.01

    count = Field(int, "resultCount")
    symbol = Field(str, "interpreted", "chord")
    root = Field(int, "interpreted", "rootPitchClass")
    pcs = Field(list, "interpreted", "pitchClasses")
    hits = Field(each(hit_of), "results")

    def call(self, ga: Ga) -> Any:
        """There is no server, so the tool has no client to call back."""
        use_voicing_index(ga)
        named = dict(zip(("query", "limit", "instrument"), self.arguments, strict=False))
        return ga.call(self.target, server=None, **named)

    @property
    def says_no(self) -> bool:
        return super().says_no or self.data.get("results") == []
