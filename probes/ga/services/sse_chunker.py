"""How the web API cuts a reply into chunks for streaming."""

from typing import Any

from harness import Adapter, Ga


class SseChunks(Adapter):
    target = "SseChunker.SplitIntoChunks"
    host = "GaApi"

    def call(self, ga: Ga) -> Any:
        return {"chunks": super().call(ga)}

    @property
    def joined(self) -> str:
        return "".join(self.reply["chunks"])
