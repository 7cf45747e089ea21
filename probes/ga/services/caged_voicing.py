"""CagedShapeVoicing: a triad in one of the five CAGED shapes. Revisions up to August 2026 lack it."""

from harness import Adapter
from reference.fretboard import Diagram


class CagedVoicing(Adapter):
    """A question."""

    target = "CagedShapeVoicing.TryCreate"

    @property
    def says_no(self) -> bool:
        return self.reply is None

    @property
    def grip(self) -> Diagram:
        return Diagram.parse(self.reply["Diagram"])
