"""How the web API cuts a reply into chunks for streaming."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field


class SseChunks(Adapter):
    target = "SseChunker.SplitIntoChunks"
    host = "GaApi"
    joined = Field("".join, "chunks")

    def call(self, ga: Ga) -> Any:
        return {"chunks": super().call(ga)}
