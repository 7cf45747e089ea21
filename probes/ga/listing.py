"""The call that tells a look-up's fair refusal from the loss of something that GA itself lists."""

from typing import Any

from harness import Adapter, Ga


class Listing(Adapter):
    """Whether its argument is among what `listed` gives."""

    def call(self, ga: Ga) -> Any:
        return {"found": self.arguments[0] in self.listed(ga)}

    @property
    def found(self) -> bool:
        return bool(self.reply["found"])
