"""The call that tells a look-up's fair refusal from the loss of something that GA itself lists."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field


class Listing(Adapter):
    """Whether its argument is among what `listed` gives."""

    found = Field(bool, "found")

    def call(self, ga: Ga) -> Any:
        return {"found": self.arguments[0] in self.listed(ga)}
