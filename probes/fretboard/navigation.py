"""The commands for moving about the neck."""

from harness import Answer, Probe
from probes.common.inputs import among
from probes.ga.library.navigation import RewrittenCommand

_MEANINGS = {
    "string 3 fret 5": "5/3",
    "string 6 fret 0 thumb": "0/6",
    "2:12": "12/2",
    "position 7 on string 4": "7/4",
    "position 24 1": "24/1",
    **{
        f"CAGED shape {letter} at fret {fret}": f"{letter} {fret}"
        for fret, letter in enumerate("CAGED", start=2)
    },
    "CAGED shape G": "G 0",
    **{
        f"move {way} {steps}": f"{way} {steps}"
        for steps, way in enumerate(("up", "down", "left", "right"), 2)
    },
    "move higher": "up 1",
    "move lower 3": "down 3",
    "slide from 3:5 to 3:7": "5/3 7/3",
    "slide from string 2 fret 10 to position 8 on string 2": "10/2 8/2",
}


class Commands(Probe):
    """A command for the neck, read and written back

    The text that is written for a command has its places, shape, direction and distance, and still has them
    when it is read and written once more. A place is shown as in tablature: 5/3 is fret 5 of string 3.
    """

    asks = RewrittenCommand
    source = "The documentation of FretboardNavigationParser"
    inputs = tuple(_MEANINGS)

    def actual(self, reply: RewrittenCommand, case: str) -> Answer:
        return dict(zip(("once", "twice"), map(" ".join, reply.facts), strict=True))

    def expected(self, case: str) -> Answer:
        return dict.fromkeys(("once", "twice"), _MEANINGS[among(_MEANINGS, case)])
