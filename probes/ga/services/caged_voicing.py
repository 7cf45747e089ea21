"""CagedShapeVoicing: a triad in one of the five CAGED shapes. Revisions up to August 2026 lack it."""

from harness import Adapter
from probes.ga.fields import Field, when_null
from reference.fretboard import Diagram


class CagedVoicing(Adapter):
    """A question."""

    target = "CagedShapeVoicing.TryCreate"
    says_no = when_null()
    grip = Field(Diagram.parse, "Diagram")
